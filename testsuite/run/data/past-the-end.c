/* The emulator reports an access one element past a section.
   { dg-devices emu } { dg-shouldfail }
   { dg-output {past-the-end\.c:12\b} } */

int
main (void)
{
  int a[100] = { 0 }, b[100], *p = a;

#pragma acc parallel loop copyin(p[0 : 50]) copyout(b[0 : 50])
  for (int i = 0; i < 50; i++)
    b[i] = p[i + 1];
  return b[0];
}
