/* 'declare' on globals, statics, locals and parameters.
   { dg-also-c++ } { dg-devices emu nvidia } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 16
};

int created[N];
#pragma acc declare create(created)
double factor = 2.5;
#pragma acc declare copyin(factor)
int resident;
#pragma acc declare device_resident(resident)
int linked[N];
#pragma acc declare link(linked)
int *heap;
#pragma acc declare create(heap)

#pragma acc routine seq
static int
combine (int i)
{
  return (int) (created[i] * factor) + resident + linked[i] + heap[i];
}

static void
globals (void)
{
  int out[N], storage[N];

  heap = storage;
  for (int i = 0; i < N; i++)
    {
      created[i] = 2 * i;
      linked[i] = 100;
      heap[i] = 1000;
    }
  factor = 0;
#pragma acc update device(created)
#pragma acc enter data copyin(heap[0 : N])
#pragma acc serial
  resident = 7;
#pragma acc parallel loop copyout(out) copyin(linked)
  for (int i = 0; i < N; i++)
    out[i] = combine (i);
#pragma acc exit data delete (heap[0 : N])

  for (int i = 0; i < N; i++)
    CHECK_EQ (out[i], 5 * i + 1107);
  CHECK (acc_is_present (created, sizeof created));
  CHECK (!acc_is_present (linked, sizeof linked));
}

/* The data lives until the function returns, by whichever path.  */

static int
locals (int early)
{
  int scratch[N];
#pragma acc declare create(scratch)

#pragma acc parallel loop present(scratch)
  for (int i = 0; i < N; i++)
    scratch[i] = i;
  if (early)
    return acc_is_present (scratch, sizeof scratch);
#pragma acc update self(scratch)
  return scratch[N - 1];
}

static int
counter (void)
{
  static int calls = 10;
#pragma acc declare copyin(calls)
  int now;

#pragma acc serial copyout(now) present(calls)
  now = ++calls;
  return now;
}

static int
parameters (int *device, int count)
{
#pragma acc declare deviceptr(device) copy(count)
#pragma acc serial default(none)
  *device = ++count;
#pragma acc update self(count)
  return count;
}

int
main (void)
{
  globals ();
  CHECK_EQ (locals (1), 1);
  CHECK_EQ (locals (0), N - 1);
  CHECK_EQ (counter (), 11);
  CHECK_EQ (counter (), 12);
  CHECK_EQ (parameters ((int *) acc_deviceptr (created), 4), 5);
#pragma acc update self(created)
  CHECK_EQ (created[0], 5);
  return 0;
}
