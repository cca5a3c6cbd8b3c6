/* Device copies that would outlive their local variables.  */

#ifndef ACCPLUGIN_GCC_LOWER_LIFETIME_H
#define ACCPLUGIN_GCC_LOWER_LIFETIME_H

#include "gcc/compat.h"

/* Make each local variable that BODY may give a device copy, by 'enter data'
 * or a routine, lose it as its scope ends.  */
void end_copies_with_locals (tree &body);

#endif
