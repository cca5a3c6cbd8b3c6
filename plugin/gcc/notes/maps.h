/* Making GCC's 'map' clauses for what a note names.  */

#ifndef ACCPLUGIN_GCC_NOTES_MAPS_H
#define ACCPLUGIN_GCC_NOTES_MAPS_H

#include "gcc/notes/section.h"

/* The 'map' clauses for S, which N names, as if N's clause were KIND.  */
tree build_maps (const note &n, const subarray &s, acc_clause_id kind,
                 unsigned flags);

/* The accrt_clause_flags for the acc_modifiers in MODIFIERS.  */
unsigned modifier_flags (unsigned modifiers);

/* Whether KIND is about a pointer, whatever bounds that was given.  */
bool is_on_pointer (acc_clause_id kind);

/* gfortran's clauses are the item, and then the array or the pointer that
   leads to it.  One for a descriptor may come before either: pass that.  */
tree skip_descriptor (tree map);

#endif
