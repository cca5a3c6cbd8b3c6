/* Private copies that no clause asks for.  */

#ifndef ACCPLUGIN_GCC_LOWER_IMPLICIT_H
#define ACCPLUGIN_GCC_LOWER_IMPLICIT_H

#include "gcc/lower/rules.h"

/* Add 'firstprivate' clauses to the loops of BODY, that of the construct R,
   for the scalars that their iterations would otherwise share.  */
void add_implicit_privates (tree body, const region_state &r);

#endif
