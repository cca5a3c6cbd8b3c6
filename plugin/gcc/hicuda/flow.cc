/* Whether the value of a scalar is needed.  By now loops have become jumps, so
   a function is easily laid out as a line of reads, writes and branches.  */

#include "gcc/hicuda/hicuda.h"

namespace hicuda
{

flow::flow (tree code)
{
  add (code);
  for (size_t i = 0; i < m_steps.size (); i++)
    if (m_steps[i].kind == LABEL)
      m_labels[m_steps[i].what] = i;
}

/* A store to a part leaves the rest as it was.  */

void
flow::add_store (tree target)
{
  if (is_variable (target))
    m_steps.push_back ({ WRITE, target });
  else if (TREE_CODE (target) == INDIRECT_REF
           && is_by_reference (TREE_OPERAND (target, 0)))
    m_steps.push_back ({ WRITE, TREE_OPERAND (target, 0) });
  else if (!is_variable (outermost_object (target)))
    add (target);
  else
    for (; handled_component_p (target); target = TREE_OPERAND (target, 0))
      if (TREE_CODE (target) == ARRAY_REF)
        add (TREE_OPERAND (target, 1));
}

void
flow::add_choice (tree t)
{
  tree otherwise = make_node (TREE_LIST), end = make_node (TREE_LIST);
  add (COND_EXPR_COND (t));
  m_steps.push_back ({ BRANCH, otherwise });
  add (COND_EXPR_THEN (t));
  m_steps.insert (m_steps.end (),
                  { { BRANCH, end }, { STOP, t }, { LABEL, otherwise } });
  add (COND_EXPR_ELSE (t));
  m_steps.push_back ({ LABEL, end });
}

void
flow::add_loop (tree t)
{
  tree outer = std::exchange (m_loop_end, make_node (TREE_LIST));
  if (TREE_CODE (t) == OACC_LOOP)
    {
      add (OMP_FOR_PRE_BODY (t));
      add (OMP_FOR_INIT (t));
      add (OMP_FOR_COND (t));
    }
  m_steps.push_back ({ LABEL, t });
  add (TREE_OPERAND (t, 0));
  m_steps.push_back ({ BRANCH, t });
  m_steps.push_back ({ LABEL, std::exchange (m_loop_end, outer) });
}

void
flow::add (tree t)
{
  note n;
  if (!t)
    return;
  if (is_variable (t))
    return m_steps.push_back ({ READ, t });
  if (read_note (t, &n))
    m_steps.push_back ({ LABEL, t });

  switch (TREE_CODE (t))
    {
    case MODIFY_EXPR:
    case INIT_EXPR:
      add (TREE_OPERAND (t, 1));
      return add_store (TREE_OPERAND (t, 0));
    case DECL_EXPR:
      for_each_operand (t, [this] (tree &op) { add (op); });
      return m_steps.push_back ({ WRITE, DECL_EXPR_DECL (t) });
    case ADDR_EXPR:
      /* What is done with it is anybody's guess.  */
      if (!is_variable (TREE_OPERAND (t, 0)))
        add_store (TREE_OPERAND (t, 0));
      return;
    case COND_EXPR:
      return add_choice (t);
    case LOOP_EXPR:
    case OACC_LOOP:
      return add_loop (t);
    case LABEL_EXPR:
      return m_steps.push_back ({ LABEL, LABEL_EXPR_LABEL (t) });
    case CASE_LABEL_EXPR:
      return m_steps.push_back ({ LABEL, t });
    case SWITCH_EXPR:
      add (SWITCH_COND (t));
      walk_code (SWITCH_BODY (t), [this] (tree &u) {
        if (TREE_CODE (u) == CASE_LABEL_EXPR)
          m_steps.push_back ({ BRANCH, u });
        return TREE_CODE (u) != SWITCH_EXPR;
      });
      return add (SWITCH_BODY (t));
    default:
      for_each_operand (t, [this] (tree &op) { add (op); });
    }

  if (TREE_CODE (t) == GOTO_EXPR || TREE_CODE (t) == EXIT_EXPR)
    m_steps.push_back ({ BRANCH, TREE_CODE (t) == GOTO_EXPR
                                     ? GOTO_DESTINATION (t)
                                     : m_loop_end });
  if (TREE_CODE (t) == GOTO_EXPR || TREE_CODE (t) == RETURN_EXPR)
    m_steps.push_back ({ STOP, t });
}

bool
flow::is_live (size_t from, tree var) const
{
  std::vector<bool> seen (m_steps.size ());
  for (std::vector<size_t> starts = { from }; !starts.empty ();)
    {
      size_t i = starts.back ();
      starts.pop_back ();
      for (; i < m_steps.size () && !seen[i]; i++)
        {
          const step &s = m_steps[i];
          seen[i] = true;
          if (s.kind == READ && s.what == var)
            return true;
          if (s.kind == STOP || (s.kind == WRITE && s.what == var))
            break;
          if (s.kind == BRANCH && m_labels.count (s.what))
            starts.push_back (m_labels.at (s.what));
        }
    }
  return false;
}

bool
flow::is_live_at_start (tree var) const
{
  return is_live (0, var);
}

bool
flow::is_live_after (tree note_call, tree var) const
{
  return is_live (m_labels.at (note_call), var);
}

}
