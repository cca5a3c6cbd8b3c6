/* Finding and redirecting what code does with a section's base.  */

#ifndef ACCPLUGIN_GCC_NOTES_ACCESSES_H
#define ACCPLUGIN_GCC_NOTES_ACCESSES_H

#include "gcc/notes/section.h"

bool mentions_base (tree code, const subarray &s);

/* Whether T is a scalar in the object that S lies in.  */
bool is_access (tree t, const subarray &s);

/* Whether CODE does anything with S's base but read scalars through it.  */
bool may_write (tree code, const subarray &s);

bool is_assignment (tree t);

/* Make S's offset and size constants, or variables that BLOCK sets.  */
void evaluate_bounds (code_block &block, subarray *s);

/* Give BLOCK storage for a copy of S, and make CODE use it.  Unless the
   program promises to stay WITHIN S, the other elements are still reached.
   Return the address of the storage.  */
tree redirect_to_copy (code_block &block, tree &code, const subarray &s,
                       bool within);

/* Give CODE a copy of S, which starts with its value if COPIED.  */
void privatise_section (tree &code, const subarray &s, bool copied);

#endif
