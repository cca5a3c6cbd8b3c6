/* Applying notes to the construct that they belong to.

   What is inside a construct is done first, so the copies that it makes are
   made from the copies of the constructs around it.  */

#include "gcc/notes/construct.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/loops.h"
#include "gcc/lower/uses.h"
#include "gcc/notes/accesses.h"
#include "gcc/notes/clauses.h"
#include "gcc/notes/extents.h"
#include "gcc/notes/heads.h"
#include "gcc/notes/levels.h"

#include "omp-general.h"

/* The notes that give a loop or a region variables of its own.  */
struct construct_notes
{
  const directive_notes *all = nullptr;
  std::vector<subarray> privates, firstprivates;
  std::vector<aggregate_reduction> reductions;
  tree scalar_reductions = NULL_TREE;
};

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
    if (!REFERENCE_CLASS_P (t) || !same_lvalue (t, member))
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
  if (root && (s.base == root || same_lvalue (s.base, object_of (root))))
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

const aggregate_reduction *
reduction_on (const std::vector<aggregate_reduction> &reductions,
              const subarray &s)
{
  for (const aggregate_reduction &r : reductions)
    if (same_lvalue (r.what.base, s.base))
      return &r;
  return nullptr;
}

/* Record in INSIDE that the variables of D and OWN are no longer those of the
   reductions around.  */

void
hide_privates (surroundings &inside, const directive &d,
               const construct_notes &own)
{
  std::set<tree> hidden;
  for (const auto *items : { &d.privates, &d.firstprivates })
    for (const private_item &item : *items)
      if (!POINTER_TYPE_P (TREE_TYPE (object_of (item.var))))
        hidden.insert (user_variable (item.var));
  for (const auto *sections : { &own.privates, &own.firstprivates })
    for (const subarray &s : *sections)
      hidden.insert (designator::of (s.base).root);

  inside.privates.insert (hidden.begin (), hidden.end ());
  auto &all = inside.reductions;
  all.erase (std::remove_if (all.begin (), all.end (),
                             [&] (const aggregate_reduction &r) {
                               return hidden.count (
                                   designator::of (r.what.base).root);
                             }),
             all.end ());
}

/* Start REDUCTIONS on BODY, and add them to INSIDE.  Keep those that need a
   copy.  */

void
start_reductions (std::vector<aggregate_reduction> &reductions, tree &body,
                  surroundings &inside)
{
  std::vector<aggregate_reduction> with_copy;
  for (aggregate_reduction r : reductions)
    {
      const aggregate_reduction *outer
          = reduction_on (inside.reductions, r.what);
      r.in_place = (outer && outer->in_place) || reduce_in_place (body, r);
      if (!r.in_place && mentions_base (body, r.what))
        with_copy.push_back (r);
      inside.reductions.insert (inside.reductions.begin (), r);
    }
  reductions = with_copy;
}

rivals
rivals_for (const directive &d, const subarray &s, const surroundings &around)
{
  tree root = designator::of (s.base).root;
  if (!around.region || TREE_CODE (around.region) != OACC_PARALLEL
      || around.in_shared_loop || !may_use_gangs (d)
      || around.privates.count (root) || reduction_on (around.reductions, s))
    return rivals::none;
  if (!declared_within (OMP_BODY (around.region)).count (root))
    return rivals::gangs;
  return DECL_P (outermost_object (s.first)) ? rivals::none : rivals::unknown;
}

void
apply_to_loop (tree &code, construct_notes own, const surroundings &around)
{
  tree loop = code;
  add_clauses (loop, own.scalar_reductions);
  bool in_parallel
      = around.region && TREE_CODE (around.region) != OACC_KERNELS;
  add_loop_clauses (loop, *own.all, in_parallel);
  code = adopt_real_loop (loop);
  separate_iterators (loop);
  reconcile_levels (loop, around.loops, !in_parallel && around.region);

  directive d = read_directive (loop);
  surroundings inside = around;
  inside.for_loop = nullptr;
  inside.loops.push_back (loop);
  inside.in_shared_loop |= !d.seq;
  hide_privates (inside, d, own);

  /* A loop that updates the variable of a reduction around it takes part.  */
  for (const aggregate_reduction &outer : inside.reductions)
    if (!reduction_on (own.reductions, outer.what))
      own.reductions.push_back (outer);
  if (d.seq || (around.region && TREE_CODE (around.region) == OACC_SERIAL))
    own.reductions.clear ();

  tree &body = OMP_FOR_BODY (loop);
  start_reductions (own.reductions, body, inside);
  apply_notes_within (body, inside);

  for (const subarray &s : own.privates)
    privatise_section (d.seq ? code : body, s, false);
  for (const aggregate_reduction &r : own.reductions)
    {
      tree *slot = find_slot (code, [loop] (tree t) { return t == loop; });
      *slot = reduce_in_loop (loop, r, rivals_for (d, r.what, around));
    }
}

void
apply_to_region (tree region, construct_notes own, surroundings inside)
{
  if (inside.default_clause
      && !omp_find_clause (OMP_CLAUSES (region), OMP_CLAUSE_DEFAULT))
    {
      tree clause = copy_node (inside.default_clause);
      OMP_CLAUSE_CHAIN (clause) = NULL_TREE;
      add_clauses (region, clause);
    }
  add_inferred_extents (region, inside.mapped);

  /* Of a combined construct, the loop gets all but the 'firstprivate'.  */
  construct_notes for_loop;
  if (own.all->id >= ACC_PARALLEL_LOOP)
    {
      std::swap (for_loop, own);
      std::swap (for_loop.firstprivates, own.firstprivates);
      inside.for_loop = &for_loop;
      for (tree c = for_loop.scalar_reductions;
           c && TREE_CODE (region) != OACC_KERNELS; c = OMP_CLAUSE_CHAIN (c))
        add_clauses (region,
                     build_reduction_clause (OMP_CLAUSE_LOCATION (c),
                                             OMP_CLAUSE_REDUCTION_CODE (c),
                                             OMP_CLAUSE_DECL (c)));
    }
  add_clauses (region, own.scalar_reductions);
  inside.region = region;
  hide_privates (inside, read_directive (region), own);
  if (TREE_CODE (region) == OACC_SERIAL)
    own.reductions.clear ();

  tree &body = OMP_BODY (region);
  start_reductions (own.reductions, body, inside);
  apply_notes_within (body, inside);
  for (const aggregate_reduction &r : own.reductions)
    reduce_in_region (body, r);
  for (const subarray &s : own.privates)
    privatise_section (body, s, false);
  for (const subarray &s : own.firstprivates)
    privatise_section (body, s, true);
}

void
apply_to_data (tree construct, surroundings inside)
{
  if (tree c = omp_find_clause (clauses_slot (construct), OMP_CLAUSE_DEFAULT))
    inside.default_clause = c;
  for (const data_item &item : read_directive (construct).data)
    inside.mapped.push_back (item.name);
  apply_notes_within (OMP_BODY (construct), inside);
}

}

void
apply_to_construct (tree &construct, const directive_notes &notes,
                    const surroundings &around)
{
  if (TREE_CODE (construct) == OACC_LOOP && around.for_loop)
    return apply_to_loop (construct, *around.for_loop, around);

  code_block block (EXPR_LOC_OR_LOC (construct, notes.loc));
  add_data_clauses (construct, notes, block);
  construct_notes own = read_own_variables (construct, notes, block);
  if (TREE_CODE (construct) == OACC_LOOP)
    apply_to_loop (construct, own, around);
  else if (is_compute_construct (construct))
    apply_to_region (construct, own, around);
  else if (body_of (construct))
    apply_to_data (construct, around);

  if (!block.empty ())
    {
      block.append (construct);
      construct = block.finish ();
    }
}
