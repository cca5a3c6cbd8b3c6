/* The values that a subscript takes in counted loops.  */

#include "gcc/notes/intervals.h"

#include "gcc/lower/uses.h"
#include "gcc/notes/accesses.h"

std::vector<loop_header>
headers_of (tree loop)
{
  std::vector<loop_header> nest;
  for (int n = 0; n < TREE_VEC_LENGTH (OMP_FOR_INIT (loop)); n++)
    {
      tree start = TREE_VEC_ELT (OMP_FOR_INIT (loop), n);
      nest.push_back ({ TREE_OPERAND (start, 0), TREE_OPERAND (start, 1),
                        TREE_VEC_ELT (OMP_FOR_COND (loop), n),
                        TREE_VEC_ELT (OMP_FOR_INCR (loop), n) });
    }
  return nest;
}

std::vector<tree>
flatten (tree list)
{
  std::vector<tree> statements;
  for_each_operand (list, [&] (tree &slot) {
    tree t = bare_statement (slot);
    if (TREE_CODE (t) == STATEMENT_LIST)
      for (tree inner : flatten (t))
        statements.push_back (inner);
    else if (TREE_CODE (t) != DEBUG_BEGIN_STMT)
      statements.push_back (t);
  });
  return statements;
}

static bool
jumps_to (tree jump, tree label)
{
  return jump && TREE_CODE (jump) == GOTO_EXPR
         && TREE_CODE (label) == LABEL_EXPR
         && GOTO_DESTINATION (jump) == LABEL_EXPR_LABEL (label);
}

static bool
read_start (tree t, loop_header *header)
{
  if (TREE_CODE (t) == DECL_EXPR && VAR_P (DECL_EXPR_DECL (t)))
    {
      header->var = DECL_EXPR_DECL (t);
      header->first = DECL_INITIAL (header->var);
    }
  else if (TREE_CODE (t) == MODIFY_EXPR || TREE_CODE (t) == INIT_EXPR)
    {
      header->var = TREE_OPERAND (t, 0);
      header->first = TREE_OPERAND (t, 1);
    }
  else
    return false;
  return header->first && is_variable (header->var);
}

size_t
match_plain_loop (const std::vector<tree> &list, size_t n, loop_header *header)
{
  if (n == 0 || TREE_CODE (list[n]) != GOTO_EXPR
      || !read_start (list[n - 1], header))
    return 0;
  size_t test = n + 3;
  while (test + 2 < list.size () && !jumps_to (list[n], list[test]))
    test++;
  if (test + 2 >= list.size ())
    return 0;

  tree branch = list[test + 1];
  if (TREE_CODE (branch) != COND_EXPR
      || !jumps_to (COND_EXPR_THEN (branch), list[n + 1])
      || !jumps_to (COND_EXPR_ELSE (branch), list[test + 2]))
    return 0;
  header->test = bare_statement (COND_EXPR_COND (branch));
  header->step = list[test - 1];
  for (size_t i = n + 2; i < test - 1; i++)
    if (uses_of (list[i], header->var) & (USE_WRITE | USE_ESCAPE))
      return 0;
  return test + 2;
}

value_ranges::value_ranges (tree code)
    : m_code (code), m_inner (declared_within (code))
{
}

/* What H's step adds to its variable, if that is 1 or -1; else 0.  */

static int
direction_of (const loop_header &h)
{
  tree_code code = TREE_CODE (h.step);
  if (!is_assignment (h.step) || TREE_OPERAND (h.step, 0) != h.var)
    return 0;
  if (code != MODIFY_EXPR)
    return code == PREINCREMENT_EXPR || code == POSTINCREMENT_EXPR ? 1 : -1;

  tree sum = strip_conversions (TREE_OPERAND (h.step, 1));
  if ((TREE_CODE (sum) != PLUS_EXPR && TREE_CODE (sum) != MINUS_EXPR)
      || strip_conversions (TREE_OPERAND (sum, 0)) != h.var)
    return 0;
  tree amount = TREE_OPERAND (sum, 1);
  int sign = integer_onep (amount) - integer_minus_onep (amount);
  return TREE_CODE (sum) == PLUS_EXPR ? sign : -sign;
}

static tree
without_widening (tree t)
{
  while (CONVERT_EXPR_P (t) || TREE_CODE (t) == NON_LVALUE_EXPR)
    t = TREE_OPERAND (t, 0);
  return t;
}

tree
value_ranges::enter (const loop_header &h)
{
  if (!INTEGRAL_TYPE_P (TREE_TYPE (h.var)) || !COMPARISON_CLASS_P (h.test))
    return NULL_TREE;
  bool swapped = without_widening (TREE_OPERAND (h.test, 1)) == h.var;
  tree_code test = swapped ? swap_tree_comparison (TREE_CODE (h.test))
                           : TREE_CODE (h.test);
  tree first = invariant (h.first);
  tree last = invariant (TREE_OPERAND (h.test, !swapped));
  int step = direction_of (h);
  bool inclusive = test == (step > 0 ? LE_EXPR : GE_EXPR);
  if (!first || !last || !step
      || without_widening (TREE_OPERAND (h.test, swapped)) != h.var
      || !(inclusive || test == NE_EXPR
           || test == (step > 0 ? LT_EXPR : GT_EXPR)))
    return NULL_TREE;

  last = signed_op (MINUS_EXPR, last, ssize_int (inclusive ? 0 : step));
  interval &range = m_indices[h.var];
  range = { step > 0 ? first : last, step > 0 ? last : first, { h.var } };
  return fold_build2 (LE_EXPR, boolean_type_node, range.low, range.high);
}

void
value_ranges::leave (const loop_header &header)
{
  m_indices.erase (header.var);
}

tree
value_ranges::invariant (tree expr) const
{
  interval value;
  return evaluate (expr, &value) && value.variables.empty () ? value.low
                                                             : NULL_TREE;
}

bool
value_ranges::add (tree expr, interval *sum) const
{
  interval term;
  if (!evaluate (expr, &term))
    return false;
  for (tree var : term.variables)
    if (!sum->variables.insert (var).second)
      return false;
  sum->low = signed_op (PLUS_EXPR, sum->low, term.low);
  sum->high = signed_op (PLUS_EXPR, sum->high, term.high);
  return true;
}

bool
value_ranges::evaluate_variable (tree var, interval *result) const
{
  if (m_indices.count (var))
    {
      *result = m_indices.at (var);
      return true;
    }
  if (TREE_THIS_VOLATILE (var)
      || uses_of (m_code, var) & (USE_WRITE | USE_ESCAPE))
    return false;
  if (m_inner.count (var))
    return DECL_INITIAL (var) && !mentions (DECL_INITIAL (var), var)
           && evaluate (DECL_INITIAL (var), result);
  result->low = result->high = fold_convert (ssizetype, var);
  return true;
}

bool
value_ranges::evaluate_product (tree expr, interval *result) const
{
  tree factor = invariant (TREE_OPERAND (expr, 1));
  bool swapped = !factor;
  if (swapped)
    factor = invariant (TREE_OPERAND (expr, 0));
  if (!factor || !evaluate (TREE_OPERAND (expr, swapped), result))
    return false;

  tree a = signed_op (MULT_EXPR, result->low, factor);
  tree b = signed_op (MULT_EXPR, result->high, factor);
  bool keeps_order
      = result->variables.empty () || tree_expr_nonnegative_p (factor);
  result->low = keeps_order ? a : signed_op (MIN_EXPR, a, b);
  result->high = keeps_order ? b : signed_op (MAX_EXPR, a, b);
  return true;
}

bool
value_ranges::evaluate (tree expr, interval *result) const
{
  tree type = TREE_TYPE (expr);
  if (!type || !INTEGRAL_TYPE_P (type))
    return false;
  if (is_variable (expr))
    return evaluate_variable (expr, result);

  auto negated = [] (tree t) {
    return build2 (MULT_EXPR, ssizetype, t, ssize_int (-1));
  };
  switch (TREE_CODE (expr))
    {
    case INTEGER_CST:
      /* Unsigned arithmetic subtracts by adding a huge number.  */
      if (TYPE_PRECISION (type) >= TYPE_PRECISION (integer_type_node))
        expr = fold_convert (signed_type_for (type), expr);
      result->low = result->high = fold_convert (ssizetype, expr);
      return true;
    CASE_CONVERT:
    case NON_LVALUE_EXPR:
    case SAVE_EXPR:
      return TYPE_PRECISION (type) >= TYPE_PRECISION (integer_type_node)
             && evaluate (TREE_OPERAND (expr, 0), result);
    case PLUS_EXPR:
      return add (TREE_OPERAND (expr, 0), result)
             && add (TREE_OPERAND (expr, 1), result);
    case MINUS_EXPR:
      return add (TREE_OPERAND (expr, 0), result)
             && add (negated (TREE_OPERAND (expr, 1)), result);
    case NEGATE_EXPR:
      return evaluate (negated (TREE_OPERAND (expr, 0)), result);
    case MULT_EXPR:
      return evaluate_product (expr, result);
    default:
      return false;
    }
}
