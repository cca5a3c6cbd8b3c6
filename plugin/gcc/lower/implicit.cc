/* Private copies that no clause asks for.

   A scalar in no clause of a 'parallel' construct is private to each gang.  As
   long as it is in a register, each thread has its own.  Passing its address
   to a routine puts it in memory, where the gang's threads would share it.  If
   it is used in nothing but independent loops that do so, each iteration gets
   a copy.

   So it does of the index of a plain loop inside it, even if a data clause
   names that.  */

#include "gcc/lower/implicit.h"

#include "gcc/lower/atomic.h"
#include "gcc/lower/clauses.h"
#include "gcc/lower/scratch.h"
#include "gcc/report.h"
#include "gcc/rewrite/rewrite.h"

namespace
{

/* A variable, and the innermost independent loops that pass its address.  */
struct passed_scalar
{
  tree var;
  std::vector<tree> loops;
};

void
note_argument (tree argument, tree loop, std::vector<passed_scalar> &found)
{
  tree var = strip_conversions (argument);
  if (TREE_CODE (var) == ADDR_EXPR)
    var = TREE_OPERAND (var, 0);
  else if (!is_by_reference (var))
    return;
  if (!is_variable (var) || !is_scalar_type (TREE_TYPE (object_of (var))))
    return;

  auto known
      = std::find_if (found.begin (), found.end (),
                      [var] (passed_scalar &p) { return p.var == var; });
  if (known == found.end ())
    found.push_back ({ var, { loop } });
  else if (!std::count (known->loops.begin (), known->loops.end (), loop))
    known->loops.push_back (loop);
}

void
find_passed (tree code, tree loop, std::vector<passed_scalar> &found)
{
  walk_code (code, [&] (tree &t) {
    if (TREE_CODE (t) == CALL_EXPR && loop)
      for (int i = 0; i < call_expr_nargs (t); i++)
        note_argument (CALL_EXPR_ARG (t, i), loop, found);
    if (TREE_CODE (t) != OACC_LOOP)
      return true;
    directive d = read_directive (t);
    find_passed (OMP_FOR_BODY (t), d.seq || d.automatic ? loop : t, found);
    return false;
  });
}

/* Whether BODY has P's variable only in the bodies of P's loops, where nothing
   suggests that threads are meant to share it.  */

bool
is_confined (tree body, const passed_scalar &p, bool inside)
{
  bool confined = true;
  walk_code (body, [&] (tree &t) {
    if (t == p.var)
      confined &= inside;
    else if (is_atomic (t) || TREE_CODE (t) == OMP_CLAUSE)
      confined &= !mentions (t, p.var);
    else if (std::count (p.loops.begin (), p.loops.end (), t))
      for_each_operand (t, [&] (tree &op) {
        confined &= !inside && is_confined (op, p, op == OMP_FOR_BODY (t));
      });
    else
      return true;
    return false;
  });
  return confined;
}

bool
has_no_clause (tree var, const region_state &r)
{
  return !is_mapped_scalar (r, whole_variable (var)) && !is_temporary (var)
         && !TREE_READONLY (var);
}

void
add_clause (tree loop, omp_clause_code code, tree var)
{
  location_t loc = read_directive (loop).loc;
  tree clause = build_omp_clause (loc, code);
  OMP_CLAUSE_DECL (clause) = var;
  OMP_CLAUSE_CHAIN (clause) = OMP_FOR_CLAUSES (loop);
  OMP_FOR_CLAUSES (loop) = clause;
  remark (loc, "implicit private(" + designator::of (var).text () + ")");
}

/* The integer variable that T steps, as a loop does its index; or null.  */

tree
stepped_variable (tree t)
{
  tree_code code = TREE_CODE (t);
  if (code != MODIFY_EXPR
      && !IN_RANGE (code, PREDECREMENT_EXPR, POSTINCREMENT_EXPR))
    return NULL_TREE;
  tree var = TREE_OPERAND (t, 0),
       value = strip_conversions (TREE_OPERAND (t, 1));
  bool steps
      = code != MODIFY_EXPR
        || ((TREE_CODE (value) == PLUS_EXPR || TREE_CODE (value) == MINUS_EXPR)
            && mentions (value, var));
  return steps && is_variable (var) && INTEGRAL_TYPE_P (TREE_TYPE (var))
             ? var
             : NULL_TREE;
}

/* Make private the mapped indices of the plain loops in LOOP, but for those of
   the directives inside it.  */

void
privatise_indices (tree loop, const region_state &r)
{
  directive d = read_directive (loop);
  std::vector<tree> indices;
  walk_code (OMP_FOR_BODY (loop), [&] (tree &t) {
    tree var = stepped_variable (t);
    if (var && !std::count (indices.begin (), indices.end (), var))
      indices.push_back (var);
    return !is_atomic (t)
           && (TREE_CODE (t) != OACC_LOOP || read_directive (t).seq);
  });

  for (tree var : indices)
    if (is_visibly_mapped (r, whole_variable (var))
        && !find_item (d.privates, var) && !r.reductions.copied.count (var)
        && !reads_earlier_value (OMP_FOR_BODY (loop), var))
      {
        add_clause (loop, OMP_CLAUSE_PRIVATE, var);
        if (warns_nonstandard () && !lang_GNU_Fortran ())
          warning_at (d.loc, 0,
                      "%qD is in a data clause, but as the index of an inner "
                      "loop it is private",
                      var);
      }
}

}

void
add_implicit_privates (tree body, const region_state &r)
{
  if (r.d.construct != ACCRT_PARALLEL)
    return;

  std::vector<passed_scalar> found;
  find_passed (body, NULL_TREE, found);
  std::set<tree> inner = declared_within (body);
  for (const passed_scalar &p : found)
    if (!inner.count (p.var) && has_no_clause (p.var, r)
        && uses_of (body, p.var) & (USE_WRITE | USE_ESCAPE)
        && is_confined (body, p, false))
      for (tree loop : p.loops)
        add_clause (loop, OMP_CLAUSE_FIRSTPRIVATE, p.var);

  walk_code (body, [&] (tree &t) {
    if (TREE_CODE (t) == OACC_LOOP && !read_directive (t).seq)
      privatise_indices (t, r);
    return true;
  });
}
