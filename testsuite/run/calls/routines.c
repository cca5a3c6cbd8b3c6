/* Routines of every level, and functions with no directive at all.
   { dg-also-c++ } */

#include "check.h"

enum
{
  ROWS = 7,
  N = 90
};
struct span
{
  double low, high;
  int count;
};

__attribute__ ((noinline)) static struct span
widen (struct span s, double x)
{
  s.low = x < s.low ? x : s.low;
  s.high = x > s.high ? x : s.high;
  s.count++;
  return s;
}

__attribute__ ((noinline)) static void
split (int x, int *tens, char *ones)
{
  *tens = x / 10;
  *ones = x % 10;
}

#pragma acc routine vector
__attribute__ ((noinline)) static int
scale_row (int *row, int n, int factor)
{
  int sum = 0;

  if (factor == 0)
    return -1;
  row[0] += 1;
#pragma acc loop vector reduction(+ : sum)
  for (int i = 0; i < n; i++)
    sum += row[i] *= factor;
  return sum;
}

#pragma acc routine worker
__attribute__ ((noinline)) static void
scale_rows (int (*rows)[N], int *sums, int first, int last)
{
#pragma acc loop worker
  for (int r = first; r < last; r++)
    sums[r] = scale_row (rows[r], N, r);
}

#pragma acc routine gang
__attribute__ ((noinline)) static void
scale_all (int (*rows)[N], int *sums)
{
#pragma acc loop gang
  for (int r = 0; r < ROWS; r += 3)
    scale_rows (rows, sums, r, r + 3 < ROWS ? r + 3 : ROWS);
}

static void
check_and_reset (int (*rows)[N], int *sums, int check)
{
  for (int r = 0; r < ROWS; r++)
    {
      CHECK (!check || sums[r] == (r ? r * (N + 1) : -1));
      for (int i = 0; i < N; i++)
        {
          CHECK (!check || rows[r][i] == (r ? r * (1 + (i == 0)) : 1));
          rows[r][i] = 1;
        }
    }
}

static void
levels (void)
{
  int rows[ROWS][N], sums[ROWS];

  check_and_reset (rows, sums, 0);
#pragma acc parallel num_gangs(2) num_workers(2)
  scale_all (rows, sums);
  check_and_reset (rows, sums, 1);

#pragma acc parallel loop
  for (int r = 0; r < ROWS; r++)
    sums[r] = scale_row (rows[r], N, r);
  check_and_reset (rows, sums, 1);

  scale_all (rows, sums);
  check_and_reset (rows, sums, 1);
}

int
main (void)
{
  struct span spans[N];

#pragma acc parallel loop copyout(spans)
  for (int i = 0; i < N; i++)
    {
      struct span s = { 4, 4, 0 };
      int tens;
      char ones;
      split (i, &tens, &ones);
      spans[i] = widen (widen (s, tens), ones + 0.5);
    }
  CHECK (spans[18].low == 1 && spans[18].high == 8.5 && spans[18].count == 2);
  CHECK (spans[70].low == 0.5 && spans[70].high == 7);

  levels ();
  return 0;
}
