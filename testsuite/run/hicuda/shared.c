/* Shared buffers, at sizes that leave threads idle.
   { dg-also-c++ } { dg-env ACCRT_EMU_CHECK race,uninit }
   { dg-ptx {ld\.shared} } */

#include "check.h"

static float in[300], out[300];

static float
around (const float *p)
{
  return p[-2] + p[0] + p[2];
}

static void
blur (float *a, float *b, int n)
{
  for (int i = 0; i < 300; i++)
    in[i] = i * i, out[i] = -1;
#pragma hicuda shape a[n] b[n]
#pragma hicuda global alloc a[*] copyin
#pragma hicuda global alloc b[1 : n - 2] clear
#pragma hicuda kernel blur tblock(3) thread(32)
#pragma hicuda loop_partition over_tblock over_thread
  for (int i = 2; i < n - 2; i++)
    {
#pragma hicuda shared alloc a[i - 2 : i + 2] copyin
#pragma hicuda shared alloc b[i]
#pragma hicuda barrier
      b[i] = around (a + i);
#pragma hicuda barrier
#pragma hicuda shared copyout b[i]
#pragma hicuda barrier
#pragma hicuda shared remove a b
    }
#pragma hicuda kernel_end
#pragma hicuda global copyout b[1 : n - 2]
#pragma hicuda global free a b

  for (int i = 0; i < 300; i++)
    CHECK_EQ (out[i], i >= 2 && i < n - 2    ? 3 * i * i + 8
                      : i == 1 || i == n - 2 ? 0
                                             : -1);
}

/* The section overhangs a packed copy, and the rows run backwards.  */

static void
stencil (void)
{
  static int a[11][13], b[11][13];
  for (int i = 0; i < 11 * 13; i++)
    a[i / 13][i % 13] = i * i;
#pragma hicuda global alloc a[*][1 : 12] copyin
#pragma hicuda global alloc b[*][*] clear
#pragma hicuda kernel stencil tblock(2, 1) thread(4, 8)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
  for (int i = 9; i > 0; i--)
#pragma hicuda loop_partition over_tblock over_thread
    for (int j = 2; j < 12; j++)
      {
#pragma hicuda shared alloc a[i - 1 : i + 1][j - 1 : j + 1] copyin
#pragma hicuda barrier
        b[i][j] = a[i - 1][j + 1] + a[i + 1][j - 1] - 2 * a[i][j];
#pragma hicuda barrier
#pragma hicuda shared remove a
      }
#pragma hicuda kernel_end
#pragma hicuda global copyout b[*][*]
#pragma hicuda global free a b

  for (int i = 0; i < 11; i++)
    for (int j = 0; j < 13; j++)
      CHECK_EQ (b[i][j], i > 0 && i < 10 && j >= 2 && j < 12 ? 288 : 0);
}

/* This function has no shape of its own, and a loop with no trip count.  */

static long
row_sum (const char *table, int row, int width)
{
  long sum = 0;
  for (int start = 0; start < width && table[start] >= 0; start += 4)
    {
#pragma hicuda shared alloc table[row][start : start + 3] copyin
#pragma hicuda barrier
      for (int k = start; k < width && k < start + 4; k++)
        sum += table[row * width + k];
#pragma hicuda barrier
#pragma hicuda shared remove table
    }
  return sum;
}

static void
sum_rows (const char *table, long *sums, int height, int width)
{
#pragma hicuda kernel rows tblock(2) thread(4)
#pragma hicuda loop_partition over_tblock over_thread
  for (int i = 0; i < height; i++)
    sums[i] = row_sum (table, i, width);
#pragma hicuda kernel_end
}

static void
in_callee (void)
{
  char table[11][7];
  long sums[11];
  for (int i = 0; i < 77; i++)
    table[i / 7][i % 7] = i;
#pragma hicuda global alloc table[*][*] copyin
#pragma hicuda global alloc sums[*]
  sum_rows (table[0], sums, 11, 7);
#pragma hicuda global copyout sums[*]
#pragma hicuda global free table sums
  for (int i = 0; i < 11; i++)
    CHECK_EQ (sums[i], 49 * i + 21);
}

/* A local variable in shared memory, and a buffer that is not copied back.  */

static void
scratch (int threads)
{
  int a[2][16], b[2][16], sums[2];
  for (int i = 0; i < 32; i++)
    a[i / 16][i % 16] = i;
#pragma hicuda global alloc a[*][*] copyin
#pragma hicuda global alloc b[*][*] clear
#pragma hicuda global alloc sums[*]
#pragma hicuda kernel scratch tblock(2) thread(threads)
#pragma hicuda loop_partition over_tblock
  for (int row = 0; row < 2; row++)
    {
      int sum;
#pragma hicuda shared alloc sum
#pragma hicuda shared alloc a[row][*] copyin(nobndcheck)
#pragma hicuda singular
      sum = 0;
#pragma hicuda singular_end
#pragma hicuda barrier
#pragma hicuda loop_partition over_thread
      for (int j = 0; j < 16; j++)
        {
          a[row][j] *= 2;
#pragma acc atomic
          sum += a[row][j];
        }
#pragma hicuda barrier
#pragma hicuda shared copyout a[row][0 : 7] to b[1 - row][8 : 15]
#pragma hicuda singular
      sums[row] = sum;
#pragma hicuda singular_end
#pragma hicuda shared remove a sum
    }
#pragma hicuda kernel_end
#pragma hicuda global copyout a[*][*]
#pragma hicuda global copyout b[*][*]
#pragma hicuda global copyout sums[*]
#pragma hicuda global free a b sums

  CHECK (sums[0] == 240 && sums[1] == 752);
  for (int i = 0; i < 32; i++)
    {
      CHECK_EQ (a[i / 16][i % 16], i);
      CHECK_EQ (b[i / 16][i % 16], i % 16 < 8 ? 0 : 2 * ((i ^ 16) - 8));
    }
}

int
main (void)
{
  blur (in, out, 300);
  blur (in, out, 101);
  blur (in, out, 5);
  stencil ();
  in_callee ();
  scratch (5);
  scratch (64);
  return 0;
}
