/* Variables whose values no 'kernels' construct need hand back.  */

#ifndef ACCPLUGIN_GCC_LOWER_SCRATCH_H
#define ACCPLUGIN_GCC_LOWER_SCRATCH_H

#include "gcc/lower/trees.h"

/* Of the local scalars that the 'kernels' constructs of the current function's
   BODY assign, those that are always assigned again before they are read.  */
std::set<tree> find_scratch_variables (tree body);

#endif
