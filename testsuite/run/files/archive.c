/* Device functions and data in a static archive.
   { dg-archive aux/library.c } */

#include "aux/caller.h"

int
main (void)
{
  call_library (2);
  call_library (-2);
  return 0;
}
