/* Reading directives before GCC's parsers do.  */

#ifndef ACCPLUGIN_GCC_REWRITE_REWRITE_H
#define ACCPLUGIN_GCC_REWRITE_REWRITE_H

#include "gcc/compat.h"

/* Called once, from plugin_init.  */
void register_rewriter (const char *plugin_name, bool warn_nonstandard);

/* Whether to warn of what other compilers accept, but OpenACC does not.  */
bool warns_nonstandard ();

/* Its parts: for C and C++, and for Fortran.  */
void rewrite_pragmas (const char *plugin_name);
void rewrite_fortran ();

#endif
