/* Reading the notes for 'private', 'firstprivate', 'reduction' and
   'use_device'.  */

#include "gcc/notes/variables.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/uses.h"
#include "gcc/notes/accesses.h"
#include "gcc/notes/maps.h"

namespace
{

tree_code
operator_code (unsigned op)
{
  /* In the order of acc_operator.  */
  static const tree_code codes[]
      = { PLUS_EXPR,       MULT_EXPR,    MAX_EXPR,     MIN_EXPR,
          BIT_AND_EXPR,    BIT_IOR_EXPR, BIT_XOR_EXPR, TRUTH_ANDIF_EXPR,
          TRUTH_ORIF_EXPR, EQ_EXPR,      NE_EXPR };
  return codes[op];
}

/* If S is a scalar variable, that variable as GCC's clauses name it.  */

tree
scalar_variable (const subarray &s)
{
  designator name = designator::of (s.base);
  if (!s.whole || !name.root || !name.fields.empty ()
      || !is_scalar_type (TREE_TYPE (s.first)))
    return NULL_TREE;
  return is_scalar_type (TREE_TYPE (reduction_object (name.root))) ? name.root
                                                                   : NULL_TREE;
}

bool
is_one_block (const subarray &s)
{
  for (const section_axis &axis : s.shape.axes)
    if (axis.kind == ACCRT_ROWS)
      {
        sorry_at (s.loc, "a private copy of %qs, whose rows lie apart",
                  s.text ().c_str ());
        return false;
      }
  return true;
}

/* A callee would find the original through the descriptor.  */

bool
keeps_descriptor (tree construct, const subarray &s)
{
  tree descriptor = descriptor_with_data (s.base);
  tree root = designator::of (s.base).root;
  if (!descriptor || !(uses_of (OMP_BODY (construct), root) & USE_ESCAPE))
    return true;
  sorry_at (s.loc, "passing all of %qs to a procedure during its reduction",
            s.text ().c_str ());
  return false;
}

bool
has_data_clause (tree construct, const subarray &s)
{
  designator name = designator::of (s.base);
  for (const data_item &item : read_directive (construct).data)
    if (item.name == name)
      return true;
  return false;
}

void
read_scalar_reduction (tree construct, construct_notes &found, const note &n,
                       tree var)
{
  for (tree list : { clauses_slot (construct), found.scalar_reductions })
    for (tree c = list; c; c = OMP_CLAUSE_CHAIN (c))
      if (IN_RANGE (OMP_CLAUSE_CODE (c), OMP_CLAUSE_PRIVATE,
                    OMP_CLAUSE_REDUCTION)
          && OMP_CLAUSE_DECL (c) == var)
        return error_at (
            n.loc, "%qD is already private or in another reduction", var);
  found.scalar_reductions = chainon (
      found.scalar_reductions,
      build_reduction_clause (n.loc, operator_code (n.details), var));
}

void
read_reduction (tree construct, construct_notes &found, const note &n,
                subarray s, code_block &before)
{
  tree_code op = operator_code (n.details);
  if (is_array_parameter (s))
    widen_array_parameter (&s);
  if (!check_reduction_type (s, op))
    return;
  if (tree var = scalar_variable (s))
    return read_scalar_reduction (construct, found, n, var);
  if (!keeps_descriptor (construct, s))
    return;

  if (is_compute_construct (construct) && !has_data_clause (construct, s))
    add_clauses (construct, build_maps (n, s, ACC_COPY, 0));
  evaluate_bounds (before, &s);
  found.reductions.push_back ({ s, op, false });
}

/* Give CONSTRUCT a clause of KIND on MEMBER.  That goes by way of a variable,
   which any clause can name.  */

void
add_member_clause (tree construct, omp_clause_code kind, tree member,
                   code_block &before)
{
  tree type = TREE_TYPE (member);
  bool by_address = AGGREGATE_TYPE_P (type) && !is_descriptor (type);
  tree var = before.save (by_address ? address_of (member) : member);
  substitute (OMP_BODY (construct), [&] (tree t) -> tree {
    if (!REFERENCE_CLASS_P (t) || !same_object (t, member))
      return NULL_TREE;
    return by_address ? build_target (var) : var;
  });
  add_clauses (construct, new_clause (before.location (), kind, var));
}

void
read_use_device (tree construct, const subarray &s, code_block &before)
{
  tree descriptor = descriptor_with_data (s.base);
  tree root = designator::of (s.base).root;
  if (root && (s.base == root || same_object (s.base, object_of (root))))
    add_clauses (construct,
                 new_clause (s.loc, OMP_CLAUSE_USE_DEVICE_PTR, root));
  else
    add_member_clause (construct, OMP_CLAUSE_USE_DEVICE_PTR,
                       descriptor ? descriptor : s.base, before);
}

void
read_private (tree construct, construct_notes &found, const note &n,
              subarray s, code_block &before)
{
  if (!s.size)
    return error_at (s.loc, "cannot tell the size of %qs; give its bounds",
                     s.text ().c_str ());
  if (TREE_ADDRESSABLE (s.element_type ()))
    return sorry_at (s.loc,
                     "a private copy of part of %qs, whose type has a "
                     "copy constructor or destructor",
                     s.text ().c_str ());
  if (n.id == ACC_FIRSTPRIVATE && s.whole
      && !AGGREGATE_TYPE_P (TREE_TYPE (s.base)))
    return add_member_clause (construct, OMP_CLAUSE_FIRSTPRIVATE, s.base,
                              before);

  if (n.id == ACC_FIRSTPRIVATE)
    {
      s.shape = {};
      add_clauses (construct, build_maps (n, s, ACC_FIRSTPRIVATE, 0));
    }
  evaluate_bounds (before, &s);
  (n.id == ACC_PRIVATE ? found.privates : found.firstprivates).push_back (s);
}

}

construct_notes
read_own_variables (tree construct, const directive_notes &notes,
                    code_block &before)
{
  construct_notes found;
  found.all = &notes;
  for (const note &n : notes.clauses)
    {
      subarray s;
      if (n.id < ACC_USE_DEVICE || n.id > ACC_REDUCTION
          || !read_section (n, &s)
          || (n.id != ACC_USE_DEVICE && !is_one_block (s)))
        continue;
      if (n.id == ACC_USE_DEVICE)
        read_use_device (construct, s, before);
      else if (n.id == ACC_REDUCTION)
        read_reduction (construct, found, n, s, before);
      else
        read_private (construct, found, n, s, before);
    }
  return found;
}
