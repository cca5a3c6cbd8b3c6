/* Each rank has its own trace, with a track for each queue.  Names stay text.
   { dg-devices emu nvidia } { dg-env OMPI_COMM_WORLD_RANK 3 }
   { dg-output {^\[\n[^\n]*"rank 3"} } { dg-output {queue 5"} }
   { dg-output {"name":"a\\u0022\\u005c\\u00e9é\.c:2 parallel".*\n\]\n$} } */

#include <unistd.h>

#include "check.h"

static char folder[] = "/tmp/traceXXXXXX";

/* This runs after the runtime's own handler, which ends the trace.  */

static void
show (void)
{
  FILE *trace = fopen ("trace.3.json", "r");
  for (int c; trace && (c = getc (trace)) != EOF;)
    putchar (c);
  unlink ("trace.3.json");
  rmdir (folder);
}

int
main (void)
{
  int a[10];
  CHECK (mkdtemp (folder) && !chdir (folder) && !atexit (show));
  setenv ("ACCRT_TRACE", "trace.json", 1);
#line 1 "a\"\\\351\303\251.c"

#pragma acc parallel loop copyout(a) async(5)
  for (int i = 0; i < 10; i++)
    a[i] = i;
#pragma acc wait
  return a[9] != 9;
}
