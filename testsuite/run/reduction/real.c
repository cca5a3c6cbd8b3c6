/* Every reduction operator on float and double, at every level.  */

#include "operators.h"

DEFINE_LEVELS (test_float, float, ARITHMETIC)
DEFINE_LEVELS (test_double, double, ARITHMETIC)

int
main (void)
{
  test_float ();
  test_double ();
  return 0;
}
