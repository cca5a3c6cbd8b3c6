/* Regions that call the functions of library.h.  */

#include "check.h"
#include "library.h"

__attribute__ ((noinline)) static int
helper (int x)
{
  return library_shift (x) * 2;
}

static void
call_library (int offset)
{
  int rows[5][50], sums[5];

  library_offset = offset;
#pragma acc update device(library_offset)

#pragma acc parallel loop gang copyout(rows, sums)
  for (int r = 0; r < 5; r++)
    sums[r] = library_fill (rows[r], 50) + helper (r) - library_offset;

  for (int r = 0; r < 5; r++)
    {
      CHECK_EQ (sums[r], 1225 + 51 * offset + 2 * r);
      CHECK_EQ (rows[r][49], 49 + offset);
    }
}
