/* Applying notes to the construct that they belong to.  */

#ifndef ACCPLUGIN_GCC_NOTES_CONSTRUCT_H
#define ACCPLUGIN_GCC_NOTES_CONSTRUCT_H

#include "gcc/notes/variables.h"

/* What is around a statement.  */
struct surroundings
{
  tree region = NULL_TREE; /* The compute construct.  */
  std::vector<tree> loops;
  bool in_shared_loop = false; /* A loop that is not sequential.  */

  /* The variables of which each gang has its own.  */
  std::set<tree> privates;
  std::vector<aggregate_reduction> reductions;

  /* Of the data constructs: the nearest 'default', and all that they name.  */
  tree default_clause = NULL_TREE;
  std::vector<designator> mapped;

  /* The notes of a combined construct whose loop is still to come.  */
  construct_notes *for_loop = nullptr;
};

/* Apply NOTES, which may be empty, to CONSTRUCT and those inside it.  */
void apply_to_construct (tree &construct, const directive_notes &notes,
                         const surroundings &around);

/* Apply the notes in CODE (apply.cc).  */
void apply_notes_within (tree &code, const surroundings &around);

#endif
