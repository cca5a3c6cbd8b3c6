/* A mapping that the device cannot hold is named, with its line.
   { dg-devices emu nvidia } { dg-shouldfail }
   { dg-output {out-of-memory\.c:11: .*huge.*memory} } */

int
main (void)
{
  static char byte;
  char *huge = &byte;

#pragma acc enter data create(huge[0 : 1L << 45])
  return 0;
}
