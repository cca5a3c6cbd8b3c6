/* 'private', 'firstprivate' and 'reduction' on what is not a plain variable.

   A reduction is done in the first of three ways that suits it.

   1. If it has few scalars, each iteration works on a copy and then adds it to
      as many ordinary reductions.
   2. If the code only updates single elements, it does so atomically, in the
      original.  That costs the same however long the array is.
   3. Each iteration works on a copy, and adds it to the original
      atomically.  */

#include "gcc/notes/subarrays.h"

#include "gcc/device-code.h"
#include "gcc/lower/clauses.h"
#include "gcc/notes/accesses.h"

/* Each takes a register or two, and a step in every iteration.  */
static const size_t max_accumulators = 16;

void
privatise_section (tree &code, const subarray &s, bool copied)
{
  if (copied ? !may_write (code, s) : !mentions_base (code, s))
    return;
  code_block block (s.loc);
  tree copy = redirect_to_copy (block, code, s, true);
  if (copied)
    block.add (
        build_call_expr (builtin_decl_explicit (BUILT_IN_MEMCPY), 3, copy,
                         fold_build_pointer_plus (s.origin (), s.offset),
                         fold_convert (size_type_node, s.size)));
  block.append (code);
  code = block.finish ();
}

namespace
{

std::vector<tree>
fields_of (tree type)
{
  std::vector<tree> fields;
  for (tree f = TYPE_FIELDS (type); f; f = DECL_CHAIN (f))
    if (TREE_CODE (f) == FIELD_DECL
        && !(DECL_SIZE (f) && integer_zerop (DECL_SIZE (f))))
      fields.push_back (f);
  return fields;
}

/* Whether TEST holds for the type of every scalar in TYPE.  */

bool
all_scalars (tree type, const std::function<bool (tree)> &test)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return int_size_in_bytes (type) >= 0
           && all_scalars (TREE_TYPE (type), test);
  if (TREE_CODE (type) != RECORD_TYPE)
    return test (type);
  std::vector<tree> fields = fields_of (type);
  return std::all_of (fields.begin (), fields.end (), [&] (tree field) {
    return !DECL_BIT_FIELD (field) && all_scalars (TREE_TYPE (field), test);
  });
}

bool
operator_fits (tree_code op, tree type)
{
  bool is_logical_op = op == TRUTH_ANDIF_EXPR || op == TRUTH_ORIF_EXPR
                       || op == EQ_EXPR || op == NE_EXPR;
  if (!is_scalar_type (type)
      || (lang_GNU_Fortran ()
          && (is_logical_op != (TREE_CODE (type) == BOOLEAN_TYPE)
              || (TREE_CODE (type) == INTEGER_TYPE && TYPE_STRING_FLAG (type)
                  && TYPE_UNSIGNED (type)))))
    return false;
  if (op == BIT_AND_EXPR || op == BIT_IOR_EXPR || op == BIT_XOR_EXPR)
    return INTEGRAL_TYPE_P (type);
  return (op != MIN_EXPR && op != MAX_EXPR)
         || TREE_CODE (type) != COMPLEX_TYPE;
}

/* Is called with the corresponding scalars of the copy and the original.  */
using scalar_action = std::function<void (code_block &, tree, tree)>;

/* Walks over the scalars of a section: one by one, or in loops.  */
class scalar_walk
{
public:
  scalar_walk (const subarray &s, bool unrolled, scalar_action action)
      : m_section (s), m_unrolled (unrolled), m_action (std::move (action))
  {
  }

  void run (code_block &block, tree copy) const;

private:
  void elements (code_block &block, tree type, tree size, tree copy,
                 tree original) const;
  void object (code_block &block, tree copy, tree original) const;

  const subarray &m_section;
  bool m_unrolled;
  scalar_action m_action;
};

void
scalar_walk::run (code_block &block, tree copy) const
{
  elements (block, m_section.element_type (), m_section.size, copy,
            fold_build_pointer_plus (m_section.origin (), m_section.offset));
}

/* COPY and ORIGINAL point to SIZE bytes of objects of TYPE.  */

void
scalar_walk::elements (code_block &block, tree type, tree size, tree copy,
                       tree original) const
{
  auto visit = [&] (code_block &into, tree offset) {
    auto at = [&] (tree start) {
      return refresh (build_target (fold_build_pointer_plus (
          fold_convert (build_pointer_type (type), start), offset)));
    };
    object (into, at (copy), at (original));
  };
  tree unit = TYPE_SIZE_UNIT (type);
  if (m_unrolled)
    {
      for (size_t at = 0; at < tree_to_uhwi (size); at += tree_to_uhwi (unit))
        visit (block, size_int (at));
      return;
    }

  tree offset = block.local (sizetype);
  block.assign (offset, size_zero_node);
  code_block step (m_section.loc);
  step.add (build1 (EXIT_EXPR, void_type_node,
                    build2 (GE_EXPR, boolean_type_node, offset, size)));
  visit (step, offset);
  step.assign (offset, size_binop (PLUS_EXPR, offset, unit));
  block.append (build1 (LOOP_EXPR, void_type_node, step.finish ()));
}

void
scalar_walk::object (code_block &block, tree copy, tree original) const
{
  tree type = TREE_TYPE (copy);
  if (TREE_CODE (type) == ARRAY_TYPE)
    elements (block, strip_array_types (type), TYPE_SIZE_UNIT (type),
              address_of (copy), address_of (original));
  else if (TREE_CODE (type) == RECORD_TYPE)
    for (tree field : fields_of (type))
      object (block, build_member (copy, field),
              build_member (original, field));
  else
    m_action (block, copy, original);
}

bool
is_small (const subarray &s)
{
  const size_t widest_scalar = 32;
  if (!tree_fits_uhwi_p (s.size)
      || tree_to_uhwi (s.size) > max_accumulators * widest_scalar)
    return false;
  size_t count = 0;
  code_block unused (s.loc);
  scalar_walk (s, true, [&] (code_block &, tree, tree) {
    count++;
  }).run (unused, null_pointer_node);
  return count <= max_accumulators;
}

tree
scalar_type (tree object)
{
  return TYPE_MAIN_VARIANT (TREE_TYPE (object));
}

tree
identity (tree_code op, tree object)
{
  tree type = scalar_type (object);
  return build_reduction_identity (reduce_op (op, type), type);
}

tree
combined (location_t loc, tree_code op, tree a, tree b)
{
  return build_reduction_step (loc, reduce_op (op, scalar_type (a)), a, b);
}

/* OBJECT = UPDATE (OBJECT), atomically.  It yields the new or old value.  */

tree
build_atomic_update (location_t loc, tree object, tree_code form,
                     const std::function<tree (tree)> &update)
{
  tree address = save_expr (address_of (unshare_expr (object)));
  tree value
      = fold_convert (scalar_type (object), update (build_target (address)));
  tree atomic = build2_loc (loc, form, scalar_type (object), address, value);
  TREE_SIDE_EFFECTS (atomic) = 1;
  return atomic;
}

void
combine_atomically (code_block &block, tree_code op, tree original, tree value)
{
  location_t loc = block.location ();
  tree type = scalar_type (value);
  if (TREE_CODE (type) == COMPLEX_TYPE && op == PLUS_EXPR)
    {
      for (tree_code part : { REALPART_EXPR, IMAGPART_EXPR })
        combine_atomically (block, op,
                            build1 (part, TREE_TYPE (type), original),
                            build1 (part, TREE_TYPE (type), value));
      return;
    }

  /* Most elements of a copy are often untouched.  */
  value = block.save (value);
  block.append (build_if (
      build2 (NE_EXPR, boolean_type_node, value, identity (op, value)),
      build_atomic_update (
          loc, original, OMP_ATOMIC_CAPTURE_NEW,
          [&] (tree old) { return combined (loc, op, old, value); })));
}

/* Give CODE a copy of R's section that starts with the identity, and apply
   FINISH to its scalars afterwards.  */

void
work_on_copy (tree &code, const aggregate_reduction &r, bool unrolled,
              const scalar_action &finish)
{
  code_block block (r.what.loc);
  tree copy = redirect_to_copy (block, code, r.what, false);
  scalar_walk (r.what, unrolled, [&] (code_block &b, tree scalar, tree) {
    b.assign (scalar, identity (r.op, scalar));
  }).run (block, copy);
  block.append (code);
  scalar_walk (r.what, unrolled, finish).run (block, copy);
  code = block.finish ();
}

void
contribute (code_block &block, tree_code op, tree original, tree value,
            rivals others)
{
  location_t loc = block.location ();
  if (others == rivals::none)
    block.assign (original, combined (loc, op, original, value));
  else if (others == rivals::gangs)
    append_with_temporaries (
        block, build_reduce_into (loc, reduce_op (op, scalar_type (value)),
                                  address_of (unshare_expr (original)),
                                  unshare_expr (value)));
  else
    combine_atomically (block, op, original, value);
}

void
reduce_with_atomics (tree &code, const aggregate_reduction &r)
{
  work_on_copy (code, r, false, [&] (code_block &b, tree copy, tree original) {
    combine_atomically (b, r.op, original, copy);
  });
}

/* Whether T is 'X = f (X)' or 'X++', on an element X of S that is small enough
   to be atomic, with no other mention of S.  */

bool
is_update (tree t, const subarray &s)
{
  if (!is_assignment (t) || !is_access (TREE_OPERAND (t, 0), s))
    return false;
  tree element = TREE_OPERAND (t, 0);
  if (int_size_in_bytes (TREE_TYPE (element)) > (int) sizeof (uint64_t))
    return false;

  bool is_step = TREE_CODE (t) != MODIFY_EXPR && TREE_CODE (t) != INIT_EXPR;
  tree rest = unshare_expr (TREE_OPERAND (t, 1));
  bool reads_element = false;
  walk_code (rest, [&] (tree &part) {
    if (!is_access (part, s) || !same_lvalue (part, element))
      return TREE_CODE (part) != SAVE_EXPR;
    reads_element = true;
    part = integer_zero_node;
    return false;
  });
  return (is_step || reads_element) && !mentions_base (rest, s);
}

tree
atomic_form (tree update)
{
  tree_code code = TREE_CODE (update);
  tree element = TREE_OPERAND (update, 0);
  tree operand = TREE_OPERAND (update, 1);
  bool yields_old = code == POSTINCREMENT_EXPR || code == POSTDECREMENT_EXPR;
  bool subtracts = code == PREDECREMENT_EXPR || code == POSTDECREMENT_EXPR;
  return build_atomic_update (
      EXPR_LOC_OR_LOC (update, input_location), element,
      yields_old ? OMP_ATOMIC_CAPTURE_OLD : OMP_ATOMIC_CAPTURE_NEW,
      [&] (tree old) {
        if (code != MODIFY_EXPR && code != INIT_EXPR)
          return build2 (subtracts ? MINUS_EXPR : PLUS_EXPR, TREE_TYPE (old),
                         old, fold_convert (TREE_TYPE (old), operand));
        substitute (operand, [&] (tree t) {
          return REFERENCE_CLASS_P (t) && same_lvalue (t, element) ? old
                                                                   : NULL_TREE;
        });
        return operand;
      });
}

}

bool
check_reduction_type (const subarray &s, tree_code op)
{
  if (!s.size)
    error_at (s.loc, "cannot tell the size of %qs; give its bounds",
              s.text ().c_str ());
  else if (!all_scalars (s.element_type (), [op] (tree type) {
             return operator_fits (op, type);
           }))
    error_at (s.loc, "this reduction does not apply to the type of %qs",
              s.text ().c_str ());
  else if (TYPE_READONLY (strip_array_types (TREE_TYPE (s.first))))
    error_at (s.loc, "%qs is constant, so it cannot be in a reduction",
              s.text ().c_str ());
  else
    return true;
  return false;
}

bool
reduce_in_place (tree &code, const aggregate_reduction &r)
{
  if (is_small (r.what))
    return false;

  std::vector<tree *> updates;
  bool only_updates = true;
  walk_code (code, [&] (tree &t) {
    if (is_update (t, r.what))
      updates.push_back (&t);
    else if (is_note_call (t)
             || (lang_GNU_Fortran () && !notes_in (t).empty ()))
      return false;
    else if (is_variable (t) || REFERENCE_CLASS_P (t))
      only_updates &= !mentions_base (t, r.what);
    else
      return true;
    return false;
  });
  if (only_updates)
    for (tree *update : updates)
      *update = atomic_form (*update);
  return only_updates;
}

tree
build_reduction_clause (location_t loc, tree_code op, tree var)
{
  tree clause = new_clause (loc, OMP_CLAUSE_REDUCTION, var);
  OMP_CLAUSE_REDUCTION_CODE (clause) = op;
  return clause;
}

tree
reduce_in_loop (tree loop, const aggregate_reduction &r, rivals others)
{
  if (!is_small (r.what))
    {
      reduce_with_atomics (OMP_FOR_BODY (loop), r);
      return loop;
    }

  location_t loc = r.what.loc;
  code_block block (loc);
  std::vector<std::pair<tree, tree>> results;
  work_on_copy (OMP_FOR_BODY (loop), r, true,
                [&] (code_block &b, tree copy, tree original) {
                  tree sum = block.local (scalar_type (copy));
                  block.assign (sum, identity (r.op, sum));
                  b.assign (sum, combined (loc, r.op, sum, copy));
                  add_clauses (loop, build_reduction_clause (loc, r.op, sum));
                  results.emplace_back (original, sum);
                });
  block.append (loop);
  for (const auto &result : results)
    contribute (block, r.op, result.first, result.second, others);
  return block.finish ();
}

void
reduce_in_region (tree &body, const aggregate_reduction &r)
{
  if (!is_small (r.what))
    return reduce_with_atomics (body, r);
  work_on_copy (body, r, true, [&] (code_block &b, tree copy, tree original) {
    contribute (b, r.op, original, copy, rivals::gangs);
  });
}
