/* Members that a region reads through pointers that no clause names.

   In 'for (i = 0; i < g->n; i++) g->a[i] = 0' the launch needs the bound, and
   the kernel is best given 'a' as an argument.  But the host cannot simply
   follow 'g', which may be a device address.  So it asks the runtime for a
   view: a pointer that it can follow, and that stands for 'g' wherever the
   region reads a member that it never changes.  */

#include "gcc/lower/views.h"

#include "gcc/lower/members.h"

/* A view of device memory is a copy on the stack.  */
static const int64_t max_extent = 16384;

/* The pointer through which T reads a member that stays as it is, or null.  */

static tree *
pointer_to_steady_member (tree t, const code_uses &uses)
{
  if (TREE_CODE (t) != COMPONENT_REF || TREE_THIS_VOLATILE (t)
      || AGGREGATE_TYPE_P (TREE_TYPE (t)) || VECTOR_TYPE_P (TREE_TYPE (t)))
    return nullptr;
  for (; TREE_CODE (t) == COMPONENT_REF; t = TREE_OPERAND (t, 0))
    {
      tree field = TREE_OPERAND (t, 1);
      if (!is_separable (field) || uses.may_store (field)
          || uses.addressed_fields.count (field))
        return nullptr;
    }
  return pointer_to (t) ? &TREE_OPERAND (t, 0) : nullptr;
}

/* Where MEMBER ends, in bytes from the start of the outermost structure.  */

static int64_t
end_of (tree member)
{
  int64_t end = int_size_in_bytes (TREE_TYPE (member));
  for (; TREE_CODE (member) == COMPONENT_REF;
       member = TREE_OPERAND (member, 0))
    end += int_byte_position (TREE_OPERAND (member, 1));
  return end;
}

static bool
is_steady (const place &pointer, const code_uses &uses)
{
  if (!pointer.name.fields.empty ()
      && uses.may_store (pointer.name.fields.back ()))
    return false;
  return !(is_global_var (pointer.var) && uses.has_calls)
         && !TREE_THIS_VOLATILE (pointer.object)
         && std::none_of (uses.places.begin (), uses.places.end (),
                          [&] (const place &p) {
                            return p.var == pointer.var && p.may_change ()
                                   && p.name.contains (pointer.name);
                          });
}

pointer_views::view &
pointer_views::view_of (const place &pointer)
{
  for (view &v : m_views)
    if (v.pointer.var == pointer.var && v.pointer.name == pointer.name)
      return v;

  tree type = TREE_TYPE (pointer.object);
  tree model
      = build_decl (UNKNOWN_LOCATION, VAR_DECL,
                    get_identifier (pointer.name.text ().c_str ()), type);
  DECL_IGNORED_P (model) = 1;
  m_views.push_back ({ m_variables.local (type, model), pointer, 0 });
  return m_views.back ();
}

void
pointer_views::introduce (tree &body, const place_rules &rules,
                          const code_uses &uses)
{
  for_each_operand (body, [&] (tree &op) { introduce (op, rules, uses); });

  place p;
  tree *pointer = pointer_to_steady_member (body, uses);
  if (!pointer || end_of (body) > max_extent || rules.match (body, &p)
      || !rules.match (strip_conversions (*pointer), &p)
      || TREE_CODE (TREE_TYPE (p.object)) != POINTER_TYPE
      || !is_steady (p, uses))
    return;

  view &v = view_of (p);
  v.extent = std::max (v.extent, end_of (body));
  body = unshare_expr (body);
  *pointer_to_steady_member (body, uses) = v.var;
}

bool
pointer_views::has (tree var) const
{
  return std::any_of (m_views.begin (), m_views.end (),
                      [var] (const view &v) { return v.var == var; });
}

void
pointer_views::emit (code_block &block, tree directive, tree queue,
                     tree offload)
{
  block.take_variables (m_variables);
  for (const view &v : m_views)
    {
      const place &p = v.pointer;
      tree holder = may_be_mapped (p.object)
                        ? build_guarded (p.guard, address_of (p.object))
                        : null_pointer_node;
      tree copy = declare_words (block, CEIL (v.extent, sizeof (uint64_t)));
      block.assign (v.var,
                    build_runtime_call (
                        "accrt_view",
                        { directive, build_guarded (p.guard, p.object), holder,
                          copy, size_int (v.extent), queue, offload },
                        ptr_type_node));
    }
}
