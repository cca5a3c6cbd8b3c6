/* What gfortran makes of array syntax, put in a form that suits a device.  */

#ifndef ACCPLUGIN_GCC_LOWER_ARRAY_SYNTAX_H
#define ACCPLUGIN_GCC_LOWER_ARRAY_SYNTAX_H

#include "gcc/lower/directive.h"

/* BODY is that of a compute construct with the clauses D.  */
void simplify_array_syntax (tree body, const directive &d);

#endif
