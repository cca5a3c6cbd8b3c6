/* Contractions, in each of their versions.
   { dg-additional-options "-fplugin-arg-accplugin-disable=thresholds" }
   { dg-env ACCRT_EMU_CHECK race } */

#include "compare.h"

DEFINE_COMPARE (compare_doubles, double)
DEFINE_COMPARE (compare_ints, int)

static void
update (int on, double *a, double *b, double *c, int m, int n, int depth)
{
#pragma acc kernels if (on)
  for (int i = 0; i < m; i++)
    for (int k = 0; k < depth; k++)
      for (int j = 0; j < n; j++)
        c[i * n + j] -= a[i * depth + k] * b[k * n + j];
}

static void
shortest_paths (int on, int *a, int *b, int *c, int m, int n, int depth)
{
  int total = 0;
#pragma acc parallel loop collapse(2) reduction(+ : total) if (on)
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        int best = c[i * n + j] + i;
        for (int k = 0; k < depth; k++)
          {
            int length = a[k * m + i] + b[j * depth + k] + k % 3;
            best = length < best ? length : best;
          }
        c[i * n + j] = best - j;
        total += best;
      }
#pragma acc serial if (on)
  c[m * n] = total;
}

int
main (void)
{
  compare_doubles (update, 0, 131, 134, 22);
  compare_doubles (update, 1, 67, 69, 19);
  compare_ints (shortest_paths, 0, 132, 129, 20);
  compare_ints (shortest_paths, 0, 65, 70, 35);
  compare_ints (shortest_paths, 0, 8, 8, 0);
  return 0;
}
