/* The product of two matrices, with tiles of both in shared memory.  */

#include "example.h"

static void
matmul (const float *a, const float *b, float *c, int n, int times)
{
#pragma hicuda shape a[n][n] b[n][n] c[n][n]
#pragma hicuda global alloc a[*][*] copyin
#pragma hicuda global alloc b[*][*] copyin
#pragma hicuda global alloc c[*][*]
  while (times-- > 0)
    {
#pragma hicuda kernel matmul tblock(BLOCKS(n, TILE), BLOCKS(n, TILE))         \
    thread(TILE, TILE) nowait
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
      for (int i = 0; i < n; i++)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
        for (int j = 0; j < n; j++)
          {
            float sum = 0;
            int tiled = n - n % TILE;
            for (int tile = 0; tile < tiled; tile += TILE)
              {
#pragma hicuda shared alloc a[i][tile : tile + TILE - 1] copyin
#pragma hicuda shared alloc b[tile : tile + TILE - 1][j] copyin
#pragma hicuda barrier
                for (int k = 0; k < TILE; k++)
                  sum += a[i * n + tile + k] * b[(tile + k) * n + j];
#pragma hicuda barrier
#pragma hicuda shared remove a b
              }
            for (int k = tiled; k < n; k++)
              sum += a[i * n + k] * b[k * n + j];
            c[i * n + j] = sum;
          }
#pragma hicuda kernel_end
    }
#pragma hicuda global copyout c[*][*]
#pragma hicuda global free a b c
}

static bool
check (const float *a, const float *b, const float *c, int n)
{
  for (int at = n * n - 1; at >= 0; at -= sample_step (n * n))
    {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[at / n * n + k] * b[k * n + at % n];
      if (!is_close (c[at], sum, sum))
        return false;
    }
  return true;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 53);
  float *all = random_floats ((size_t) 3 * n * n);
  RUN (matmul, check, all, all + n * n, all + 2 * n * n, n);
  free (all);
  return 0;
}
