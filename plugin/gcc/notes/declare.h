/* The 'declare' directive in C++, where the rewriter cannot tell whether it
   stands in a function.  */

#ifndef ACCPLUGIN_GCC_NOTES_DECLARE_H
#define ACCPLUGIN_GCC_NOTES_DECLARE_H

#include "gcc/notes/note.h"

/* Called once, from plugin_init.  */
void register_declare_attribute (const char *plugin_name);

/* The statement for NOTES, of a 'declare' outside functions.  It runs as the
   program starts.  */
tree build_global_declare (directive_notes notes);

#endif
