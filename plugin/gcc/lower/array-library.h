/* The array functions of libgfortran, as loops for device code.  Being plain
   code, they are optimised and made parallel like the user's.  */

#ifndef ACCPLUGIN_GCC_LOWER_ARRAY_LIBRARY_H
#define ACCPLUGIN_GCC_LOWER_ARRAY_LIBRARY_H

#include "gcc/lower/array-value.h"

/* Give each such call in BODY an alternative for the device.  */
void expand_array_library (tree &body);

/* If the function NAME, without its prefix, reduces an array, add to BLOCK
   what it does with ARGS and return true (array-reductions.cc).  */
bool expand_array_reduction (code_block &block, const std::string &name,
                             const std::vector<tree> &args);

#endif
