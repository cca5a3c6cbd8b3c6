/* Private copies of variables.

   A copy is a local variable of a new scope.  Whichever thread runs the scope
   therefore has its own, and nothing comes from the heap.  */

#include "gcc/lower/privates.h"

#include "gcc/lower/uses.h"

tree
allocate_private (code_block &block, tree size, tree model)
{
  const unsigned widest_alignment = 128;
  tree last = block.save (fold_convert (sizetype, size));
  last = fold_build2 (MAX_EXPR, sizetype, last, size_one_node);
  last = block.save (size_binop (MINUS_EXPR, last, size_one_node));
  tree storage = block.local (
      build_array_type (char_type_node, build_index_type (last)), model);
  SET_DECL_ALIGN (storage, widest_alignment);
  DECL_USER_ALIGN (storage) = 1;
  return fold_convert (ptr_type_node, address_of (storage));
}

static tree
build_copy (tree to, tree from, tree size)
{
  return build_call_expr (builtin_decl_explicit (BUILT_IN_MEMCPY), 3, to, from,
                          fold_convert (size_type_node, size));
}

/* The address of new storage like the RANGE of VAR.  */

static tree
allocate_like (code_block &block, tree var, const byte_range &range,
               first_value first)
{
  tree size = block.save (build_guarded (presence_of (var), range.size));
  tree storage = allocate_private (block, size, var);
  if (first == first_value::copied)
    block.add (build_if (build_is_nonzero (size),
                         build_copy (storage, range.start, size)));
  return storage;
}

/* The copy is allocated if the original is, and has its bounds.  */

static tree
copy_allocatable (code_block &block, tree var, first_value first)
{
  tree original = object_of (var);
  tree copy = block.local (TREE_TYPE (original), var);
  tree present = presence_of (var);
  tree old_data = original, new_data = copy;
  if (is_descriptor (TREE_TYPE (original)))
    {
      std::vector<tree> from = descriptor_fields (original);
      std::vector<tree> to = descriptor_fields (copy);
      for (size_t i = 0; i < from.size (); i++)
        block.assign (to[i], from[i]);
      old_data = descriptor_data (original);
      new_data = descriptor_data (copy);
    }

  tree size = range_of_target (original).size;
  tree allocated = build_both (present, build_is_nonzero (old_data));
  tree storage = allocate_like (
      block, var, { old_data, build_guarded (allocated, size) }, first);
  block.assign (new_data, build_guarded (allocated, storage));
  return copy;
}

static tree
copy_variable_size (code_block &block, tree var, first_value first)
{
  tree original = object_of (var);
  tree type = TREE_TYPE (original);
  tree size
      = DECL_P (original) ? DECL_SIZE_UNIT (original) : TYPE_SIZE_UNIT (type);
  tree storage = allocate_like (
      block, var, { build_fold_addr_expr (original), size }, first);
  return build_target (
      block.save (fold_convert (build_pointer_type (type), storage)));
}

/* Whether the front end must make and destroy copies of VAR: for a C++ class,
   or a Fortran structure with allocatable components.  */

static bool
has_constructor (tree var)
{
  tree type = TREE_TYPE (object_of (var));
  if (lang_GNU_Fortran ())
    return lang_hooks.decls.omp_private_outer_ref (var);
  return lang_GNU_CXX () && AGGREGATE_TYPE_P (type);
}

static tree
copy_fixed_size (code_block &block, const private_item &item,
                 first_value first, tree *cleanup)
{
  tree original = object_of (item.var);
  tree copy = block.local (TREE_TYPE (original), item.var);
  tree start = NULL_TREE;
  if (has_constructor (item.var))
    {
      const lang_hooks_for_decls &hooks = lang_hooks.decls;
      start
          = first == first_value::copied
                ? hooks.omp_clause_copy_ctor (item.clause, copy, original)
                : hooks.omp_clause_default_ctor (item.clause, copy, original);
      *cleanup = hooks.omp_clause_dtor (item.clause, copy);
    }
  else if (first == first_value::copied)
    start = build2 (MODIFY_EXPR, void_type_node, copy, original);

  if (start)
    {
      unshare_code (start);
      block.append (build_if (presence_of (item.var), start));
    }
  if (*cleanup)
    unshare_code (*cleanup);
  return copy;
}

tree
with_private (tree body, const private_item &item, first_value first)
{
  code_block block (OMP_CLAUSE_LOCATION (item.clause));
  tree cleanup = NULL_TREE;
  tree copy;
  if (is_allocatable (item.var))
    copy = copy_allocatable (block, item.var, first);
  else if (int_size_in_bytes (TREE_TYPE (object_of (item.var))) < 0)
    copy = copy_variable_size (block, item.var, first);
  else
    copy = copy_fixed_size (block, item, first, &cleanup);

  rebind (body, item.var, copy);
  block.append_with_cleanup (body, cleanup);
  return block.finish ();
}

bool
needs_own_copy (tree var, unsigned uses)
{
  tree type = TREE_TYPE (object_of (var));
  if (is_allocatable (var) || TREE_ADDRESSABLE (strip_array_types (type))
      || (lang_GNU_Fortran () && has_constructor (var)))
    return uses != 0;
  return !is_scalar_type (type) && !POINTER_TYPE_P (type)
         && uses & (USE_WRITE | USE_ESCAPE);
}
