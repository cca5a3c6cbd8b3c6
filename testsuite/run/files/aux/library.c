/* The definitions for library.h.  */

#include "library.h"

int library_offset;

/* Its name is also used by the caller's file.  */

__attribute__ ((noinline)) static int
helper (int x)
{
  return x + library_offset;
}

int
library_shift (int x)
{
  return helper (x);
}

int
library_fill (int *row, int n)
{
  int sum = 0;

#pragma acc loop vector reduction(+ : sum)
  for (int i = 0; i < n; i++)
    sum += row[i] = library_shift (i);
  return sum;
}
