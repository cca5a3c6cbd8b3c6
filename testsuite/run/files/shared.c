/* Device functions and data in a shared library.
   { dg-shared-library aux/library.c } */

#include "aux/caller.h"

int
main (void)
{
  call_library (3);
  call_library (-3);
  return 0;
}
