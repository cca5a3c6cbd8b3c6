/* How a region's function gets at the variables from outside it.  */

#ifndef ACCPLUGIN_GCC_LOWER_CAPTURE_H
#define ACCPLUGIN_GCC_LOWER_CAPTURE_H

#include "gcc/lower/rules.h"

/* BODY, of the current function, with all that it takes from the host coming
   from R's words.  */
tree capture (tree body, const region_state &r);

#endif
