/* The notes that give a construct variables of its own.  */

#ifndef ACCPLUGIN_GCC_NOTES_VARIABLES_H
#define ACCPLUGIN_GCC_NOTES_VARIABLES_H

#include "gcc/notes/reductions.h"

struct construct_notes
{
  const directive_notes *all = nullptr;
  std::vector<subarray> privates, firstprivates;
  std::vector<aggregate_reduction> reductions;
  tree scalar_reductions = NULL_TREE;
};

/* Read them from NOTES.  Those that GCC's clauses can express go straight to
   CONSTRUCT.  What must run before it goes into BEFORE.  */
construct_notes read_own_variables (tree construct,
                                    const directive_notes &notes,
                                    code_block &before);

#endif
