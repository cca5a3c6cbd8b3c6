/* The functions of libgfortran that move the elements of arrays, and the
   search for the calls of all its array functions.  */

#include "gcc/lower/array-library.h"

#include "gcc/device-code.h"

namespace
{

using arguments = std::vector<tree>;

/* Code for a call with ARGS.  It yields the result, if there is one.  */
using expander = tree (code_block &block, const arguments &args);

tree
load (tree pointer, tree type)
{
  return build_target (fold_convert (build_pointer_type (type), pointer));
}

void
increment (code_block &block, tree var)
{
  block.assign (var, index_operation (PLUS_EXPR, var, integer_one_node));
}

tree
new_counter (code_block &block)
{
  tree var = block.local (long_integer_type_node);
  block.assign (var, integer_zero_node);
  return var;
}

/* How many elements of an array of SHAPE come before the one AT.  */

tree
position (const subscripts &at, const subscripts &shape)
{
  tree n = index_constant (0);
  for (size_t i = at.size (); i-- > 0;)
    n = index_operation (PLUS_EXPR, index_operation (MULT_EXPR, n, shape[i]),
                         at[i]);
  return n;
}

/* The reverse.  */

subscripts
subscripts_at (code_block &block, tree n, const subscripts &shape)
{
  subscripts at;
  for (size_t i = 0; i + 1 < shape.size (); i++)
    {
      at.push_back (
          block.save (index_operation (TRUNC_MOD_EXPR, n, shape[i])));
      n = block.save (index_operation (TRUNC_DIV_EXPR, n, shape[i]));
    }
  at.push_back (n);
  return at;
}

/* A vector counts as a row if it comes first, and else as a column.  */

tree
expand_matmul (code_block &block, const arguments &args)
{
  array_value a (block, args[1]), b (block, args[2]);
  size_t rows = a.shape.size () - 1;
  subscripts shape = without (a.shape, rows);
  if (b.shape.size () > 1)
    shape.push_back (b.shape[1]);

  array_value result = array_value::result (block, args[0], shape, "matmul");
  bool logical = TREE_CODE (result.type) == BOOLEAN_TYPE;
  for_each_element (
      block, shape, [&] (code_block &outer, const subscripts &at) {
        tree sum = outer.local (result.type);
        outer.assign (sum, build_zero_cst (result.type));
        for_each_element (
            outer, { b.shape[0] },
            [&] (code_block &inner, const subscripts &k) {
              tree x = fold_convert (result.type,
                                     a ({ rows ? at[0] : k[0], k[0] }));
              tree y = fold_convert (result.type, b ({ k[0], at.back () }));
              tree product = build2 (logical ? BIT_AND_EXPR : MULT_EXPR,
                                     result.type, x, y);
              inner.assign (sum, build2 (logical ? BIT_IOR_EXPR : PLUS_EXPR,
                                         result.type, sum, product));
            });
        outer.assign (result (at), sum);
      });
  return NULL_TREE;
}

/* Set each element of the result ARGS[0] to what VALUE makes of the source
   ARGS[1], the element's place, the dimension that DIM names, and the shift
   ARGS[2] for it.  */

void
expand_shift (code_block &block, const arguments &args, tree dim,
              const char *intrinsic,
              const std::function<tree (code_block &, const array_value &,
                                        subscripts, size_t, tree)> &value)
{
  array_value source (block, args[1]), shifts (block, args[2]);
  array_value result
      = array_value::result (block, args[0], source.shape, intrinsic);
  for_dimension (
      block, dim, source.shape.size (), [&] (code_block &b, size_t d) {
        for_each_element (
            b, source.shape, [&] (code_block &inner, const subscripts &at) {
              inner.assign (result (at), value (inner, source, at, d,
                                                shifts (without (at, d))));
            });
      });
}

tree
expand_cshift (code_block &block, const arguments &args)
{
  expand_shift (
      block, args, args[3], "cshift",
      [] (code_block &b, const array_value &source, subscripts at, size_t dim,
          tree shift) {
        tree extent = source.shape[dim];
        tree from = b.save (
            index_operation (PLUS_EXPR, at[dim],
                             index_operation (FLOOR_MOD_EXPR, shift, extent)));
        at[dim] = build_choice (index_operation (LT_EXPR, from, extent), from,
                                index_operation (MINUS_EXPR, from, extent));
        return source (at);
      });
  return NULL_TREE;
}

tree
expand_eoshift (code_block &block, const arguments &args)
{
  tree boundary = args[3];
  expand_shift (
      block, args, args[4], "eoshift",
      [&] (code_block &b, const array_value &source, subscripts at, size_t dim,
           tree shift) {
        tree x = b.local (source.type);
        code_block inside (b.location ()), outside (b.location ());
        if (array_value::is_array (boundary))
          outside.assign (x,
                          array_value (outside, boundary) (without (at, dim)));
        else
          outside.assign (x, build_guarded (build_is_nonzero (boundary),
                                            load (boundary, source.type)));
        at[dim] = b.save (index_operation (PLUS_EXPR, at[dim], shift));
        inside.assign (x, source (at));
        tree exists = build_both (
            index_operation (GE_EXPR, at[dim], integer_zero_node),
            index_operation (LT_EXPR, at[dim], source.shape[dim]));
        b.append (build3 (COND_EXPR, void_type_node, exists, inside.finish (),
                          outside.finish ()));
        return x;
      });
  return NULL_TREE;
}

tree
expand_spread (code_block &block, const arguments &args)
{
  array_value source (block, args[1]);
  tree copies = block.save (
      index_operation (MAX_EXPR, build_target (args[3]), integer_zero_node));
  for_dimension (
      block, args[2], source.shape.size () + 1,
      [&] (code_block &b, size_t dim) {
        array_value result = array_value::result (
            b, args[0], with (source.shape, dim, copies), "spread");
        for_each_element (
            b, result.shape, [&] (code_block &inner, const subscripts &at) {
              inner.assign (result (at), source.shape.empty ()
                                             ? load (args[1], result.type)
                                             : source (without (at, dim)));
            });
      });
  return NULL_TREE;
}

/* Call BODY for the elements of MASK that are true, with their number.  Return
   how many they are.  */

tree
for_each_selected (
    code_block &block, const array_value &mask,
    const std::function<void (code_block &, const subscripts &, tree)> &body)
{
  tree n = new_counter (block);
  for_each_element (
      block, mask.shape, [&] (code_block &b, const subscripts &at) {
        code_block selected (b.location ());
        body (selected, at, n);
        increment (selected, n);
        b.append (build_if (build_is_nonzero (mask (at)), selected.finish ()));
      });
  return n;
}

void
copy_elements (code_block &block, const array_value &to,
               const std::function<tree (const subscripts &)> &from)
{
  for_each_element (block, to.shape,
                    [&] (code_block &b, const subscripts &at) {
                      b.assign (to (at), from (at));
                    });
}

tree
expand_pack (code_block &block, const arguments &args)
{
  array_value source (block, args[1]), mask (block, args[2]);
  bool padded = array_value::is_array (args[3]);
  tree count = padded ? array_value (block, args[3]).shape[0]
                      : for_each_selected (block, mask, [] (auto &&...) {});
  array_value result = array_value::result (block, args[0], { count }, "pack");
  if (padded)
    copy_elements (block, result, array_value (block, args[3]));
  for_each_selected (block, mask,
                     [&] (code_block &b, const subscripts &at, tree n) {
                       b.assign (result ({ n }), source (at));
                     });
  return NULL_TREE;
}

tree
expand_unpack (code_block &block, const arguments &args)
{
  array_value source (block, args[1]), mask (block, args[2]);
  array_value field (block, args[3]);
  array_value result
      = array_value::result (block, args[0], mask.shape, "unpack");
  copy_elements (block, result, [&] (const subscripts &at) {
    return field.shape.empty () ? load (args[3], result.type) : field (at);
  });
  for_each_selected (block, mask,
                     [&] (code_block &b, const subscripts &at, tree n) {
                       b.assign (result (at), source ({ n }));
                     });
  return NULL_TREE;
}

/* ALL in the ORDER that an argument of 'reshape' gives, if it is one.  */

subscripts
permute (code_block &block, const subscripts &all, tree order)
{
  if (!array_value::is_array (order))
    return all;
  array_value numbers (block, order);
  subscripts permuted;
  for (size_t i = 0; i < all.size (); i++)
    {
      tree x = all[0];
      for (size_t j = 1; j < all.size (); j++)
        x = build_choice (index_operation (EQ_EXPR,
                                           numbers ({ index_constant (i) }),
                                           size_int (j + 1)),
                          all[j], x);
      permuted.push_back (block.save (x));
    }
  return permuted;
}

tree
expand_reshape (code_block &block, const arguments &args)
{
  array_value source (block, args[1]), extents (block, args[2]);
  subscripts shape;
  size_t rank = descriptor_axes (build_target (args[0])).size ();
  for (size_t i = 0; i < rank; i++)
    shape.push_back (block.save (fold_convert (
        long_integer_type_node, extents ({ index_constant (i) }))));

  array_value result = array_value::result (block, args[0], shape, "reshape");
  for_each_element (block, shape, [&] (code_block &b, const subscripts &at) {
    tree n = b.save (
        position (permute (b, at, args[4]), permute (b, shape, args[4])));
    code_block own (b.location ()), beyond (b.location ());
    own.assign (result (at), source (subscripts_at (own, n, source.shape)));
    if (!array_value::is_array (args[3]))
      return b.append (own.finish ());

    array_value pad (beyond, args[3]);
    tree rest = index_operation (
        TRUNC_MOD_EXPR, index_operation (MINUS_EXPR, n, source.size ()),
        pad.size ());
    beyond.assign (result (at), pad (subscripts_at (beyond, rest, pad.shape)));
    b.append (build3 (COND_EXPR, void_type_node,
                      index_operation (LT_EXPR, n, source.size ()),
                      own.finish (), beyond.finish ()));
  });
  return NULL_TREE;
}

/* ARRAY as it would be if its elements were consecutive, at DATA.  */

array_value
consecutive (code_block &block, array_value array, tree data)
{
  tree step = TYPE_SIZE_UNIT (array.type);
  array.data = fold_convert (TREE_TYPE (array.data), data);
  for (size_t i = 0; i < array.steps.size (); i++)
    {
      array.steps[i] = step;
      step = block.save (index_operation (MULT_EXPR, step, array.shape[i]));
    }
  return array;
}

/* Whether A and B, of one shape, have their elements at the same distances. */

tree
have_same_steps (const array_value &a, const array_value &b)
{
  tree same = boolean_true_node;
  for (size_t i = 0; i < a.steps.size (); i++)
    same = build_both (
        same,
        fold_build2 (TRUTH_OR_EXPR, boolean_type_node,
                     index_operation (LE_EXPR, a.shape[i], integer_one_node),
                     index_operation (EQ_EXPR, a.steps[i], b.steps[i])));
  return same;
}

tree
expand_is_contiguous (code_block &block, const arguments &args)
{
  array_value array (block, args[0]);
  return have_same_steps (array, consecutive (block, array, array.data));
}

tree
expand_internal_pack (code_block &block, const arguments &args)
{
  array_value array (block, args[0]);
  tree data = block.local (ptr_type_node);
  block.assign (data, array.data);
  array_value packed = consecutive (block, array, data);

  code_block copy (block.location ());
  tree size = index_operation (MULT_EXPR, array.size (),
                               TYPE_SIZE_UNIT (array.type));
  copy.assign (data, build_call_expr (builtin_decl_explicit (BUILT_IN_MALLOC),
                                      1, fold_convert (size_type_node, size)));
  copy_elements (copy, packed, array);
  block.append (build_if (
      build_both (build_is_nonzero (size),
                  invert_truthvalue (have_same_steps (array, packed))),
      copy.finish ()));
  return data;
}

tree
expand_internal_unpack (code_block &block, const arguments &args)
{
  array_value array (block, args[0]);
  copy_elements (block, array, consecutive (block, array, args[1]));
  return NULL_TREE;
}

tree
expand_associated (code_block &block, const arguments &args)
{
  array_value a (block, args[0]), b (block, args[1]);
  tree same = build_both (
      build_both (build_is_nonzero (a.data), build_is_nonzero (a.size ())),
      index_operation (EQ_EXPR, a.data, b.data));
  for (size_t i = 0; i < a.shape.size (); i++)
    same
        = build_both (same, index_operation (EQ_EXPR, a.shape[i], b.shape[i]));
  return build_both (same, have_same_steps (a, b));
}

tree
expand_size (code_block &block, const arguments &args)
{
  array_value array (block, args[0]);
  if (args.size () == 1)
    return array.size ();
  tree extent = array.shape[0];
  for (size_t i = 1; i < array.shape.size (); i++)
    extent
        = build_choice (index_operation (EQ_EXPR, args[1], size_int (i + 1)),
                        array.shape[i], extent);
  return extent;
}

/* Write the elements one by one.  */

tree
expand_output (code_block &block, const arguments &args)
{
  array_value array (block, args[1]);
  tree_code code = TREE_CODE (array.type);
  std::string name = code == BOOLEAN_TYPE   ? "logical"
                     : code == REAL_TYPE    ? "real"
                     : code == COMPLEX_TYPE ? "complex"
                     : code == INTEGER_TYPE ? "integer"
                                            : "array";
  name = "_gfortran_transfer_" + name + "_write";
  for_each_element (
      block, array.shape, [&] (code_block &b, const subscripts &at) {
        b.add (build_host_call (
            name.c_str (), void_type_node,
            { args[0], fold_convert (ptr_type_node, address_of (array (at))),
              args[2] }));
      });
  return NULL_TREE;
}

struct library_function
{
  const char *name;
  bool has_variants; /* The name goes on with the kinds of its arguments.  */

  /* For each argument: 'a' for an array, 'p' for a pointer to an array or a
     scalar, which may be null, and '-' for anything.  */
  const char *takes;
  expander *expand;
};

const library_function functions[]
    = { { "associated", false, "aa", expand_associated },
        { "cshift", true, "aapp", expand_cshift },
        { "eoshift", true, "aappp", expand_eoshift },
        { "internal_pack", false, "a", expand_internal_pack },
        { "internal_unpack", false, "a-", expand_internal_unpack },
        { "is_contiguous0", false, "a", expand_is_contiguous },
        { "matmul_", true, "aaa---", expand_matmul },
        { "matmul_l", true, "aaa", expand_matmul },
        { "pack", false, "aaap", expand_pack },
        { "reshape", true, "aaapp", expand_reshape },
        { "size0", false, "a", expand_size },
        { "size1", false, "a-", expand_size },
        { "spread", true, "appp", expand_spread },
        { "transfer_array_write", false, "-a--", expand_output },
        { "unpack", true, "aaap", expand_unpack } };

bool
matches (const library_function &f, const std::string &name,
         const arguments &args)
{
  if (!(f.has_variants ? startswith (name.c_str (), f.name) : name == f.name)
      || strlen (f.takes) != args.size ())
    return false;
  for (size_t i = 0; i < args.size (); i++)
    {
      tree type = TREE_TYPE (args[i]);
      bool may_be_scalar = f.takes[i] == 'p' && POINTER_TYPE_P (type)
                           && !is_descriptor (TREE_TYPE (type));
      if (f.takes[i] != '-' && !may_be_scalar
          && !array_value::is_array (args[i]))
        return false;
    }
  return true;
}

/* What device code does instead of CALL, or null.  */

tree
expand (location_t loc, tree call, const std::string &name)
{
  arguments args;
  for (int i = 0; i < call_expr_nargs (call); i++)
    args.push_back (CALL_EXPR_ARG (call, i));
  if (std::any_of (args.begin (), args.end (),
                   [] (tree arg) { return TREE_SIDE_EFFECTS (arg); }))
    return NULL_TREE;

  code_block block (loc);
  for (const library_function &f : functions)
    if (matches (f, name, args))
      {
        tree result = f.expand (block, args);
        return block.finish (result ? fold_convert (TREE_TYPE (call), result)
                                    : NULL_TREE);
      }
  return expand_array_reduction (block, name, args) ? block.finish ()
                                                    : NULL_TREE;
}

}

void
expand_array_library (tree &body)
{
  const char prefix[] = "_gfortran_";
  location_t loc = input_location; /* A call may have none of its own.  */
  walk_code (body, [&] (tree &t) {
    loc = EXPR_LOC_OR_LOC (t, loc);
    tree callee = TREE_CODE (t) == CALL_EXPR ? get_callee_fndecl (t) : nullptr;
    if (!callee || !has_prefix (callee, prefix))
      return true;
    tree code = expand (
        loc, t, IDENTIFIER_POINTER (DECL_NAME (callee)) + strlen (prefix));
    if (code)
      {
        unshare_code (code);
        t = build3 (COND_EXPR, TREE_TYPE (code), build_on_device (loc), code,
                    t);
      }
    return !code;
  });
}
