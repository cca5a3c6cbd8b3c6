/* Lowering of the directives that only move data or wait.  */

#ifndef ACCPLUGIN_GCC_LOWER_DATA_H
#define ACCPLUGIN_GCC_LOWER_DATA_H

#include "gcc/lower/scope.h"

/* The code for STATEMENT, with the directives inside it lowered too.  */
tree lower_data_directive (tree statement, host_scope &scope);

/* The code for D, which has no body.  */
tree lower_executable_directive (const directive &d);

#endif
