/* The lowering of hiCUDA.  */

#ifndef ACCPLUGIN_GCC_HICUDA_LOWER_H
#define ACCPLUGIN_GCC_HICUDA_LOWER_H

#include "gcc/compat.h"

/* Replace the hiCUDA directives in BODY, that of the current function, by
   calls of libaccrt and by OpenACC constructs that hold markers.  */
void lower_hicuda (tree &body);

#endif
