/* Control flow between the launches of a region, and the tests that choose
   among a nest's versions.  Each function is compared with itself on the
   host.  */

#include "check.h"

#include <string.h>

enum
{
  N = 1200
};

typedef void kernel (int on, int *a, int *b, int n, int m);

static void
converge (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  for (int change = 1, steps = 0; change && steps < m; steps++)
    {
      change = 0;
      for (int i = 0; i < n; i++)
        {
          change += a[i] > 3;
          a[i] -= a[i] > 3;
        }
      b[steps] = change;
      if (steps % 3 == 1)
        for (int i = 0; i < n; i++)
          a[i] -= a[i] == 9;
    }
}

static void
sizes_in_memory (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  {
    b[0] = n / 20;
    b[1] = m;
    b[b[2] % 2 + 2] = 0;
    int rows = b[b[4] / 99], pitch = b[1 + b[5] / 99];
    for (int j = 0; j < rows; j++)
      for (int i = 0; i < 15; i++)
        a[j * pitch + i] += j + rows;
  }
}

static void
rows_may_overlap (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  for (int j = 0; j < n / 20; j++)
    for (int i = 0; i < 17; i++)
      a[j * m + i] = a[j * m + i] * 3 % 101 + b[i];
}

static void
distance_unknown (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  for (int i = 0; i < n / 20; i++)
    a[i + m] = a[i] + b[i];
}

static void
scalar_through_alias (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  {
    int scale = b[m];
#pragma acc loop independent
    for (int i = 0; i < n; i++)
      a[i] = a[i] * scale + 1;
  }
}

static void
sweep (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  for (int j = 1; j < n / 20; j++)
    for (int i = 0; i < 19; i++)
      a[j * m + i] = (a[j * m + i] + a[(j - 1) * m + i] * b[j]) % 101;
}

static void
blocks (int on, int *a, int *b, int n, int m)
{
#pragma acc kernels if (on)
  {
    memmove (a, b + 1, (size_t) n * sizeof *a);
    memset ((char *) b + m, m, (size_t) n + 1);
  }
}

static void
compare (kernel *f, int gap, int m)
{
  static int memory[2][3 * N];
  for (int on = 0; on < 2; on++)
    {
      int *all = memory[on];
      for (int i = 0; i < 3 * N; i++)
        all[i] = i * 5 % 13;
#pragma acc data copy(all[ : 3 * N]) if (on)
      f (on, all, all + gap, N / 2, m);
    }
  for (int i = 0; i < 3 * N; i++)
    CHECK_EQ (memory[1][i], memory[0][i]);
}

int
main (void)
{
  kernel *const kernels[] = { converge,
                              sizes_in_memory,
                              rows_may_overlap,
                              distance_unknown,
                              sweep,
                              scalar_through_alias,
                              blocks };
  for (unsigned k = 0; k < sizeof kernels / sizeof *kernels; k++)
    {
      compare (kernels[k], 2 * N, 40);
      compare (kernels[k], 2 * N, 3);
      compare (kernels[k], 7, 20);
    }
  return 0;
}
