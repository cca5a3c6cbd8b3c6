/* { dg-shouldfail }
   { dg-output {outside\.c:9: the section \[0:4\] is outside 'a'} } */

int
main (int argc, char **argv)
{
  int a[4] = { 0 };
  (void) argv;
#pragma hicuda global alloc a[0 : argc + 3] copyin
  return 0;
}
