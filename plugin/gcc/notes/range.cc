/* Range-based 'for' under a 'loop' directive.  The rewriter has GCC take it
   apart as an OpenMP loop, inside a loop of one iteration that has the
   directive's clauses.  */

#include "gcc/notes/range.h"

tree
adopt_range_loop (tree loop)
{
  tree index = TREE_OPERAND (TREE_VEC_ELT (OMP_FOR_INIT (loop), 0), 0);
  if (!DECL_P (index) || !has_name (index, ACC_RANGE_INDEX))
    return loop;

  tree code = OMP_FOR_BODY (loop);
  bool adopted = false;
  walk_code (code, [&] (tree &t) {
    if (adopted || TREE_CODE (t) != OMP_FOR)
      return !adopted;
    tree clauses = OMP_FOR_CLAUSES (loop);
    for (int i = 0; i < TREE_OPERAND_LENGTH (t); i++)
      TREE_OPERAND (loop, i) = TREE_OPERAND (t, i);
    OMP_FOR_CLAUSES (loop) = clauses;
    t = loop;
    adopted = true;
    return false;
  });
  return code;
}
