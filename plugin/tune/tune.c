/* Choosing the transformations of a nest.  */

#include "tune/tune.h"

bool
tune_band (struct version *v, struct band *band)
{
  (void) v;
  (void) band;
  return false;
}
