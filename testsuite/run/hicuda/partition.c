/* How 'loop_partition' and 'singular' deal out the work.
   { dg-also-c++ } { dg-env ACCRT_EMU_CHECK race,uninit } */

#include "check.h"

enum
{
  N = 10
};

/* A private counter shows which iterations share a thread.  */

static void
distributions (int blocks)
{
  int block[N], cyclic[N], count = 0;
#pragma hicuda global alloc block[*]
#pragma hicuda global alloc cyclic[*]
#pragma hicuda kernel distributions tblock(blocks) thread(2)
  int other = 0;
#pragma hicuda loop_partition over_tblock(BLOCK) over_thread
  for (int i = 0; i < N; i++)
    block[i] = count++;
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
  for (int i = 3 * (N - 1); i >= 0; i -= 3)
    cyclic[N - 1 - i / 3] = other++;
#pragma hicuda kernel_end
#pragma hicuda global copyout block[*]
#pragma hicuda global copyout cyclic[*]
#pragma hicuda global free block cyclic

  for (int i = 0; i < N; i++)
    {
      CHECK (block[i] == i % 4 / 2);
      CHECK (cyclic[i] == i / 6);
    }
}

static void
once_each (int n, int blocks, int threads)
{
  static int hits[5][4][7][9];
  long i;
#pragma hicuda global alloc hits[*][*][*][*] clear
#pragma hicuda kernel four tblock(2, blocks, 2, 2) thread(2, 1, 3, threads)
#pragma hicuda loop_partition over_tblock over_thread
  for (i = 0; i < 5; i++)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
    for (unsigned j = 0; j <= 3; j++)
#pragma hicuda loop_partition over_tblock over_thread
      for (short k = 6; k > -1; k--)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
        for (int l = 0; l < n; l++)
          hits[i][j][k][l]++;
#pragma hicuda kernel_end
#pragma hicuda global copyout hits[*][*][*][*]
#pragma hicuda global free hits

  for (int at = 0; at < 5 * 4 * 7 * 9; at++)
    CHECK_EQ (((int *) hits)[at], at % 9 < n);
}

/* Steps of either sign, a triangle, and variables named like keywords.  */

#define GRID tblock (3) thread (4)

static void
forms (signed char kernel)
{
  int shared[64], to[64];
  unsigned long u;
  signed char k;
#pragma hicuda global alloc shared[*] clear
#pragma hicuda kernel kernel GRID
#pragma hicuda loop_partition over_tblock over_thread
  for (u = 20; u > 3; u -= 4)
    shared[u]++;
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
  for (k = 21; kernel >= k; k = k + 2)
    if (k == 25)
      continue;
    else
      shared[k]++;
#pragma hicuda loop_partition over_tblock
  for (int i = 0; i < 4; i++)
#pragma hicuda loop_partition over_thread
    for (int j = 0; j <= i; j++)
      shared[48 + 4 * i + j]++;
#pragma hicuda kernel_end
#pragma hicuda global copyout shared[*] to to[*]
  _Pragma ("hicuda global free shared");

  for (int i = 0; i < 64; i++)
    CHECK_EQ (to[i], i < 21   ? i > 3 && i % 4 == 0
                     : i < 48 ? i % 2 && i <= kernel && i != 25
                              : i % 4 <= i / 4 - 12);
}

/* The loop in this function takes the next dimension of each caller.  */

static __attribute__ ((noinline)) void
add_row (int *row, int n)
{
#pragma hicuda loop_partition over_thread
  for (int j = 0; j < n; j++)
    {
#pragma hicuda singular
      row[j] += j;
#pragma hicuda singular_end
    }
}

static void
callees (void)
{
  int rows[6][5] = { { 0 } }, blocks = 0;
  add_row (rows[0], 5);
#pragma hicuda global alloc rows[*][*] copyin
#pragma hicuda global alloc blocks copyin
#pragma hicuda kernel callees tblock(1) thread(4, 3) nowait
  add_row (rows[0], 5);
#pragma hicuda barrier
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 6; i++)
    add_row (rows[i], 5);
#pragma hicuda kernel_end
#pragma hicuda kernel count tblock(3) thread(40)
#pragma hicuda loop_partition over_tblock
  for (int i = 0; i < 7; i++)
    {
#pragma hicuda singular
#pragma acc atomic
      blocks++;
#pragma hicuda singular_end
    }
#pragma hicuda kernel_end
#pragma hicuda global copyout rows[*][*]
#pragma hicuda global copyout blocks

  CHECK_EQ (blocks, 7);
  for (int i = 0; i < 6; i++)
    CHECK_EQ (rows[i][4], i ? 4 : 12);
}

int
main (void)
{
  distributions (3);
  once_each (9, 3, 2);
  once_each (4, 1, 7);
  once_each (0, 2, 1);
  forms (30);
  forms (47);
  callees ();
  return 0;
}
