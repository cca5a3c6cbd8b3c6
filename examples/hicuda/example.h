/* What the hiCUDA examples share.

   Each takes the size of its problem as an argument, and checks its result.
   Built with -DWITH_TWIN and twins.cu, it also checks a CUDA version of the
   same design, and with a second argument times itself against that.  */

#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "problems.h"

static inline int
size_argument (int argc, char **argv, int usual)
{
  long size = argc > 1 ? strtol (argv[1], NULL, 10) : usual;
  if (size >= 1 && size <= 1 << 24)
    return (int) size;
  fprintf (stderr, "usage: %s [SIZE [time]]\n", argv[0]);
  exit (EXIT_FAILURE);
}

/* COUNT numbers from 0 to 1, of 10 bits each.  The caller frees them.  */

static inline void *
random_floats (size_t count)
{
  static unsigned state = 1;
  float *numbers = malloc (count * sizeof *numbers);
  if (!numbers)
    abort ();
  for (size_t i = 0; i < count; i++)
    numbers[i] = (float) ((state = state * 1664525 + 1013904223) >> 22) / 1024;
  return numbers;
}

/* A step that makes a check of COUNT results visit a few hundred.  */

static inline int
sample_step (int count)
{
  return count / 500 | 1;
}

static inline bool
is_close (double got, double expected, double scale)
{
  return fabs (got - expected) <= 1e-4 * scale;
}

static inline double
seconds (void)
{
  struct timespec now;
  timespec_get (&now, TIME_UTC);
  return (double) now.tv_sec + 1e-9 * (double) now.tv_nsec;
}

/* Set TIME to what one more repetition adds to a call of FUNCTION.  */
#define TIME(time, function, ...)                                             \
  do                                                                          \
    {                                                                         \
      double best[2] = { INFINITY, INFINITY };                                \
      for (int trial = 0; trial < 6; trial++)                                 \
        {                                                                     \
          double start = seconds ();                                          \
          function (__VA_ARGS__, trial % 2 ? 101 : 1);                        \
          best[trial % 2] = fmin (best[trial % 2], seconds () - start);       \
        }                                                                     \
      (time) = (best[1] - best[0]) / 100;                                     \
    }                                                                         \
  while (0)

static inline void
require (bool is_right, const char *name)
{
  printf ("%s: %s\n", name, is_right ? "right" : "WRONG");
  if (!is_right)
    exit (EXIT_FAILURE);
}

#define CHECK_CALL(function, check, ...)                                      \
  (function (__VA_ARGS__, 1), require (check (__VA_ARGS__), #function))

/* Run FUNCTION, and CHECK on the same arguments.  */
#ifndef WITH_TWIN
#define RUN CHECK_CALL
#else
#define RUN(function, check, ...)                                             \
  do                                                                          \
    {                                                                         \
      double ours, twin;                                                      \
      CHECK_CALL (function, check, __VA_ARGS__);                              \
      CHECK_CALL (function##_twin, check, __VA_ARGS__);                       \
      if (argc < 3)                                                           \
        break;                                                                \
      TIME (ours, function, __VA_ARGS__);                                     \
      TIME (twin, function##_twin, __VA_ARGS__);                              \
      printf ("%s: %.3f ms, CUDA %.3f ms, relative speed %.3f\n", #function,  \
              1e3 * ours, 1e3 * twin, twin / ours);                           \
    }                                                                         \
  while (0)
#endif

#endif
