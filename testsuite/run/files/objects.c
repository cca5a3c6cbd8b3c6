/* Device functions and data in another object.
   { dg-additional-sources aux/library.c } { dg-also-c++ } */

#include "aux/caller.h"

int
main (void)
{
  call_library (1);
  call_library (-1);
  return 0;
}
