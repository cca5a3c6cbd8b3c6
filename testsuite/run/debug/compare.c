/* ACCRT_COMPARE forgives rounding, and names the first array that differs.
   { dg-devices emu nvidia } { dg-env ACCRT_COMPARE 1 } { dg-shouldfail }
   { dg-output {compare\.c:31: 'b' differs at element 7: 4 on .*, 3 on} }
   { dg-output-not {'a'|'sum'} } */

#include <openacc.h>
#include "check.h"

int
main (void)
{
  static const int steps[] = { 1, 2 };
  float a[1000], sum = 0;
  double b[9] = { 0 };
  struct
  {
    float *values;
  } holder = { a };

#pragma acc data create(a) copyin(holder, holder.values[0 : 1000], steps)
  {
#pragma acc parallel loop
    for (int i = 0; i < 1000; i++)
      holder.values[i] = 1.0F / (i + steps[i % 2]);
#pragma acc parallel loop reduction(+ : sum)
    for (int i = 0; i < 1000; i++)
      sum += a[i];
  }
  CHECK (sum > 7 && sum < 8);

#pragma acc parallel loop copy(b[2 : 7])
  for (int i = 2; i < 9; i++)
    b[i] = 3 + (i == 7 && acc_on_device (acc_device_not_host));
  return 0;
}
