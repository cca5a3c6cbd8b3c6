/* The index of a plain loop in a parallel one is private, even if it is in a
   data clause.  { dg-also-c++ } */

#include "check.h"

static int a[70][5][3];

int
main (void)
{
  int i, j, k;
#pragma acc data create(i, j, k) copy(a)
#pragma acc parallel loop
  for (i = 0; i < 70; i++)
    /* { dg-warning "'j' is in a data clause" .-2 }
       { dg-warning "'k' is in a data clause" .-3 } */
    for (j = 0; j < 5; j++)
      for (k = 2; k >= 0; k -= 1)
        a[i][j][k] += j + k;
  for (i = 0; i < 70; i++)
    for (j = 0; j < 5; j++)
      CHECK (a[i][j][0] == j && a[i][j][2] == j + 2);
  return 0;
}
