/* Loops of more than 2^32 iterations.  { dg-devices multicore nvidia } */

#include "check.h"

static void
single (long n)
{
  long count = 0, last = 0;
#pragma acc parallel loop reduction(+ : count) reduction(max : last)
  for (long i = 0; i < n; i++)
    {
      count++;
      last = i > last ? i : last;
    }
  CHECK_EQ (count, n);
  CHECK_EQ (last, n - 1);
}

/* Each bound fits an int, but their product does not.  */

static void
collapsed (int rows, int columns)
{
  long sum = 0;
#pragma acc parallel loop collapse(2) reduction(+ : sum)
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++)
      sum += i;
  CHECK (sum == (long) rows * (rows - 1) / 2 * columns);
}

int
main (void)
{
  single ((1L << 32) + 12345);
  collapsed (70001, 65537);
  return 0;
}
