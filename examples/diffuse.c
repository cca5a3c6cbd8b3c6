/* Diffusion on a square.  It is slow on purpose: doc/tuning.md speeds it up.

   gcc -O2 -fplugin=accplugin.so diffuse.c -laccrt  */

#include <stdio.h>

enum
{
  N = 2048,
  STEPS = 500
};

static double u[N][N], next[N][N];

int
main (void)
{
  double total = 0;
  u[N / 2][N / 2] = 1000;

  for (int step = 0; step < STEPS; step++)
    {
#pragma acc parallel loop collapse(2)
      for (int y = 1; y < N - 1; y++)
        for (int x = 1; x < N - 1; x++)
          next[y][x] = 0.2
                       * (u[y][x] + u[y - 1][x] + u[y + 1][x] + u[y][x - 1]
                          + u[y][x + 1]);

#pragma acc parallel loop collapse(2)
      for (int y = 1; y < N - 1; y++)
        for (int x = 1; x < N - 1; x++)
          u[y][x] = next[y][x];
    }

  for (int x = 0; x < N; x++)
    total += u[N / 2][x];
  printf ("%.6f in the middle row\n", total);
  return 0;
}
