/* Reductions on what is not a scalar variable.  */

#ifndef ACCPLUGIN_GCC_NOTES_REDUCTIONS_H
#define ACCPLUGIN_GCC_NOTES_REDUCTIONS_H

#include "gcc/notes/section.h"

/* A reduction of each scalar in an array, a structure or a part of one.  */
struct aggregate_reduction
{
  subarray what; /* Its bounds have been evaluated.  */
  tree_code op;

  /* Its updates have been made atomic, and need nothing more.  */
  bool in_place;
};

/* Whether OP applies to every scalar of S; if not, say why.  */
bool check_reduction_type (const subarray &s, tree_code op);

/* If it suits R, make the updates in CODE atomic, and return true.  CODE still
   has its notes.  */
bool reduce_in_place (tree &code, const aggregate_reduction &r);

/* Who else may update the original when a loop's result is ready.  */
enum class rivals
{
  none,
  gangs, /* Every gang, as the region ends.  */
  unknown
};

/* Make the directive LOOP carry out R.  Return the code that has it.  */
tree reduce_in_loop (tree loop, const aggregate_reduction &r, rivals others);

/* Make BODY, of a compute construct, carry out R.  */
void reduce_in_region (tree &body, const aggregate_reduction &r);

tree build_reduction_clause (location_t loc, tree_code op, tree var);

#endif
