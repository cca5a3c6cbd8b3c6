/* { dg-devices emu nvidia } { dg-shouldfail }
   { dg-output {absent\.c:7: .* uses 'p', which has no device copy} } */

static void
clear (int *p)
{
#pragma hicuda kernel clear tblock(1) thread(1)
  p[0] = 0;
#pragma hicuda kernel_end
}

int
main (void)
{
  int a[1];
  clear (a);
  return 0;
}
