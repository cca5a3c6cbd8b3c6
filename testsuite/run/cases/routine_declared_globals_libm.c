/* A routine must see the device copies of declared globals (scalar, table,
   pointer) as of the last update, and may call libm (pow, exp, atan2) without
   extra link flags for the device. */
#include <math.h>
#include <stdlib.h>
enum
{
  N = 70
};
double gain;
double knots[4] = { 1, 2, 3, 5 };
double *bias;
#pragma acc declare create(gain, bias) copyin(knots)
#pragma acc routine seq
static double
response (int i)
{
  return gain * pow (knots[i % 4], 1.5) + exp (-0.1 * i)
         + atan2 (bias[i], 2.0);
}
int
main (void)
{
  double y[N];
  bias = malloc (N * sizeof *bias);
  for (int i = 0; i < N; i++)
    bias[i] = 0.25 * i;
#pragma acc enter data copyin(bias[0 : N])
  for (int pass = 1; pass <= 2; pass++)
    {
      gain = 3.0 * pass;
#pragma acc update device(gain)
#pragma acc parallel loop copyout(y)
      for (int i = 0; i < N; i++)
        y[i] = response (i);
      for (int i = 0; i < N; i++)
        if (!(fabs (y[i] - response (i)) < 1e-11))
          return pass;
    }
#pragma acc exit data delete (bias[0 : N])
  return 0;
}
