/* Turning notes into GCC's clauses.  */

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

/* Make QUEUE, or if that is null the host, wait as the ACC_WAIT_DEVICE N asks.
 */
void wait_on_device (code_block &block, const note &n, tree queue);

#endif
