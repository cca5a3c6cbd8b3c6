/* Inner loops whose bounds depend on the outer index or on memory.  */

#include "check.h"

enum
{
  N = 67
};

static void
triangle (void)
{
  static int a[N][N];

#pragma acc parallel loop copy(a)
  for (int i = 0; i < N; i++)
#pragma acc loop
    for (int j = i; j < N; j += 1 + i % 3)
      a[i][j] += i + 1;

  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      CHECK_EQ (a[i][j], j >= i && (j - i) % (1 + i % 3) == 0 ? i + 1 : 0);
}

static void
sparse_rows (void)
{
  int start[N + 1] = { 0 }, sums[N];

  for (int i = 0; i < N; i++)
    start[i + 1] = start[i] + (i % 4 ? i * i % 90 : 0);

#pragma acc parallel loop copyin(start) copyout(sums)
  for (int i = 0; i < N; i++)
    {
      int sum = i;
#pragma acc loop reduction(+ : sum)
      for (int k = start[i]; k < start[i + 1]; k++)
        sum += k;
      sums[i] = sum;
    }

  for (int i = 0; i < N; i++)
    CHECK_EQ (2 * (sums[i] - i),
              (start[i + 1] - start[i]) * (start[i + 1] + start[i] - 1));
}

/* Indices declared outside the region are private to their loops.  */

static void
outer_indices (void)
{
  int a[9][N], i, j, k;

#pragma acc parallel loop gang copyout(a)
  for (i = 0; i < 9; i++)
    {
#pragma acc loop vector
      for (j = 0; j < N; j++)
        {
          a[i][j] = 0;
#pragma acc loop seq
          for (k = 0; k < j; k++)
            a[i][j] += i;
        }
    }

  for (i = 0; i < 9; i++)
    for (j = 0; j < N; j++)
      CHECK_EQ (a[i][j], i * j);
}

/* An outer extent beyond what one dimension of a grid can hold.  */

static void
tall (int height)
{
  char *a = calloc (height, 2);

#pragma acc parallel loop collapse(2) copy(a[0 : 2 * height])
  for (int y = 0; y < height; y++)
    for (int x = 0; x < 2; x++)
      a[2 * y + x]++;

  for (int i = 0; i < 2 * height; i++)
    CHECK_EQ (a[i], 1);
  free (a);
}

int
main (void)
{
  triangle ();
  sparse_rows ();
  outer_indices ();
  tall (70001);
  return 0;
}
