/* The steps of doc/hicuda-tutorial.md.  */

#include "example.h"

static void
serial (const float *a, float *b, int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[i * n + j] = a[j * n + i];
}

static void
spread (const float *a, float *b, int n)
{
  int tiles = (n + 15) / 16;
#pragma hicuda kernel spread tblock(tiles, tiles) thread(16, 16)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
  for (int i = 0; i < n; i++)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
    for (int j = 0; j < n; j++)
      b[i * n + j] = a[j * n + i];
#pragma hicuda kernel_end
}

static void
tiled (const float *a, float *b, int n)
{
  int tiles = (n + 15) / 16;
#pragma hicuda shape a[n][n]
#pragma hicuda kernel tiled tblock(tiles, tiles) thread(16, 16)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
  for (int i = 0; i < n; i++)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
    for (int j = 0; j < n; j++)
      {
#pragma hicuda shared alloc a[j][i] copyin
#pragma hicuda barrier
        b[i * n + j] = a[j * n + i];
#pragma hicuda barrier
#pragma hicuda shared remove a
      }
#pragma hicuda kernel_end
}

static void
padded (const float *a, float *b, int n)
{
  int tiles = (n + 31) / 32;
#pragma hicuda shape a[n][n]
#pragma hicuda kernel padded tblock(tiles, tiles) thread(8, 32)
#pragma hicuda loop_partition over_tblock(CYCLIC)
  for (int y = 0; y < n; y += 32)
#pragma hicuda loop_partition over_tblock(CYCLIC)
    for (int x = 0; x < n; x += 32)
      {
#pragma hicuda shared alloc a[x : x + 31][y : y + 32] copyin
#pragma hicuda barrier
#pragma hicuda loop_partition over_thread
        for (int i = 0; i < 32; i++)
#pragma hicuda loop_partition over_thread
          for (int j = 0; j < 32; j++)
            if (y + i < n && x + j < n)
              b[(y + i) * n + x + j] = a[(x + j) * n + y + i];
#pragma hicuda barrier
#pragma hicuda shared remove a
      }
#pragma hicuda kernel_end
}

typedef void version (const float *a, float *b, int n);

static void
run (version *transpose, const float *a, float *b, int n, int times)
{
#pragma hicuda shape a[n][n] b[n][n]
#pragma hicuda global alloc a[*][*] copyin
#pragma hicuda global alloc b[*][*]
  while (times-- > 0)
    transpose (a, b, n);
#pragma hicuda global copyout b[*][*]
#pragma hicuda global free a b
}

static void
try_version (version *transpose, const char *name, int n, bool is_timed)
{
  size_t count = (size_t) n * n;
  float *a = random_floats (3 * count), *b = a + count, *expected = b + count;
  serial (a, expected, n);
  run (transpose, a, b, n, 1);
  require (memcmp (b, expected, count * sizeof *b) == 0, name);
  if (is_timed)
    {
      double time;
      TIME (time, run, transpose, a, b, n);
      printf ("%s: %.3f ms\n", name, 1e3 * time);
    }
  free (a);
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 75);
  try_version (spread, "spread", n, argc > 2);
  try_version (tiled, "tiled", n, argc > 2);
  try_version (padded, "padded", n, argc > 2);
  return 0;
}
