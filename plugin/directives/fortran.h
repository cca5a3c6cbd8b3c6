/* Finding and rewriting the directives in a Fortran source.  */

#ifndef ACCPLUGIN_DIRECTIVES_FORTRAN_H
#define ACCPLUGIN_DIRECTIVES_FORTRAN_H

#include "directives/token.h"

/* A line as the compiler has loaded it: preprocessed, with no line end, and
   in fixed form cut to length.  */
struct dir_line
{
  const char *text;

  /* The result.  If the line is DROPPED it belongs to a directive.  */
  bool dropped;
  struct dir_new_line *before;
  unsigned nbefore;
};

struct dir_new_line
{
  const char *text;
  unsigned origin; /* The number of the line that it stands for.  */
};

struct dir_source
{
  struct dir_line *lines;
  unsigned nlines;
  bool fixed_form;
  bool warn_nonstandard;

  /* The host compiler's location for COLUMN of line N; or null.  */
  uint64_t (*locate) (unsigned n, unsigned column);
};

/* Drop the lines of each directive in SOURCE, and put before them lines that
   gfortran accepts.  The user's expressions keep their lines and columns.  */
void dir_rewrite_fortran (struct dir_source *source);

/* Lines (fortran.c).  */

/* If line N of SOURCE belongs to a directive, what follows its sentinel.  */
const char *dir_after_sentinel (const struct dir_source *source, unsigned n);

/* Whether line N of SOURCE has neither code nor a directive.  */
bool dir_is_comment (const struct dir_source *source, unsigned n);

/* Whether only blanks and a comment are left at TEXT.  */
bool dir_ends_here (const char *text);

/* Statements (fortran-code.c).  */

/* The first line from number N on that has code, or the number of lines.  */
unsigned dir_next_statement (const struct dir_source *source, unsigned n);

/* The statement at line *N, as one line.  Advance *N past it.  */
const char *dir_read_statement (const struct dir_source *source, unsigned *n);

/* The first line, from number FROM on, of the first statement that is not a
   declaration.  Return false if that statement, if there is one, ends the
   program unit's code.  */
bool dir_find_executable (const struct dir_source *source, unsigned from,
                          unsigned *line);

/* The line after the 'end do' of the loop whose body starts at line N.  */
unsigned dir_after_do_body (const struct dir_source *source, unsigned n);

/* Whether the first statement from line FROM on is a 'do' that has no count or
   may be left early.  */
bool dir_is_irregular_do (const struct dir_source *source, unsigned from);

/* The assumed-size arrays of the procedure that a line is in.  A zeroed one is
   for the first line (fortran-arrays.c).  */
struct dir_arrays
{
  unsigned line;
  unsigned interfaces; /* How many interface blocks are open there.  */
  struct dir_array *items;
  unsigned count;
};

/* Advance ARRAYS to line N, and return the rank of NAME among them, or 0.  */
unsigned dir_assumed_size_rank (const struct dir_source *source,
                                struct dir_arrays *arrays, unsigned n,
                                const char *name);

/* If DIRECTIVE, at line N, is on a 'do concurrent', make that a nest of plain
   loops.  Return the directive for what is there then (fortran-concurrent.c).
 */
struct dir_tokens dir_unfold_concurrent (struct dir_source *source, unsigned n,
                                         struct dir_tokens directive);

#endif
