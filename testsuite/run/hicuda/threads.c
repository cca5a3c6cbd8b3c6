/* Kernels that would give other results as serial code.  The host must run
   their threads.
   { dg-env ACCRT_EMU_CHECK race,uninit } { dg-env ACCRT_PROFILE 1 }
   { dg-output {3x1x64 +\S*threads\.c} } */

#include "check.h"

static int a[200], offset = 5;

static struct pair
{
  int x;
  double y[2];
} start = { 1, { 2, 3 } };

/* A private array is shared, and its sum is taken by halves.  */

static void
halves (void)
{
  int sums[4];
#pragma hicuda global alloc sums[*]
#pragma hicuda kernel halves tblock(3) thread(64)
  int part[64];
#pragma hicuda shared alloc part[*]
#pragma hicuda loop_partition over_tblock
  for (int b = 0; b < 4; b++)
#pragma hicuda loop_partition over_thread
    for (int t = 0; t < 64; t++)
      {
        part[t] = b * 64 + t < 200 ? a[b * 64 + t] : 0;
        for (int half = 32; half > 0; half /= 2)
          {
#pragma hicuda barrier
            if (t < half)
              part[t] += part[t + half];
          }
        if (t == 0)
          sums[b] = part[0];
#pragma hicuda barrier
      }
#pragma hicuda shared remove part
#pragma hicuda kernel_end
#pragma hicuda global copyout sums[*]
#pragma hicuda global free sums
  CHECK (sums[0] == 2016 && sums[3] == 1564);
}

/* The column is a packed copy, and is reversed in place.  */

static void
reverse (void)
{
  int m[5][2] = { { 0, 1 }, { 2, 3 }, { 4, 5 }, { 6, 7 }, { 8, 9 } };
#pragma hicuda global alloc m[*][1] copyin
#pragma hicuda kernel reverse tblock(1) thread(8)
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 5; i++)
    {
      int other = m[4 - i][1];
#pragma hicuda barrier
      m[i][1] = other;
    }
#pragma hicuda kernel_end
#pragma hicuda global copyout m[*][1]
#pragma hicuda global free m
  CHECK (m[0][1] == 9 && m[4][1] == 1 && m[4][0] == 8);
}

/* Idle threads count with the others to reach the barriers, and then forget.
 */

static void
rounds (void)
{
  int total;
#pragma hicuda global alloc total clear
#pragma hicuda kernel rounds tblock(1) thread(4)
  int own = 0;
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 10; i++)
    for (int left = ++own; left > 0; left--)
      {
#pragma hicuda barrier
      }
#pragma acc atomic
  total += own;
#pragma hicuda kernel_end
#pragma hicuda global copyout total
#pragma hicuda global free total
  CHECK_EQ (total, 10);
}

/* Work repeats along unused dimensions, and no work has no blocks.  */

static void
census (int blocks)
{
  int counts[3];
#pragma hicuda global alloc counts[*] clear
#pragma hicuda kernel all tblock(blocks) thread(2, 3)
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 5; i++)
#pragma acc atomic
    counts[0]++;
#pragma hicuda singular
#pragma acc atomic
  counts[1]++;
#pragma hicuda singular_end
#pragma hicuda kernel_end
#pragma hicuda kernel once tblock(blocks) thread(1)
#pragma hicuda loop_partition over_tblock(CYCLIC)
  for (int i = 2; i < 3; i++)
    counts[i] = 1;
#pragma hicuda kernel_end
#pragma hicuda global copyout counts[*]
#pragma hicuda global free counts
  CHECK (counts[0] == 15 * blocks && counts[1] == blocks);
  CHECK_EQ (counts[2], blocks > 0);
}

int
main (void)
{
  for (int i = 0; i < 200; i++)
    a[i] = i;
#pragma hicuda global alloc a[*] copyin
  halves ();
  reverse ();
  rounds ();
  census (4);
  census (0);

  /* Each thread starts from the host's values, wherever they are declared.  */
  struct pair own = { 1, { 0, 0 } };
  int *at;
#pragma hicuda kernel privates tblock(5) thread(40)
#pragma hicuda loop_partition over_tblock over_thread
  for (int i = 0; i < 200; i++)
    {
      at = &a[i];
      offset += i;
      start.y[i % 2] = 0;
      own.x += i;
      *at = offset + start.y[0] + start.y[1] + own.x;
    }
#pragma hicuda kernel_end
#pragma hicuda global copyout a[*]
  for (int i = 0; i < 200; i++)
    CHECK_EQ (a[i], 2 * i + 9 - i % 2);
  return 0;
}
