/* Calls through pointers taken in device code, and the device's heap.
   { dg-also-c++ } */

#include "check.h"

enum
{
  N = 20
};
typedef int operation (int, int);

#pragma acc routine seq
static int
add (int a, int b)
{
  return a + b;
}

#pragma acc routine seq
static int
multiply (int a, int b)
{
  return a * b;
}

#pragma acc routine seq
__attribute__ ((noipa)) static int
fold (operation *op, const int *values, int n)
{
  int result = values[0];

  for (int i = 1; i < n; i++)
    result = op (result, values[i]);
  return result;
}

int
main (void)
{
  int out[N];

#pragma acc parallel loop copyout(out)
  for (int i = 0; i < N; i++)
    {
      int *values = (int *) malloc ((i + 1) * sizeof *values);
      for (int k = 0; k <= i; k++)
        values[k] = 2;
      out[i] = fold (i & 1 ? add : multiply, values, i + 1);
      free (values);
    }

  for (int i = 0; i < N; i++)
    CHECK_EQ (out[i], i & 1 ? 2 * (i + 1) : 2 << i);
  return 0;
}
