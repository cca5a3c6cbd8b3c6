/* Reductions on bool, complex and 128-bit values, and extreme values.  */

#include <complex.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include "check.h"

enum
{
  N = 150
};

#define COMPLEX(type, levels)                                                 \
  do                                                                          \
    {                                                                         \
      type sum = 1 + 2 * I, product = 2;                                      \
      PRAGMA (acc parallel loop levels reduction (+ : sum)                    \
                  reduction (* : product))                                    \
      for (int i = 0; i < N; i++)                                             \
        {                                                                     \
          sum += i - I;                                                       \
          product *= i % 50 ? 1 : 1 + I;                                      \
        }                                                                     \
      CHECK (sum == 11176 - 148 * I && product == -4 + 4 * I);                \
    }                                                                         \
  while (0)

int
main (void)
{
  COMPLEX (float complex, );
  COMPLEX (double complex, );
  COMPLEX (double complex, gang);
  COMPLEX (float complex, worker num_gangs (1) num_workers (4));
  COMPLEX (double complex, vector num_gangs (1));

  bool all = true, any = false, never = false, added = false;
  __int128 wide = 1;
#pragma acc parallel loop reduction(&& : all) reduction(|| : any, never)      \
    reduction(+ : wide, added)
  for (int i = 0; i < N; i++)
    {
      all = all && i < N;
      any = any || i == 99;
      never = never || i < 0;
      added += i % 75 == 0;
      wide += ULONG_MAX;
    }
  CHECK (all && any && !never);
  CHECK_EQ (*(unsigned char *) &added, 1);
  CHECK (wide == 1 + (__int128) N * ULONG_MAX);

  double highest = -INFINITY, lowest = INFINITY;
  float negative = -3e38F;
  long least = LONG_MIN;
#pragma acc parallel loop reduction(max : highest, negative, least)           \
    reduction(min : lowest)
  for (int i = 0; i < N; i++)
    {
      highest = fmax (highest, i < 0 ? 0 : -INFINITY);
      lowest = fmin (lowest, i < 0 ? 0 : INFINITY);
      negative = fmaxf (negative, -1e30F * (i + 1));
      least = i < 0 ? 0 : least;
    }
  CHECK (highest == -INFINITY && lowest == INFINITY);
  CHECK (negative == -1e30F && least == LONG_MIN);
  return 0;
}
