/* The data members that directives and kernels use in a member function.  Each
   gets a variable that stands for it, as a lambda's captures do.  */

#include "gcc/hicuda/hicuda.h"

namespace hicuda
{

static bool
is_own_member (tree t)
{
  if (TREE_CODE (t) != COMPONENT_REF || !DECL_NAME (TREE_OPERAND (t, 1))
      || DECL_BIT_FIELD_TYPE (TREE_OPERAND (t, 1)))
    return false;
  do
    t = TREE_OPERAND (t, 0);
  while (TREE_CODE (t) == COMPONENT_REF && !DECL_NAME (TREE_OPERAND (t, 1)));
  return TREE_CODE (t) == INDIRECT_REF
         && is_this (strip_conversions (TREE_OPERAND (t, 0)));
}

tree
members::variable_for (tree member)
{
  tree field = TREE_OPERAND (member, 1);
  for (tree var : m_variables)
    if (same_object (DECL_VALUE_EXPR (var), member))
      return var;

  tree var = m_block.local (TREE_TYPE (member), field);
  SET_DECL_VALUE_EXPR (var, unshare_expr (member));
  DECL_HAS_VALUE_EXPR_P (var) = 1;
  m_variables.push_back (var);
  return var;
}

void
members::name (tree &code)
{
  substitute (code, [this] (tree t) {
    return is_own_member (t) ? variable_for (t) : NULL_TREE;
  });
}

void
members::declare_around (tree &body)
{
  if (m_variables.empty ())
    return;
  m_block.append (body);
  body = m_block.finish ();
}

}
