/* The index of a plain loop in a parallel one is private, even if it is in a
   data clause.  { dg-also-c++ } */

#include "check.h"

static int a[70][5][3];

int
main (void)
{
  int i, j, k;
#pragma acc data create(i, j, k) copy(a)
#pragma acc parallel loop /* { dg-warning "'j' is in a data clause" } */
  for (i = 0; i < 70; i++) /* { dg-warning "'k' is in a data clause" .-1 } */
    for (j = 0; j < 5; j++)
      for (k = 2; k >= 0; k -= 1)
        a[i][j][k] += j + k;
  for (i = 0; i < 70 * 15; i++)
    CHECK_EQ (a[i / 15][i / 3 % 5][i % 3], i / 3 % 5 + i % 3);
  return 0;
}
