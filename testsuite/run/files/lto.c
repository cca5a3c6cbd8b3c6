/* Device functions and data in another object, under link-time optimisation.
   { dg-additional-sources aux/library.c } { dg-additional-options "-flto" } */

#include "aux/caller.h"

int
main (void)
{
  call_library (4);
  call_library (-4);
  return 0;
}
