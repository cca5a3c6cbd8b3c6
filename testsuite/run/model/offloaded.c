/* Each compute construct runs on the device that was asked for, unless its
   'if' clause is false.
   { dg-also-c++ } { dg-devices emu nvidia } { dg-env ACCRT_NOTIFY 1 }
   { dg-output {^launch \S*offloaded\.c:\d+ device=(emu|nvidia) grid=} } */

#include <openacc.h>
#include "check.h"

int
main (int argc, char **argv)
{
  int on[5] = { 0, 0, 0, 0, 7 };

#pragma acc parallel num_gangs(1) copy(on)
  on[0] = acc_on_device (acc_device_not_host);
#pragma acc serial copy(on)
  on[1] = !acc_on_device (acc_device_host);
#pragma acc kernels copy(on)
  on[2] = acc_on_device (acc_device_not_host);
#pragma acc parallel num_gangs(1) copy(on) if (argc == 1)
  on[3] = acc_on_device (acc_device_not_host);
#pragma acc parallel num_gangs(1) copy(on) if (argc != 1)
  on[4] = acc_on_device (acc_device_not_host);

  CHECK (on[0] && on[1] && on[2] && on[3]);
  CHECK_EQ (on[4], 0);
  CHECK (acc_on_device (acc_device_host));
  return 0;
}
