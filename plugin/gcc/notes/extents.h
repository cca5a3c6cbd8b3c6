/* How much of a C pointer's target a compute construct uses.  */

#ifndef ACCPLUGIN_GCC_NOTES_EXTENTS_H
#define ACCPLUGIN_GCC_NOTES_EXTENTS_H

#include "gcc/notes/section.h"

/* Make S, a whole pointer, the part of its target that REGION uses.  Return
   false if that does not follow from the loops.  */
bool infer_extent (tree region, subarray *s);

/* Let REGION copy that part for each pointer that no clause names, here or in
   MAPPED, should it turn out to have no device copy.  */
void add_inferred_extents (tree region, const std::vector<designator> &mapped);

#endif
