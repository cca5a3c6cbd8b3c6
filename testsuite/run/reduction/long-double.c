/* 'long double' keeps its form in memory, and has the precision of 'double' in
   device code.  { dg-additional-options "-fplugin-arg-accplugin-lenient" } */

#include "check.h"

#include <complex.h>
#include <float.h>
#include <math.h>

enum
{
  N = 200
};

static void
conversions (void)
{
  double x[] = {
    0,         -0.0, 1, -0.1, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, -0x1.8p-1060,
    -INFINITY, NAN
  };
  enum
  {
    COUNT = sizeof x / sizeof *x
  };
  long double wide[COUNT], widened[COUNT];
  double narrowed[COUNT];
  for (int i = 0; i < COUNT; i++)
    wide[i] = x[i];
#pragma acc parallel loop
  for (int i = 0; i < COUNT; i++)
    {
      widened[i] = x[i];
      narrowed[i] = wide[i];
    }
  for (int i = 0; i < COUNT - 1; i++)
    CHECK (widened[i] == x[i] && narrowed[i] == x[i]
           && !signbit (widened[i]) == !signbit (x[i]));
  CHECK (isnan (widened[COUNT - 1]) && isnan (narrowed[COUNT - 1]));

  long double beyond[] = { LDBL_MAX, LDBL_MIN, 1 / 3.0L };
#pragma acc parallel loop
  for (int i = 0; i < 3; i++)
    narrowed[i] = beyond[i];
  CHECK (narrowed[0] == INFINITY && !narrowed[1] && narrowed[2] == 1 / 3.0);
}

static void
reductions (long double step)
{
  long double squares[N], sum = 0.5, most = 0;
  long double complex z[N], total = 1 + 2 * I;
  for (int i = 0; i < N; i++)
    z[i] = squares[i] = i * i;
#pragma acc parallel loop reduction(+ : sum, total) reduction(max : most)
  for (int i = 0; i < N; i++)
    {
      sum += sqrtl (squares[i]) * step;
      most = fmaxl (most, fmodl (squares[i], 8));
      total += z[i] * I + 1;
    }
  CHECK (sum == 0.5 + step * N * (N - 1) / 2 && most == 4);
  CHECK (total == 1 + N + (2 + (N - 1) * N * (2 * N - 1) / 6) * I);
}

int
main (void)
{
  conversions ();
  reductions (-0.25);
  return 0;
}
