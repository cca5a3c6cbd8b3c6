/* Visiting each scalar of an array, a structure or a part of one.  */

#include "gcc/notes/scalars.h"

/* Empty members and bases hold none.  */

static std::vector<tree>
filled_fields (tree type)
{
  std::vector<tree> fields;
  for (tree f = TYPE_FIELDS (type); f; f = DECL_CHAIN (f))
    if (TREE_CODE (f) == FIELD_DECL
        && !(DECL_SIZE (f) && integer_zerop (DECL_SIZE (f))))
      fields.push_back (f);
  return fields;
}

bool
all_scalars (tree type, const std::function<bool (tree)> &test)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return int_size_in_bytes (type) >= 0
           && all_scalars (TREE_TYPE (type), test);
  if (TREE_CODE (type) != RECORD_TYPE)
    return test (type);
  std::vector<tree> fields = filled_fields (type);
  return std::all_of (fields.begin (), fields.end (), [&] (tree field) {
    return !DECL_BIT_FIELD (field) && all_scalars (TREE_TYPE (field), test);
  });
}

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
    for (tree field : filled_fields (type))
      object (block, build_member (copy, field),
              build_member (original, field));
  else
    m_action (block, copy, original);
}
