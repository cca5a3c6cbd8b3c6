/* Nests in which several loops name the same level.  */

#include "gcc/notes/levels.h"

#include "gcc/lower/clauses.h"
#include "gcc/rewrite/rewrite.h"

static void
remove_kinds (tree loop, const std::set<omp_clause_code> &codes)
{
  remove_clauses (loop,
                  [&] (tree c) { return codes.count (OMP_CLAUSE_CODE (c)); });
}

/* The gangs form one row, which the outer loop has already shared out.  The
   inner loop's iterations may rely on variables of their gang, so they only go
   to its threads if the loop asks for that or it is found to be safe.  */

static void
keep_within_gang (tree loop, const directive &d)
{
  remove_kinds (loop, { OMP_CLAUSE_GANG });
  if (d.levels != IR_GANG)
    return;
  remove_kinds (loop, { OMP_CLAUSE_INDEPENDENT, OMP_CLAUSE_AUTO });
  add_clauses (loop, new_clause (d.loc, OMP_CLAUSE_AUTO));
}

static bool
has_size (const directive &d)
{
  return d.size[0] || d.size[1] || d.size[2];
}

void
reconcile_levels (tree loop, const std::vector<tree> &around, bool in_kernels)
{
  directive inner = read_directive (loop);
  bool reshaped = false;
  for (tree other : around)
    {
      directive outer = read_directive (other);
      if (inner.levels & outer.levels & IR_GANG
          && outer.gang_dim > std::max (inner.gang_dim, 1U))
        return keep_within_gang (loop, inner);

      /* Other compilers take 'gang vector' on two loops for a grid and blocks
         of two dimensions.  Left to itself, the schedule makes just that.  */
      if (inner.levels & outer.levels
          && (in_kernels || has_size (inner) || has_size (outer)))
        {
          for (tree t : { loop, other })
            remove_kinds (
                t, { OMP_CLAUSE_GANG, OMP_CLAUSE_WORKER, OMP_CLAUSE_VECTOR });
          reshaped = true;
        }
    }
  if (reshaped && warns_nonstandard ())
    warning_at (inner.loc, 0,
                "OpenACC allows each level on one loop of a nest, so the "
                "compiler chooses the levels of these loops");
}
