/* The multicore device deals gang loops to threads, but not where the code
   around them needs a single thread.  Each block of iterations has a stack of
   its own, so the address of a local tells the threads apart.
   { dg-devices multicore }
   { dg-env OMP_NUM_THREADS 3 } */

#include <stdint.h>
#include "check.h"

enum
{
  N = 100
};

static uintptr_t stacks[N];

#define NOTE_STACK(i)                                                         \
  {                                                                           \
    volatile char local;                                                      \
    stacks[i] = (uintptr_t) &local;                                           \
  }

static int
threads_seen (void)
{
  int count = 1;

  for (int i = 1; i < N; i++)
    count += stacks[i] != stacks[i - 1];
  return count;
}

int
main (void)
{
  int a[N], b[N], calls = 0;
  long sum = 5;

#pragma acc parallel loop reduction(+ : sum)
  for (int i = 3 * N - 1; i >= 0; i -= 3)
    {
      NOTE_STACK (i / 3);
      sum += a[i / 3] = i;
    }
  CHECK_EQ (threads_seen (), 3);
  CHECK_EQ (sum, 5 + 2 * N + 3 * N * (N - 1) / 2);

#pragma acc kernels
  for (int step = 0; step < 50; step++)
    {
#pragma acc loop independent
      for (int i = 0; i < N; i++)
        b[i] = a[N - 1 - i] + 1;
#pragma acc loop independent
      for (int i = 0; i < N; i++)
        {
          NOTE_STACK (i);
          a[i] = b[N - 1 - i];
        }
    }
  CHECK_EQ (threads_seen (), 3);
  for (int i = 0; i < N; i++)
    CHECK_EQ (a[i], 3 * i + 52);

#pragma acc kernels copy(calls)
  {
    calls++;
#pragma acc loop independent
    for (int i = 0; i < N; i++)
      NOTE_STACK (i);
  }
  CHECK_EQ (threads_seen (), 1);
  CHECK_EQ (calls, 1);

#pragma acc parallel loop num_gangs(1)
  for (int i = 0; i < N; i++)
    NOTE_STACK (i);
  CHECK_EQ (threads_seen (), 1);
  return 0;
}
