/* ACCRT_COMPARE checks hiCUDA's kernels too, unless they need their threads.
   { dg-devices emu nvidia } { dg-env ACCRT_COMPARE 1 } { dg-shouldfail }
   { dg-output {compare-hicuda\.c:17: 'a' differs at byte 4: 0x07} } */

#include <openacc.h>

int
main (void)
{
  int a[2];
#pragma hicuda global alloc a[*] clear
#pragma hicuda kernel count tblock(2) thread(3)
#pragma acc atomic
  a[1]++;
#pragma hicuda kernel_end

#pragma hicuda kernel differ tblock(1) thread(1)
  a[1] += acc_on_device (acc_device_not_host);
#pragma hicuda kernel_end
  return 0;
}
