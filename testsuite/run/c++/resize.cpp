/* The host could not follow a change in the size of its vector.  */
/* { dg-shouldfail } { dg-output {'v' cannot be resized} } */

#include <vector>

int
main ()
{
  std::vector<int> v (3);
#pragma acc serial
  v.pop_back ();
  return 0;
}
