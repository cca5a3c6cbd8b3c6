/* Loops whose heads GCC takes apart only for OpenMP.  */

#ifndef ACCPLUGIN_GCC_NOTES_HEADS_H
#define ACCPLUGIN_GCC_NOTES_HEADS_H

#include "gcc/notes/note.h"

/* If the directive LOOP is on a stand-in, make it the user's loop.  Return the
   code that has it.  */
tree adopt_real_loop (tree loop);

/* Free the iterations of the directive LOOP from one another, if it has C++
   iterators.  */
void separate_iterators (tree loop);

#endif
