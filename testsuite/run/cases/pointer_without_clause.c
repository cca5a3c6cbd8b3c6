/* A pointer that no clause names must reach the device copy of its target,
   made by a caller: a parameter, a global, and a pointer into the middle of
   the array. */
#include <stdlib.h>
enum
{
  N = 301
};
static double *weight;
static void
scale (double *v, int n)
{
#pragma acc parallel loop default(present)
  for (int i = 0; i < n; i++)
    v[i] *= weight[i];
}
static void
shift (double *v, int n)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    v[i] += 1;
}
int
main (void)
{
  double *v = malloc (N * sizeof *v);
  weight = malloc (N * sizeof *weight);
  for (int i = 0; i < N; i++)
    {
      v[i] = i;
      weight[i] = i % 5;
    }
#pragma acc data copy(v[0 : N]) copyin(weight[0 : N])
  {
    scale (v, N);
    shift (v + 100, N - 100);
  }
  for (int i = 0; i < N; i++)
    if (v[i] != i * (i % 5) + (i >= 100))
      return 1;
  free (v);
  free (weight);
  return 0;
}
