/* Laplace's equation on a square, by Jacobi iteration.

   gcc -O2 -fplugin=accplugin.so jacobi.c -laccrt -lm  */

#include <math.h>
#include <openacc.h>
#include <stdio.h>

enum
{
  N = 32
};

static double grid[N][N], next[N][N];

/* Do one sweep, and return the largest change.  */

static double
sweep (void)
{
  double change = 0;

#pragma acc parallel loop collapse(2) reduction(max : change) default(present)
  for (int y = 1; y < N - 1; y++)
    for (int x = 1; x < N - 1; x++)
      {
        next[y][x] = 0.25
                     * (grid[y - 1][x] + grid[y + 1][x] + grid[y][x - 1]
                        + grid[y][x + 1]);
        change = fmax (change, fabs (next[y][x] - grid[y][x]));
      }

#pragma acc parallel loop collapse(2) default(present)
  for (int y = 1; y < N - 1; y++)
    for (int x = 1; x < N - 1; x++)
      grid[y][x] = next[y][x];

  return change;
}

int
main (void)
{
  int sweeps = 1;

  for (int x = 0; x < N; x++)
    grid[0][x] = 100;

#pragma acc data copy(grid) create(next)
  while (sweep () > 0.05)
    sweeps++;

  const char *device
      = acc_get_property_string (acc_get_device_num (acc_get_device_type ()),
                                 acc_get_device_type (), acc_property_name);
  printf ("%s: %d sweeps, %.4f at the centre\n", device ? device : "host",
          sweeps, grid[N / 2][N / 2]);
  return 0;
}
