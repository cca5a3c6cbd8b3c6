/* What is found only as the program runs.  Each case has a process.
   { dg-devices emu nvidia } { dg-env ACCRT_LOAD lazy }
   { dg-output {errors\.c:20: .* uses 'p', which has no device copy} }
   { dg-output {errors\.c:20: .* writes 'p', which is in constant memory} }
   { dg-output {errors\.c:20: cannot launch .* of 2000,1,1 threads} }
   { dg-output {errors\.c:20: cannot launch a grid of 1,70000,1 } }
   { dg-output {errors\.c:30: the section \[0:4\] is outside 'p'} }
   { dg-output {errors\.c:30: the section of 'p' is not all in its device} }
   { dg-output {errors\.c:30: 'p' has no device copy} }
   { dg-output {errors\.c:30: the sections of 'p' and 'p' have different} }
   { dg-output {errors\.c:31: 'p' has no copy in global memory} } */

#include <sys/wait.h>
#include <unistd.h>
#include "check.h"

static void
clear (int *p, int blocks, int threads)
{
#pragma hicuda kernel clear tblock(blocks, 1) thread(threads)
  p[0] = 0;
#pragma hicuda kernel_end
}

static void
finish (int *p, int last, int other)
{
#pragma hicuda shape p[4]

#pragma hicuda global copyout p[0 : last] to p[0 : other]
#pragma hicuda global free p
}

static void
misbehave (int way)
{
  int a[4] = { 0 }, b[4] = { 0 }, *c = calloc (4, sizeof *c);
#pragma hicuda global alloc a[0 : 1] copyin
#pragma hicuda constant copyin b[*]
  if (way < 4)
    clear (way == 0   ? c
           : way == 1 ? b
                      : a,
           way == 3 ? 70000 : 1, way == 2 ? 2000 : 1);
  else if (way < 6)
    finish (a, 8 - way, 8 - way);
  else if (way < 8)
    finish (way == 6 ? c : a, 1, way - 5);
  else
    finish (c, -1, -1);
}

int
main (void)
{
  for (int way = 0, status; way < 9; way++)
    if (fork () == 0)
      {
        misbehave (way);
        return 0;
      }
    else
      CHECK (wait (&status) > 0 && WIFEXITED (status) && WEXITSTATUS (status));
  return 0;
}
