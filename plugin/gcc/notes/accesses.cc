/* Finding and redirecting what code does with a section's base.  */

#include "gcc/notes/accesses.h"

#include "gcc/lower/privates.h"

static bool
is_base (tree t, const subarray &s)
{
  return same_object (t, s.base);
}

/* If S is all that a reference refers to, that reference; else null.  */

static tree
reference_to (const subarray &s)
{
  tree pointer = TREE_CODE (s.base) == INDIRECT_REF && !s.indirect
                     ? strip_conversions (TREE_OPERAND (s.base, 0))
                     : NULL_TREE;
  return pointer && is_by_reference (pointer) ? pointer : NULL_TREE;
}

bool
mentions_base (tree code, const subarray &s)
{
  bool found = false;
  walk_code (code, [&] (tree &t) {
    found |= is_base (t, s) || t == reference_to (s);
    return !found;
  });
  return found;
}

static bool lies_in (tree object, const subarray &s);

static bool
points_into (tree pointer, const subarray &s)
{
  pointer = strip_conversions (pointer);
  if ((s.indirect && is_base (pointer, s)) || pointer == reference_to (s))
    return true;
  if (TREE_CODE (pointer) == ADDR_EXPR)
    return lies_in (TREE_OPERAND (pointer, 0), s);
  return (TREE_CODE (pointer) == POINTER_PLUS_EXPR
          || TREE_CODE (pointer) == SAVE_EXPR)
         && points_into (TREE_OPERAND (pointer, 0), s);
}

static bool
lies_in (tree object, const subarray &s)
{
  if (!s.indirect && is_base (object, s))
    return true;
  if (TREE_CODE (object) == INDIRECT_REF)
    return points_into (TREE_OPERAND (object, 0), s);
  return handled_component_p (object) && lies_in (TREE_OPERAND (object, 0), s);
}

bool
is_access (tree t, const subarray &s)
{
  return REFERENCE_CLASS_P (t) && is_scalar_type (TREE_TYPE (t))
         && lies_in (t, s);
}

bool
is_assignment (tree t)
{
  switch (TREE_CODE (t))
    {
    case MODIFY_EXPR:
    case INIT_EXPR:
    case PREINCREMENT_EXPR:
    case PREDECREMENT_EXPR:
    case POSTINCREMENT_EXPR:
    case POSTDECREMENT_EXPR:
      return true;
    default:
      return false;
    }
}

bool
may_write (tree code, const subarray &s)
{
  bool found = false;
  walk_code (code, [&] (tree &t) {
    if (is_assignment (t) || TREE_CODE (t) == ADDR_EXPR)
      found |= lies_in (TREE_OPERAND (t, 0), s);
    if (is_access (t, s) && !TREE_SIDE_EFFECTS (t))
      return false;
    found |= is_base (t, s) || t == reference_to (s);
    return !found;
  });
  return found;
}

void
evaluate_bounds (code_block &block, subarray *s)
{
  s->offset = block.save (fold_convert (sizetype, s->offset));
  s->size = block.save (fold_convert (sizetype, s->size));
}

/* Storage of a fixed size has the elements' type, so that it can dissolve
   into registers.  */

static tree
new_storage (code_block &block, const subarray &s)
{
  tree root = s.model ();
  tree type = s.element_type ();
  HOST_WIDE_INT unit = VOID_TYPE_P (type) ? 0 : int_size_in_bytes (type);
  if (!tree_fits_uhwi_p (s.size) || unit <= 0)
    return block.save (allocate_private (block, s.size, root));
  if (s.whole && !s.indirect)
    return address_of (block.local (TREE_TYPE (s.base), root));
  size_t count = std::max<size_t> (tree_to_uhwi (s.size) / unit, 1);
  return address_of (block.local (build_array_type_nelts (type, count), root));
}

/* The object at ADDRESS, if that is outside S; else the same one in COPY.  */

static tree
choose_object (tree address, const subarray &s, tree copy)
{
  code_block block (s.loc);
  tree type = TREE_TYPE (address);
  address = block.save (address);
  tree distance
      = fold_build2 (POINTER_DIFF_EXPR, ssizetype,
                     fold_convert (ptr_type_node, address), s.origin ());
  distance = block.save (fold_build2 (
      MINUS_EXPR, sizetype, fold_convert (sizetype, distance), s.offset));
  tree inside = fold_build2 (LT_EXPR, boolean_type_node, distance, s.size);
  tree moved = fold_convert (type, fold_build_pointer_plus (copy, distance));
  return build_target (
      block.finish (block.save (build_choice (inside, moved, address))));
}

tree
redirect_to_copy (code_block &block, tree &code, const subarray &s,
                  bool within)
{
  tree copy = new_storage (block, s);
  tree origin = fold_build_pointer_plus (
      copy, fold_build1 (NEGATE_EXPR, sizetype, s.offset));
  tree replacement;
  if (s.indirect)
    replacement
        = block.save (fold_convert (TREE_TYPE (s.base), origin), s.model ());
  else
    replacement = refresh (build_target (
        fold_convert (build_pointer_type (TREE_TYPE (s.base)), origin)));

  std::function<tree (tree)> replace = [&] (tree t) -> tree {
    if (is_base (t, s))
      return replacement;
    if (t == reference_to (s))
      return fold_convert (TREE_TYPE (t), address_of (replacement));
    if (within || s.whole || !is_access (t, s))
      return NULL_TREE;
    return choose_object (address_of (t), s, unshare_expr (copy));
  };
  substitute (code, replace);
  mark_addresses (code);
  return copy;
}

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
