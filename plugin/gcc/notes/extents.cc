/* How much of a C pointer's target a compute construct uses.

   Copying a byte that the program never touches could fault.  So the answer
   only runs between accesses that are sure to happen: those under no
   condition, in counted loops whose bounds the host can evaluate.  */

#include "gcc/notes/extents.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/declare.h"
#include "gcc/lower/uses.h"
#include "gcc/notes/accesses.h"
#include "gcc/notes/intervals.h"
#include "gcc/notes/maps.h"

namespace
{

class extent_finder
{
public:
  extent_finder (tree body, const subarray &pointer)
      : m_pointer (pointer), m_values (body)
  {
    visit (body, true);
  }

  /* Set S's offset and size, if they are known.  */
  bool finish (subarray *s) const;

private:
  void visit (tree t, bool certain);
  void visit_loop (const std::vector<loop_header> &nest,
                   const std::function<void (bool)> &body, bool certain);
  void visit_list (const std::vector<tree> &list, size_t from, size_t to,
                   bool certain);
  void record (tree access);
  bool offset_of (tree object, interval *offset);

  const subarray &m_pointer;
  value_ranges m_values;
  tree m_guard = NULL_TREE; /* That the loops around all run.  */
  tree m_low = NULL_TREE, m_high = NULL_TREE;
  bool m_failed = false;
};

/* Add to OFFSET how far OBJECT, an lvalue or a pointer, lies from the start.
 */

bool
extent_finder::offset_of (tree object, interval *offset)
{
  object = strip_conversions (object);
  if (object == m_pointer.base)
    return true;

  tree term = NULL_TREE;
  switch (TREE_CODE (object))
    {
    case POINTER_PLUS_EXPR:
      term = TREE_OPERAND (object, 1);
      break;
    case ARRAY_REF:
      term = build2 (MULT_EXPR, ssizetype, TREE_OPERAND (object, 1),
                     array_ref_element_size (object));
      break;
    case COMPONENT_REF:
      term = byte_position (TREE_OPERAND (object, 1));
      break;
    case INDIRECT_REF:
    case ADDR_EXPR:
    case SAVE_EXPR:
      break;
    default:
      return false;
    }
  return (!term || m_values.add (term, offset))
         && offset_of (TREE_OPERAND (object, 0), offset);
}

void
extent_finder::record (tree access)
{
  interval offset;
  if (!offset_of (access, &offset))
    {
      m_failed = true;
      return;
    }

  /* An access in a loop that does not run widens nothing.  */
  const HOST_WIDE_INT far = HOST_WIDE_INT_1 << 61;
  tree low = offset.low;
  tree high = signed_op (PLUS_EXPR, offset.high,
                         TYPE_SIZE_UNIT (TREE_TYPE (access)));
  if (m_guard)
    {
      low = build_choice (m_guard, low, ssize_int (far));
      high = build_choice (m_guard, high, ssize_int (-far));
    }
  m_low = m_low ? signed_op (MIN_EXPR, m_low, low) : low;
  m_high = m_high ? signed_op (MAX_EXPR, m_high, high) : high;
}

void
extent_finder::visit_loop (const std::vector<loop_header> &nest,
                           const std::function<void (bool)> &body,
                           bool certain)
{
  tree outer_guard = m_guard;
  for (const loop_header &header : nest)
    {
      visit (header.first, certain);
      visit (header.test, certain);
      tree runs = m_values.enter (header);
      certain &= runs != NULL_TREE;
      m_guard = build_both (m_guard, runs);
    }
  body (certain);
  for (const loop_header &header : nest)
    m_values.leave (header);
  m_guard = outer_guard;
}

void
extent_finder::visit_list (const std::vector<tree> &list, size_t from,
                           size_t to, bool certain)
{
  for (size_t i = from; i < to; i++)
    {
      loop_header header;
      size_t end = match_plain_loop (list, i, &header);
      if (!end)
        {
          visit (list[i], certain);
          continue;
        }
      visit_loop (
          { header },
          [&] (bool sure) { visit_list (list, i + 2, end - 3, sure); },
          certain);
      i = end;
    }
}

void
extent_finder::visit (tree t, bool certain)
{
  tree_code code = TREE_CODE (t);
  if (m_failed || code == OMP_CLAUSE)
    return;
  if (code == STATEMENT_LIST)
    {
      std::vector<tree> list = flatten (t);
      return visit_list (list, 0, list.size (), certain);
    }
  if (code == OACC_LOOP)
    return visit_loop (
        headers_of (t), [&] (bool sure) { visit (OMP_FOR_BODY (t), sure); },
        certain);

  bool is_use = is_access (t, m_pointer);
  m_failed |= t == m_pointer.base || code == GOTO_EXPR || code == SWITCH_EXPR
              || (is_use && !certain);
  if (is_use)
    return record (t);

  bool branches = code == COND_EXPR || code == TRUTH_ANDIF_EXPR
                  || code == TRUTH_ORIF_EXPR;
  for_each_operand (t, [&] (tree &operand) {
    visit (operand, certain);
    certain &= !branches;
  });
}

bool
extent_finder::finish (subarray *s) const
{
  if (m_failed || !m_low)
    return false;
  tree size = signed_op (MAX_EXPR, signed_op (MINUS_EXPR, m_high, m_low),
                         size_zero_node);
  s->size = fold_convert (sizetype, size);
  s->offset = fold_convert (sizetype,
                            build_guarded (build_is_nonzero (size), m_low));
  s->first = build_target (fold_build_pointer_plus (s->base, s->offset));
  s->indirect = s->guessed = true;
  s->whole = false;
  return true;
}

bool
is_data_pointer (tree t)
{
  return is_variable (t) && TREE_CODE (TREE_TYPE (t)) == POINTER_TYPE
         && !is_by_reference (t) && !is_this (t) && !DECL_HAS_VALUE_EXPR_P (t)
         && COMPLETE_TYPE_P (TREE_TYPE (TREE_TYPE (t))) && !is_declared (t);
}

}

bool
infer_extent (tree region, subarray *s)
{
  subarray pointer = *s;
  pointer.indirect = true;
  return extent_finder (OMP_BODY (region), pointer).finish (s);
}

void
add_inferred_extents (tree region, const std::vector<designator> &mapped)
{
  directive d = read_directive (region);
  if (lang_GNU_Fortran () || d.defaults != default_rule::implicit)
    return;

  std::set<tree> settled = declared_within (OMP_BODY (region));
  for (const designator &name : mapped)
    settled.insert (name.root);
  for (const data_item &item : d.data)
    settled.insert (item.name.root);
  for (const auto *items : { &d.privates, &d.firstprivates })
    for (const private_item &item : *items)
      settled.insert (item.var);

  walk_code (OMP_BODY (region), [&] (tree &t) {
    subarray s;
    s.loc = d.loc;
    s.base = t;
    if (is_data_pointer (t) && settled.insert (t).second
        && infer_extent (region, &s))
      add_clauses (
          region,
          build_maps (note (), s,
                      may_write (OMP_BODY (region), s) ? ACC_COPY : ACC_COPYIN,
                      ACCRT_IMPLICIT | ACCRT_FALLBACK));
    return true;
  });
}
