/* A kernels region behaves like its statements run in order.
   { dg-also-c++ } */

#include "check.h"

enum
{
  N = 200
};

static void
dependences (int *a, int *b)
{
  int last = -1, i;

#pragma acc kernels copyout(a[0 : N], b[0 : N])
  {
    for (i = 0; i < N; i++)
      a[i] = 1;
    for (i = 1; i < N; i++)
      a[i] += a[i - 1];
    for (i = 0; i < N - 1; i++)
      a[i] = a[i + 1];
    for (i = 0; i < N; i++)
      b[i] = last = a[i] * 2;
  }

  CHECK_EQ (last, 2 * N);
  for (i = 0; i < N - 1; i++)
    CHECK_EQ (b[i], 2 * (i + 2));
}

/* The bounds and the number of rounds are known only on the device.  */

static void
loops_under_control (int *a)
{
  int n = 0, rounds = 0;

#pragma acc kernels copyout(a[0 : N])
  {
#pragma acc loop independent
    for (int i = 0; i < N; i++)
      a[i] = N - i;
    while (a[0] > 20)
      {
        n = a[0] / 2;
        if (n % 2 == 0)
          {
#pragma acc loop independent
            for (int i = 0; i < n; i++)
              a[i] /= 2;
          }
        else
          a[0] -= 10;
        rounds++;
      }
  }

  CHECK_EQ (rounds, 4);
  CHECK_EQ (n, 20);
  CHECK_EQ (a[0], 20);
  CHECK_EQ (a[30], 42);
  CHECK_EQ (a[70], 65);
  CHECK_EQ (a[150], 50);
}

static void
early_exit (const int *a)
{
  int found = -1, sum = 0;

#pragma acc kernels copyin(a[0 : N])
  for (int i = 0; i < N; i++)
    {
      if (a[i] == 65)
        {
          found = i;
          break;
        }
      sum++;
    }
  CHECK_EQ (found, 69);
  CHECK_EQ (sum, 69);
}

int
main (void)
{
  int a[N], b[N];

  dependences (a, b);
  loops_under_control (a);
  early_exit (a);
  return 0;
}
