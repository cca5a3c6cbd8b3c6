/* Turning notes into GCC's clauses, and into calls of the runtime.  */

#ifndef ACCPLUGIN_GCC_NOTES_CLAUSES_H
#define ACCPLUGIN_GCC_NOTES_CLAUSES_H

#include "gcc/notes/section.h"

/* Give DIRECTIVE the clauses for those of NOTES that are about data and
   queues.  What must run before it goes into BEFORE.  */
void add_data_clauses (tree directive, const directive_notes &notes,
                       code_block &before);

/* Give LOOP the sizes of its levels.  IN_PARALLEL says that it is in a
   construct where OpenACC allows none.  */
void add_loop_clauses (tree loop, const directive_notes &notes,
                       bool in_parallel);

/* The statement for NOTES, which stand alone.  */
tree build_standalone (const directive_notes &notes);

#endif
