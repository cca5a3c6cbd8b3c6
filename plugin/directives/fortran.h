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

/* Lines (fortran-lines.c and fortran-layout.c).  The LINE of a location is the
   line's number in the source, plus one.  */

#define DIR_SENTINEL "!$acc"

/* If line N of SOURCE belongs to a directive, what follows its sentinel.  */
const char *dir_after_sentinel (const struct dir_source *source, unsigned n);

/* Whether a directive starts at line N; if so, set *LOC.  A continuation line
   that is still there is reported and dropped.  */
bool dir_starts_directive (struct dir_source *source, unsigned n,
                           struct ir_loc *loc);

/* Read that directive, and drop its lines.  Return false if it breaks off.  */
bool dir_read_directive (struct dir_source *source, unsigned n,
                         struct dir_tokens *tokens);

/* The first line from number N on that has code or a directive, and the first
   that has code; or the number of lines.  */
unsigned dir_skip_comments (const struct dir_source *source, unsigned n);
unsigned dir_next_statement (const struct dir_source *source, unsigned n);

/* The statement at line *N, as one line.  Advance *N past it.  */
const char *dir_read_statement (const struct dir_source *source, unsigned *n);

/* Put the directives in TOKENS before line N.  */
void dir_insert_before (struct dir_source *source, unsigned n,
                        const struct dir_tokens *tokens);

/* Statements (fortran-code.c).  */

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

/* What is known of the procedure that a line is in.  A zeroed one is for the
   first line (fortran-procedure.c).  */
struct dir_procedure
{
  unsigned line;
  unsigned interfaces; /* How many interface blocks are open there.  */
  bool is_pure;
  struct dir_array *arrays; /* Those of assumed size.  */
  unsigned narrays;
};

/* Advance PROCEDURE to line N.  */
void dir_read_up_to (const struct dir_source *source,
                     struct dir_procedure *procedure, unsigned n);

/* The rank of NAME if it is an assumed-size array of PROCEDURE; else 0.  */
unsigned dir_assumed_size_rank (const struct dir_procedure *procedure,
                                const char *name);

/* If DIRECTIVE, at line N, is on a 'do concurrent', make that a nest of plain
   loops.  Return the directive for what is there then (fortran-concurrent.c).
 */
struct dir_tokens dir_unfold_concurrent (struct dir_source *source, unsigned n,
                                         struct dir_tokens directive);

#endif
