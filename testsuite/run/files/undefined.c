/* A device function that no file offers is named, with its caller.
   { dg-additional-sources aux/host-only.c } { dg-devices emu nvidia }
   { dg-shouldfail } { dg-output {host_only} } { dg-output {undefined\.c} } */

#pragma acc routine seq
int host_only (int x);

int
main (void)
{
  int x = 0;

#pragma acc serial copy(x)
  x = host_only (x);
  return x != 1;
}
