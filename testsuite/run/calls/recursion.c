/* Recursion, direct and mutual.  { dg-also-c++ } */

#include "check.h"

#pragma acc routine seq
static int is_odd (int n);

#pragma acc routine seq
static int
is_even (int n)
{
  return n == 0 ? 1 : is_odd (n - 1);
}

static int
is_odd (int n)
{
  return n == 0 ? 0 : is_even (n - 1);
}

#pragma acc routine seq
static void
fibonacci (int n, int *result)
{
  int first = n, second = 0;

  if (n > 1)
    {
      fibonacci (n - 1, &first);
      fibonacci (n - 2, &second);
    }
  *result = first + second;
}

int
main (void)
{
  int numbers[12], even[12];

#pragma acc parallel loop copyout(numbers, even)
  for (int i = 0; i < 12; i++)
    {
      fibonacci (i, &numbers[i]);
      even[i] = is_even (i);
    }

  CHECK_EQ (numbers[11], 89);
  for (int i = 2; i < 12; i++)
    CHECK (numbers[i] == numbers[i - 1] + numbers[i - 2]
           && even[i] == !(i & 1));
  return 0;
}
