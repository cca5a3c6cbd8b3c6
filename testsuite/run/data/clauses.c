/* Each data clause moves what it should, and nothing else.
   { dg-also-c++ } { dg-devices emu nvidia } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 40
};

static void
fill (int *a, int value)
{
  for (int i = 0; i < N; i++)
    a[i] = value;
}

static void
directions (void)
{
  int both[N], in[N], out[N], neither[N];

  fill (both, 1);
  fill (in, 2);
  fill (out, 3);
  fill (neither, 4);
#pragma acc parallel loop copy(both) copyin(in) copyout(out)                  \
    create(neither) default(none)
  for (int i = 0; i < N; i++)
    {
      neither[i] = both[i] + in[i];
      both[i] = in[i] = out[i] = 10 * neither[i];
    }
  CHECK (both[N - 1] == 30 && in[0] == 2 && out[0] == 30 && neither[0] == 4);
  CHECK (!acc_is_present (both, sizeof both));
}

static void
sections (int *p)
{
  int grid[6][N] = { { 0 } };

  fill (p, 1);
#pragma acc parallel loop copy(p[10 : 5], grid[2 : 3][0 : N])
  for (int i = 10; i < 15; i++)
    grid[2 + i % 3][i] = p[i] += i;
  for (int i = 0; i < N; i++)
    {
      CHECK_EQ (p[i], i >= 10 && i < 15 ? i + 1 : 1);
      CHECK_EQ (grid[2 + i % 3][i], i >= 10 && i < 15 ? i + 1 : 0);
    }

#pragma acc data copy(p[20 : 10])
  {
#pragma acc parallel loop
    for (int i = 20; i < 30; i++)
      p[i] = -i;
    CHECK_EQ (p[20], 1);
  }
  CHECK (p[19] == 1 && p[20] == -20 && p[29] == -29 && p[30] == 1);
}

/* Only the outermost construct moves data.  */

static void
nested (int *p)
{
  fill (p, 1);
#pragma acc data copyin(p[0 : N])
  {
    p[5] = 100;
#pragma acc data copy(p[2 : 20])
#pragma acc parallel loop copy(p[5 : 3])
    for (int i = 5; i < 8; i++)
      p[i]++;
    CHECK (p[5] == 100 && p[6] == 1);
#pragma acc update self(p[5 : 2])
    CHECK (p[5] == 2 && p[6] == 2 && p[7] == 1);
    p[0] = p[1] = 9;
#pragma acc update device(p[0 : 1])
#pragma acc update host(p[0 : N])
    CHECK (p[0] == 9 && p[1] == 1 && p[7] == 2);
  }
}

static void
conditions (int *p, int no)
{
  int *null = 0, is_null = 0;

  fill (p, 1);
#pragma acc data copy(p[0 : N]) if (no)
  CHECK (!acc_is_present (p, sizeof *p));
#pragma acc enter data copyin(p[0 : N]) if (no)
#pragma acc update self(p[0 : N]) if (no)
#pragma acc update self(p[0 : N]) if_present
  CHECK (!acc_is_present (p, sizeof *p));

#pragma acc serial copy(null[0 : no], is_null) no_create(p[0 : N])
  is_null = no ? p[0] : null == 0;
  CHECK_EQ (is_null, 1);

#pragma acc data copy(p[0 : N])
#pragma acc serial no_create(p[0 : N])
  p[3] = 8;
  CHECK_EQ (p[3], 8);
}

int
main (int argc, char **argv)
{
  int a[N];

  directions ();
  sections (a);
  nested (a);
  conditions (a, argc - 1);
  return 0;
}
