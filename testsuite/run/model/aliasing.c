/* Pointers that overlap at run time, in a region that otherwise gains from
   assuming that they do not.  */

#include "check.h"

enum
{
  N = 130
};

__attribute__ ((noipa)) static void
store_then_load (int *out, int *first, const int *second)
{
#pragma acc parallel loop present(out[0 : N], first[0 : N], second[0 : N])
  for (int i = 0; i < N; i++)
    {
      int before = second[i];
      first[i] = i;
      out[i] = second[i] - before;
    }
}

__attribute__ ((noipa)) static void
accumulate (float *sums, const float *terms)
{
#pragma acc parallel loop
  for (int i = 0; i < N; i++)
    for (int k = 0; k < 3; k++)
      sums[i] += terms[i];
}

__attribute__ ((noipa)) static void
shift (int *to, const int *from, int n)
{
#pragma acc kernels present(to[0 : n], from[0 : n])
  for (int i = 0; i < n; i++)
    to[i] = from[i] + 1;
}

/* The second pointer is loaded from memory, where no launch test sees it. */

__attribute__ ((noipa)) static void
indirect (int *out, int *const *slot, const int *data)
{
#pragma acc parallel loop present(out[0 : N], slot[0 : 1], data[0 : N])
  for (int i = 0; i < N; i++)
    {
      int before = data[i];
      (*slot)[i] = before + 6;
      out[i] = data[i] - before;
    }
}

int
main (void)
{
  int a[N] = { 0 }, b[N] = { 0 }, apart[N], same[N], through[N], *slot[1];
  float x[N], y[N];

  for (int i = 0; i < N; i++)
    x[i] = y[i] = 1;

#pragma acc data copy(a, b, x, y) copyout(apart, same, through) create(slot)
  {
    store_then_load (apart, a, b);
    store_then_load (same, b, b);
    accumulate (x, y);
    accumulate (y, y);
#pragma acc serial
    slot[0] = b;
    indirect (through, slot, b);
    shift (a + 2, a + 1, N - 2);
    shift (a + 1, a, 1);
#pragma acc serial
    a[0] = 50;
    shift (a + 1, a, N - 1);
  }

  for (int i = 0; i < N; i++)
    {
      CHECK (apart[i] == 0 && same[i] == i && through[i] == 6);
      CHECK (x[i] == 4 && y[i] == 8);
      CHECK_EQ (a[i], 50 + i);
    }
  return 0;
}
