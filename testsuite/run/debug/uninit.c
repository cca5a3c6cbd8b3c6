/* { dg-devices emu } { dg-env ACCRT_EMU_CHECK uninit } { dg-shouldfail }
   { dg-output {uninit\.c:11: .*read of 'a.*is a copyin missing} } */

int
main (void)
{
  double a[100] = { 0 };

#pragma acc parallel loop copyout(a)
  for (int i = 0; i < 100; i++)
    a[i] += 1;
  return 0;
}
