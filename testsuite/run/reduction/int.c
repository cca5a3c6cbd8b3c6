/* Every reduction operator on int and unsigned, at every level.  */

#include "operators.h"

DEFINE_LEVELS (test_int, int, INTEGER)
DEFINE_LEVELS (test_unsigned, unsigned, INTEGER)

int
main (void)
{
  test_int ();
  test_unsigned ();
  return 0;
}
