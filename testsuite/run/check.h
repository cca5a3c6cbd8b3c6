/* Assertions for execution tests.  They are for host code.  */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

static inline void
check_true (int holds, const char *text, const char *file, int line)
{
  if (holds)
    return;
  fprintf (stderr, "%s:%d: %s is false\n", file, line, text);
  exit (1);
}

static inline void
check_equal (long double got, long double expected, const char *text,
             const char *file, int line)
{
  if (got == expected)
    return;
  fprintf (stderr, "%s:%d: %s is %.20Lg, not %.20Lg\n", file, line, text, got,
           expected);
  exit (1);
}

#define CHECK(condition)                                                      \
  check_true (!!(condition), #condition, __FILE__, __LINE__)

/* Compare two real numbers.  */
#define CHECK_EQ(got, expected)                                               \
  check_equal ((got), (expected), #got, __FILE__, __LINE__)

/* A directive inside a macro.  Macros in the arguments are expanded first.  */
#define PRAGMA(...) PRAGMA_TEXT (__VA_ARGS__)
#define PRAGMA_TEXT(...) _Pragma (#__VA_ARGS__)

#endif
