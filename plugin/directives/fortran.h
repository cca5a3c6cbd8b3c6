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

/* The first line, from number FROM on, of the first statement that is not a
   declaration (fortran-units.c).  Return false if that statement, if there is
   one, ends the program unit's code.  */
bool dir_find_executable (const struct dir_source *source, unsigned from,
                          unsigned *line);

/* If line N of SOURCE belongs to a directive, what follows its sentinel.  */
const char *dir_after_sentinel (const struct dir_source *source, unsigned n);

/* Whether line N of SOURCE has neither code nor a directive.  */
bool dir_is_comment (const struct dir_source *source, unsigned n);

#endif
