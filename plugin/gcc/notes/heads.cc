/* Loops whose heads GCC takes apart only for OpenMP: those that are
   range-based, or test with '!='.  The rewriter makes such a loop an 'omp
   loop', inside a stand-in of one iteration that has the directive.  */

#include "gcc/notes/heads.h"

static bool
is_stand_in (tree loop)
{
  tree index = TREE_OPERAND (TREE_VEC_ELT (OMP_FOR_INIT (loop), 0), 0);
  return DECL_P (index) && has_prefix (index, ACC_STAND_IN_INDEX);
}

tree
adopt_real_loop (tree loop)
{
  if (!is_stand_in (loop))
    return loop;

  tree code = OMP_FOR_BODY (loop);
  tree *slot
      = find_slot (code, [] (tree t) { return TREE_CODE (t) == OMP_LOOP; });
  gcc_assert (slot);
  if (OMP_FOR_NON_RECTANGULAR (*slot))
    error_at (EXPR_LOCATION (loop),
              "the bounds of collapsed loops must not depend on one another");

  tree clauses = OMP_FOR_CLAUSES (loop);
  for (int i = 0; i < TREE_OPERAND_LENGTH (loop); i++)
    TREE_OPERAND (loop, i) = TREE_OPERAND (*slot, i);
  OMP_FOR_CLAUSES (loop) = clauses;
  *slot = loop;
  return code;
}

/* No constructor is at hand any more, and data clauses copy objects as bytes
   too.  */

static void
work_on_bytes_of (tree &code, tree var, location_t loc)
{
  code_block block (loc);
  tree copy = block.local (TREE_TYPE (var), var);
  if (AGGREGATE_TYPE_P (TREE_TYPE (var)))
    block.add (build_call_expr (builtin_decl_explicit (BUILT_IN_MEMCPY), 3,
                                address_of (copy), address_of (var),
                                DECL_SIZE_UNIT (var)));
  else
    block.assign (copy, var);
  rebind (code, var, copy);
  mark_addresses (code);
  block.append (code);
  code = block.finish ();
}

/* GCC counts with an integer, and starts each iteration by advancing the
   iterator from where the last one left it.  With copies of both, each
   advances it from the start instead.  */

void
separate_iterators (tree loop)
{
  tree originals = OMP_FOR_ORIG_DECLS (loop);
  for (int n = 0; originals && n < TREE_VEC_LENGTH (originals); n++)
    {
      tree pair = TREE_VEC_ELT (originals, n);
      if (!pair || TREE_CODE (pair) != TREE_LIST || !TREE_VALUE (pair))
        continue;
      tree iterator = TREE_PURPOSE (pair);
      remove_clauses (loop, [iterator] (tree c) {
        return OMP_CLAUSE_CODE (c) == OMP_CLAUSE_PRIVATE
               && OMP_CLAUSE_DECL (c) == iterator;
      });
      for (tree var : { iterator, TREE_VALUE (pair) })
        work_on_bytes_of (OMP_FOR_BODY (loop), var, EXPR_LOCATION (loop));
    }
}
