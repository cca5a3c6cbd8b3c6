/* A write past the end is blamed on its line and its variable.  With -g the
   PTX tells compute-sanitizer the same line.
   { dg-additional-options "-g" } { dg-devices emu } { dg-shouldfail }
   { dg-ptx {\.loc\s+1 17 \d+\s+st\.global} }
   { dg-output {overrun\.c:17: .*write of 'b'.* past the end} } */

int
main (int argc, char **argv)
{
  int n = 999 + argc;
  float a[1000] = { 0 }, b[1000];
  (void) argv;

#pragma acc parallel loop copyin(a) copyout(b)
  for (int i = 0; i < n; i++)
    if (a[i] == 0)
      b[i + 1] = 1;
  return 0;
}
