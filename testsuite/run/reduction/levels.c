/* Reductions across nested loops, and results used inside the region.  */

#include "check.h"

enum
{
  G = 5,
  W = 6,
  V = 70
};

static void
through_all_levels (void)
{
  long sum = 7;

#pragma acc parallel loop gang num_workers(4) reduction(+ : sum)
  for (int g = 0; g < G; g++)
    {
      sum += 1000000;
#pragma acc loop worker reduction(+ : sum)
      for (int w = 0; w < W; w++)
        {
          sum += 10000;
#pragma acc loop vector reduction(+ : sum)
          for (int v = 0; v < V; v++)
            sum++;
        }
    }
  CHECK_EQ (sum, 7 + G * (1000000 + W * (10000 + V)));
}

static void
each_level_its_own (int lanes)
{
  int rows[G][W], best = -1;

#pragma acc parallel loop gang num_workers(3) vector_length(lanes)            \
    reduction(max : best) copyout(rows)
  for (int g = 0; g < G; g++)
    {
      double total = 0.5;
#pragma acc loop worker reduction(+ : total)
      for (int w = 0; w < W; w++)
        {
          int row = g;
#pragma acc loop vector reduction(+ : row)
          for (int v = 0; v < w * 20; v++)
            row += 2;
          rows[g][w] = row;
          total += row;
        }
      if (2 * total > best)
        best = (int) (2 * total);
    }

  CHECK_EQ (best, 1 + 2 * ((G - 1) * W + 20 * W * (W - 1)));
  for (int g = 0; g < G; g++)
    for (int w = 0; w < W; w++)
      CHECK_EQ (rows[g][w], g + 40 * w);
}

/* Every lane needs the first result to run the second loop.  */

static void
result_feeds_loop (void)
{
  int out[G][V];

#pragma acc parallel loop gang num_workers(2) vector_length(64) copyout(out)
  for (int g = 0; g < G; g++)
    {
      int sum = 0;
      for (int round = 0; round < 3; round++)
        {
#pragma acc loop worker vector reduction(+ : sum)
          for (int v = 0; v < V; v++)
            sum += g + round;
        }
#pragma acc loop vector
      for (int v = 0; v < V; v++)
        out[g][v] = sum - v;
    }

  for (int g = 0; g < G; g++)
    for (int v = 0; v < V; v++)
      CHECK_EQ (out[g][v], V * (3 * g + 3) - v);
}

static void
on_the_construct (int n)
{
  int sum = 1, other = 2, tiled = 3;

#pragma acc parallel num_gangs(4) reduction(+ : sum)
  {
#pragma acc loop gang reduction(+ : sum)
    for (int i = 0; i < n; i++)
      sum += 1;
#pragma acc loop gang vector reduction(+ : sum)
    for (int i = 0; i < n; i++)
      sum += 10;
  }
  CHECK_EQ (sum, 1 + 11 * n);

#pragma acc parallel copy(other)
#pragma acc loop gang worker reduction(+ : other)
  for (int i = 0; i < n; i++)
    other += 2;
  CHECK_EQ (other, 2 + 2 * n);

#pragma acc kernels loop independent tile(4, 8) reduction(+ : tiled)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 9; j++)
      tiled++;
  CHECK_EQ (tiled, 3 + 9 * n);
}

int
main (void)
{
  through_all_levels ();
  each_level_its_own (32);
  each_level_its_own (128);
  result_feeds_loop ();
  on_the_construct (0);
  on_the_construct (301);
  return 0;
}
