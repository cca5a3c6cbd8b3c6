/* A reduction variable that has a device copy stays on the device.
   { dg-devices emu nvidia } */

#include "check.h"

static double global;

static void
add_to_global (int n)
{
#pragma acc parallel loop reduction(+ : global)
  for (int i = 0; i < n; i++)
    global += 0.5;
}

int
main (void)
{
  int sum = 1, seen = 0;

#pragma acc data copy(sum, global)
  {
    for (int round = 0; round < 3; round++)
      {
#pragma acc parallel loop reduction(+ : sum) async(1)
        for (int i = 0; i < 1000; i++)
          sum += 2;
      }
#pragma acc serial copyout(seen) wait(1)
    seen = sum;
    add_to_global (3000);
    CHECK (sum == 1 && global == 0);
  }
  CHECK (sum == 6001 && seen == 6001 && global == 1500);

  /* Reductions that run at the same time share no scratch memory.  */
  long first = 0, second = 0;
#pragma acc parallel loop reduction(+ : first) async(1)
  for (int i = 0; i < 20000; i++)
    first += i;
#pragma acc parallel loop reduction(+ : second) async(2)
  for (int i = 0; i < 20000; i++)
    second -= 2;
#pragma acc wait
  CHECK (first == 199990000 && second == -40000);
  return 0;
}
