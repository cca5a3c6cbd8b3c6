/* Every gang runs the code outside gang loops, exactly once.
   { dg-devices emu nvidia } */

#include "check.h"

static void
check_gangs (int gangs, int workers, int lanes)
{
  int entered = 0, inner = 0, shared = 0, reduced = 100;

#pragma acc parallel num_gangs(gangs) num_workers(workers)                    \
    vector_length(lanes) copy(entered, inner, shared) reduction(+ : reduced)
  {
#pragma acc atomic
    entered++;
    reduced += 2;
#pragma acc loop worker vector
    for (int i = 0; i < 70; i++)
      {
#pragma acc atomic
        inner++;
      }
#pragma acc loop gang
    for (int i = 0; i < 9; i++)
      {
#pragma acc atomic
        shared++;
      }
  }

  CHECK_EQ (entered, gangs);
  CHECK_EQ (reduced, 100 + 2 * gangs);
  CHECK_EQ (inner, 70 * gangs);
  CHECK_EQ (shared, 9);
}

int
main (void)
{
  check_gangs (1, 1, 1);
  check_gangs (2, 4, 32);
  check_gangs (13, 3, 64);

  int count = 0;
#pragma acc serial copy(count)
  {
    count++;
#pragma acc loop seq
    for (int i = 0; i < 50; i++)
      count = count * 3 % 1000 + i;
  }

  int expected = 1;
  for (int i = 0; i < 50; i++)
    expected = expected * 3 % 1000 + i;
  CHECK_EQ (count, expected);
  return 0;
}
