/* Nests in which several loops name the same level.  */

#ifndef ACCPLUGIN_GCC_NOTES_LEVELS_H
#define ACCPLUGIN_GCC_NOTES_LEVELS_H

#include "gcc/notes/note.h"

/* If the directive LOOP shares a level with one of the loops AROUND it in a
   way that has a meaning, take clauses away until it does not.  */
void reconcile_levels (tree loop, const std::vector<tree> &around,
                       bool in_kernels);

#endif
