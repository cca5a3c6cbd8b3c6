/* Work on a queue runs in order, and waits order the queues.
   { dg-also-c++ } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 300
};

static void
step (int *a, int factor, int term, int queue)
{
#pragma acc parallel loop present(a[0 : N]) async(queue)
  for (int i = 0; i < N; i++)
    a[i] = a[i] * factor + term;
}

static void
in_order (void)
{
  int a[N] = { 0 };

#pragma acc enter data copyin(a) async(3)
  for (int digit = 1; digit <= 5; digit++)
    step (a, 10, digit, 3);
#pragma acc exit data copyout(a) async(3)
#pragma acc wait(3)
  CHECK (acc_async_test (3));
  CHECK (a[0] == 12345 && a[N - 1] == 12345);
}

static void
joins (void)
{
  int a[N] = { 0 }, b[N] = { 0 }, c[N];

#pragma acc data copyin(a, b) create(c)
  {
    step (a, 1, 2, 1);
    step (b, 1, 3, 1000);
#pragma acc parallel loop async(2) wait(1, 1000)
    for (int i = 0; i < N; i++)
      c[i] = a[i] * b[i];
#pragma acc wait(2) async(4)
    step (c, 2, 0, 4);
    acc_wait_all_async (5);
    step (c, 1, 1, 5);
#pragma acc update self(c) async wait(5)
    while (!acc_async_test_all ())
      continue;
    CHECK (c[0] == 13 && c[N - 1] == 13);
    step (c, 1, 1, acc_async_sync);
#pragma acc update self(c)
    CHECK_EQ (c[7], 14);
  }
}

/* A region takes its firstprivate values when it is queued, and keeps its
   implicit copies until it has run.  */

static void
captured_values (void)
{
  int out[4][2], seed[2];

#pragma acc data copyout(out)
  {
    for (int k = 0; k < 4; k++)
      {
        seed[0] = k;
        seed[1] = -k;
#pragma acc parallel loop firstprivate(seed) async(k % 2)
        for (int i = 0; i < 2; i++)
          out[k][i] = seed[i] + 10 * k;
      }
#pragma acc wait
  }
  for (int k = 0; k < 4; k++)
    CHECK (out[k][0] == 11 * k && out[k][1] == 9 * k);

#pragma acc kernels async(7)
  seed[0] = seed[1] * 2;
  acc_wait (7);
  CHECK_EQ (seed[0], -6);
}

int
main (void)
{
  in_order ();
  joins ();
  captured_values ();
  return 0;
}
