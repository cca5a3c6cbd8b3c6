/* A kernel in another file uses the copies that its caller made.
   { dg-additional-sources aux/scale.cpp } */

#include "check.h"

void scale_rows (double *m, int first, int last, int columns);
double factor = 2;

int
main (void)
{
  double m[4][3] = { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 } };
#pragma hicuda global alloc m[1 : 2][*] copyin
  scale_rows (m[0], 1, 2, 3);
#pragma hicuda constant copyin factor
  factor = 100;
  scale_rows (m[0], 2, 2, 3);
#pragma hicuda global copyout m[1 : 2][*]
  CHECK (m[0][2] == 3 && m[1][0] == 8 && m[2][2] == 36);
  return 0;
}
