/* Every reduction operator on integers narrower than int, at every level.  */

#include "operators.h"

DEFINE_LEVELS (test_signed_char, signed char, INTEGER)
DEFINE_LEVELS (test_unsigned_short, unsigned short, INTEGER)

int
main (void)
{
  test_signed_char ();
  test_unsigned_short ();
  return 0;
}
