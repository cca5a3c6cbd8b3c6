/* Calls in device code of procedures that use their host's variables.  */

#ifndef ACCPLUGIN_GCC_LOWER_CONTAINED_H
#define ACCPLUGIN_GCC_LOWER_CONTAINED_H

#include "gcc/compat.h"

/* Expand such calls in the compute constructs of FUNCTION, which is not
   nested, and of the functions nested in it.  None has been gimplified yet. */
void expand_contained_calls (tree function);

#endif
