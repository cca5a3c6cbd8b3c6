/* GCC's vector types give the host's results.  */

#include <string.h>
#include "check.h"

typedef int ints __attribute__ ((vector_size (16)));
typedef float floats __attribute__ ((vector_size (16)));

enum
{
  N = 6
};

static ints
fibonacci (ints a, ints b, int steps)
{
  return steps ? fibonacci (b, a + b, steps - 1) : a;
}

static void
compute (ints *out, int k)
{
  ints a = { k, 1, -k, 7 }, b = { 2, k * k, 3 };

  for (int i = 0; i < k; i++)
    {
      ints old = a;
      a = b;
      b = old;
    }
  a[k % 4] += 5;
  b[1] = k;
  out[0] = fibonacci (a, b << 1, k);
  out[1] = (a < b) & (a | 8);
#ifndef __clang__ /* The linter lacks this builtin.  */
  out[2] = __builtin_shuffle (a, b, (ints) { k, 7, 0, k + 1 });
#endif
  out[3] = (ints) ((floats) { k, 0.5F, 2, b[3] } * 3);
}

int
main (void)
{
  ints got[N][4], expected[4];

#pragma acc parallel loop copyout(got)
  for (int k = 0; k < N; k++)
    compute (got[k], k);

  for (int k = 0; k < N; k++)
    {
      compute (expected, k);
      CHECK (memcmp (got[k], expected, sizeof expected) == 0);
    }
  return 0;
}
