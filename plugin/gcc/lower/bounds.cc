/* The iterations of the loops that a 'loop' directive applies to.  */

#include "gcc/lower/bounds.h"

static tree
wide_type ()
{
  return signed_type_for (uint64_type_node);
}

/* VALUE as a signed 64-bit integer.  */

static tree
widen (tree value)
{
  return fold_convert (wide_type (), value);
}

/* What INCREMENT adds to VAR, in bytes for a pointer.  An unsigned variable
   counts down by adding a huge number.  */

static tree
read_step (tree increment, tree var)
{
  tree_code code = TREE_CODE (increment);
  tree step = TREE_OPERAND (increment, 1);
  if (code == MODIFY_EXPR)
    {
      tree sum = strip_conversions (step);
      code = TREE_CODE (sum);
      bool swapped = strip_conversions (TREE_OPERAND (sum, 1)) == var;
      step = TREE_OPERAND (sum, swapped ? 0 : 1);
    }
  else if (!POINTER_TYPE_P (TREE_TYPE (var)))
    step = integer_one_node;

  step = widen (fold_convert (signed_type_for (TREE_TYPE (var)), step));
  bool subtracts = code == MINUS_EXPR || code == PREDECREMENT_EXPR
                   || code == POSTDECREMENT_EXPR;
  return subtracts ? fold_build1 (NEGATE_EXPR, wide_type (), step) : step;
}

/* TO - FROM, where both have the type of the loop's variable.  An unsigned one
   may wrap on its way if the TEST is '!='.  */

static tree
distance (tree from, tree to, tree_code test)
{
  tree type = TREE_TYPE (from);
  if (POINTER_TYPE_P (type))
    return fold_build2 (POINTER_DIFF_EXPR, wide_type (), to, from);
  if (TYPE_PRECISION (type) < TYPE_PRECISION (wide_type ())
      && !(test == NE_EXPR && TYPE_UNSIGNED (type)))
    return signed_op (MINUS_EXPR, to, from);
  return widen (fold_build2 (MINUS_EXPR, type, to, from));
}

/* The result is not positive for a loop that does not run.  */

static tree
trip_count (tree_code test, tree first, tree limit, tree step)
{
  bool down = test == GT_EXPR || test == GE_EXPR
              || (test == NE_EXPR && TREE_CODE (step) == INTEGER_CST
                  && tree_int_cst_sgn (step) < 0);
  tree span
      = down ? distance (limit, first, test) : distance (first, limit, test);
  tree stride = down ? fold_build1 (NEGATE_EXPR, wide_type (), step) : step;
  tree extra = stride;
  if (test != LE_EXPR && test != GE_EXPR)
    extra = signed_op (MINUS_EXPR, stride, integer_one_node);
  tree count
      = signed_op (TRUNC_DIV_EXPR, signed_op (PLUS_EXPR, span, extra), stride);

  /* From an unsigned number that is huge, the distance wraps.  */
  tree low = down ? limit : first, high = down ? first : limit;
  if (TYPE_UNSIGNED (TREE_TYPE (low)) && INTEGRAL_TYPE_P (TREE_TYPE (low))
      && TYPE_PRECISION (TREE_TYPE (low)) == TYPE_PRECISION (wide_type ())
      && !tree_fits_shwi_p (low))
    return build_guarded (fold_build2 (LE_EXPR, boolean_type_node, low, high),
                          count);
  return count;
}

/* GCC spells 'u != -1U' with '<', and 'u != 0' with '>', whatever the STEP. */

static tree_code
test_code (tree test, tree step)
{
  tree_code code = TREE_CODE (test);
  tree limit = TREE_OPERAND (test, 1);
  if (!TYPE_UNSIGNED (TREE_TYPE (limit)))
    return code;
  return (code == LT_EXPR && integer_all_onesp (limit)
          && integer_minus_onep (step))
                 || (code == GT_EXPR && integer_zerop (limit)
                     && integer_onep (step))
             ? NE_EXPR
             : code;
}

/* A type of 32 or 64 bits in which a variable of TYPE takes its values
   without wrapping, or null.  Staying with TYPE keeps subscripts simple.  */

static tree
index_type (tree type, tree_code test)
{
  unsigned bits = TYPE_PRECISION (type);
  if (POINTER_TYPE_P (type) || bits > TYPE_PRECISION (wide_type ()))
    return NULL_TREE;
  if (bits < TYPE_PRECISION (integer_type_node))
    return integer_type_node;
  if (TYPE_UNSIGNED (type) && test != LT_EXPR && test != LE_EXPR)
    return wide_type ();
  return TREE_CODE (type) == INTEGER_TYPE
             ? type
             : build_nonstandard_integer_type (bits, TYPE_UNSIGNED (type));
}

counted_loop
count_loop (code_block &block, tree loop, int n)
{
  tree start = TREE_VEC_ELT (OMP_FOR_INIT (loop), n);
  tree test = TREE_VEC_ELT (OMP_FOR_COND (loop), n);
  tree increment = TREE_VEC_ELT (OMP_FOR_INCR (loop), n);

  counted_loop l;
  l.var = TREE_OPERAND (start, 0);
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (l.var));
  l.first = block.save (fold_convert (type, TREE_OPERAND (start, 1)));
  tree limit = block.save (fold_convert (type, TREE_OPERAND (test, 1)));
  l.step = block.save (read_step (increment, l.var));
  tree_code code = test_code (test, l.step);
  l.count = block.save (trip_count (code, l.first, limit, l.step));

  if (tree direct = index_type (type, code))
    {
      l.value = l.index = block.local (direct, l.var);
      DECL_IGNORED_P (l.index) = 1;
      return l;
    }

  l.index = block.local (wide_type ());
  tree offset = signed_op (MULT_EXPR, l.index, l.step);
  l.value = POINTER_TYPE_P (type) ? fold_build_pointer_plus (l.first, offset)
                                  : fold_build2 (PLUS_EXPR, type, l.first,
                                                 fold_convert (type, offset));
  l.first = integer_zero_node;
  l.step = integer_one_node;
  return l;
}
