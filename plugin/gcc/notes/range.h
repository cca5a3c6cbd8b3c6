/* Range-based 'for' under a 'loop' directive.  */

#ifndef ACCPLUGIN_GCC_NOTES_RANGE_H
#define ACCPLUGIN_GCC_NOTES_RANGE_H

#include "gcc/notes/note.h"

/* If the directive LOOP stands in for a range-based 'for', make it that loop.
   Return the code that has it.  */
tree adopt_range_loop (tree loop);

#endif
