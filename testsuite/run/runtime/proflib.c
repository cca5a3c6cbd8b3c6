/* A tool is started once, though the multicore device loads libgomp.
   { dg-dlopen aux/tool.c }
   { dg-output {^started\nregion in main\n$} } */

#include "check.h"

int
main (int argc, char **argv)
{
  int a[100];
  CHECK (argc == 2 && !setenv ("ACC_PROFLIB", argv[1], 1));
#pragma acc parallel loop
  for (int i = 0; i < 100; i++)
    a[i] = i;
  CHECK (a[99] == 99 && getenv ("ACC_PROFLIB"));
  return 0;
}
