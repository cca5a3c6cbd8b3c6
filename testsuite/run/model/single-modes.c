/* Code around partitioned loops runs once per gang, or once per iteration of
   the enclosing loop, however many workers and lanes there are.
   { dg-also-c++ } */

#include "check.h"

enum
{
  G = 5,
  W = 7,
  V = 45
};

static void
once_per_iteration (void)
{
  int gang[G] = { 0 }, worker[G][W] = { { 0 } }, lane[G][W][V] = { { { 0 } } };

#pragma acc parallel num_gangs(3) num_workers(4) vector_length(32)            \
    copy(gang, worker, lane)
#pragma acc loop gang
  for (int g = 0; g < G; g++)
    {
      gang[g] += 1;
#pragma acc loop worker
      for (int w = 0; w < W; w++)
        {
          worker[g][w] += gang[g];
#pragma acc loop vector
          for (int v = 0; v < V; v++)
            lane[g][w][v] += worker[g][w] + v;
          worker[g][w] += lane[g][w][V - 1];
        }
      gang[g] += worker[g][W - 1];
    }

  for (int g = 0; g < G; g++)
    {
      CHECK_EQ (gang[g], V + 2);
      for (int w = 0; w < W; w++)
        {
          CHECK_EQ (worker[g][w], V + 1);
          for (int v = 0; v < V; v++)
            CHECK_EQ (lane[g][w][v], 1 + v);
        }
    }
}

/* What one loop writes, the next may read from any lane.  */

static void
loops_are_ordered (void)
{
  int a[300], b[300], seed = 11;

#pragma acc parallel num_gangs(1) num_workers(3) vector_length(64)            \
    copyout(a, b) copy(seed)
  {
    int offset = seed++;
#pragma acc loop vector
    for (int i = 0; i < 300; i++)
      a[i] = i + offset;
#pragma acc loop worker
    for (int i = 0; i < 300; i++)
      b[i] = a[299 - i];
    offset = b[0];
#pragma acc loop worker vector
    for (int i = 0; i < 300; i++)
      a[i] = b[299 - i] - offset;
    seed += a[0];
  }

  CHECK_EQ (seed, 12 - 299);
  for (int i = 0; i < 300; i++)
    CHECK_EQ (a[i], i - 299);
}

/* A value read before a loop is the old one, though the loop overwrites it. */

static void
read_before_overwrite (void)
{
  int rows[6][200];

  for (int r = 0; r < 6; r++)
    for (int i = 0; i < 200; i++)
      rows[r][i] = r + i + 2;

#pragma acc parallel loop gang vector_length(128) copy(rows)
  for (int r = 0; r < 6; r++)
    {
      int pivot = rows[r][0];
#pragma acc loop vector
      for (int i = 0; i < 200; i++)
        rows[r][i] -= pivot;
    }

  for (int r = 0; r < 6; r++)
    for (int i = 0; i < 200; i++)
      CHECK_EQ (rows[r][i], i);
}

int
main (void)
{
  once_per_iteration ();
  loops_are_ordered ();
  read_before_overwrite ();
  return 0;
}
