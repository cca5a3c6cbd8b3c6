/* The 'routine' directive as the rewriter writes it, and its 'bind'.  */

#ifndef ACCPLUGIN_GCC_NOTES_ROUTINE_H
#define ACCPLUGIN_GCC_NOTES_ROUTINE_H

#include "gcc/notes/note.h"

/* Called once, from plugin_init.  */
void register_routine_attribute (const char *plugin_name);

/* The operator() of VAR, as a lambda has; or null.  */
tree call_operator_of (tree var);

/* Record that on the device FUNCTION is the one called NAME: in the source, or
   if IS_SYMBOL for the linker.  */
void bind_routine (tree function, const std::string &name, bool is_symbol);

/* The same for a Fortran procedure, which has the note N.  */
void bind_current_function (const note &n);

/* In device code, make BODY, that of the current function, call what has been
   bound to that function or to those that it calls.  */
void apply_bindings (tree &body);

#endif
