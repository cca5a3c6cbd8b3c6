/* Members that are read through a pointer in no clause.  The loops are
   parallel, wherever the structure is.  */
/* { dg-also-c++ } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 50
};

struct grid
{
  int n, steps;
  double *now, *next;
  double weights[2];
  struct grid *finer;
};

static void
step (struct grid *g)
{
#pragma acc kernels
  for (int i = 0; i < g->n; i++) /* { dg-remark "loop is parallel" } */
    g->next[i] = g->now[i] * g->weights[1];
}

static void
step_finer (struct grid *g, int exists)
{
#pragma acc parallel loop default(present)
  for (int i = 0; i < g->n; i++)
    if (exists)
      g->finer->now[i] += g->finer->n;
}

/* What the region changes must not be read from a copy.  */

static void
count_down (struct grid *g, struct grid *same)
{
#pragma acc serial
  while (g->steps > 0)
    {
      same->steps--;
      g->next[0]++;
    }

  int *steps = &g->steps, seen;
#pragma acc serial copyout(seen)
  {
    *steps = 7;
    seen = g->steps;
  }
  CHECK_EQ (seen, 7);
}

int
main (void)
{
  double now[N] = { 1, 2 }, next[N];
  struct grid fine = { N, 3, now, next, { 0, 2 }, (struct grid *) 8 };
  struct grid coarse = { 2, 0, NULL, NULL, { 0, 0 }, &fine };

#pragma acc data copyin(fine, coarse, coarse.finer[0 : 1])                    \
    copy(fine.now[0 : N], fine.next[0 : N])
  {
    step_finer (&coarse, 1);
    step_finer (&fine, 0);
    step (&fine);
    count_down (&fine, &fine);
#pragma acc update self(next[0 : 2])
    CHECK (next[0] == 105 && next[1] == 104);

    /* A structure that only the device has.  */
    struct grid copy = fine;
    struct grid *remote = (struct grid *) acc_malloc (sizeof copy);
    copy.now = (double *) acc_deviceptr (next);
    copy.next = (double *) acc_deviceptr (now);
    acc_memcpy_to_device (remote, &copy, sizeof copy);
    step (remote);
    acc_free (remote);
    step ((struct grid *) acc_deviceptr (&fine));
  }
  CHECK (now[1] == 208 && next[1] == 416);
  return 0;
}
