/* With wide registers, GCC turns these copies into accesses of 256 bits.
   { dg-additional-options "-march=skylake-avx512" } */

#include <string.h>

void
reverse (double *rows, int n)
{
#pragma acc parallel loop present(rows[0 : 4 * n])
  for (int i = 0; i < n; i++)
    {
      double row[4];
      memcpy (row, rows + 4 * i, sizeof row);
      row[i % 4] = -row[3];
      memcpy (rows + 4 * i, row, sizeof row); /* { dg-ptx {st\.global} } */
    }
}
