/* Every reduction operator on 64-bit integers, at every level.  */

#include "operators.h"

DEFINE_LEVELS (test_long, long, INTEGER)
DEFINE_LEVELS (test_unsigned_long, unsigned long, INTEGER)

int
main (void)
{
  test_long ();
  test_unsigned_long ();
  return 0;
}
