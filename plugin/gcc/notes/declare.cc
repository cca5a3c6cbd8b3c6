/* The 'declare' directive in C++.  Its notes serve in a function.  Its
   attribute marks a static variable as GCC's own directive would.  */

#include "gcc/notes/declare.h"

#include "gcc/notes/standalone.h"

static tree
handle_attribute (tree *, tree, tree args, int, bool *no_add)
{
  *no_add = true;
  tree var = tree_strip_any_location_wrapper (TREE_VALUE (args));
  if (VAR_P (var) && is_global_var (var))
    DECL_ATTRIBUTES (var) = tree_cons (get_identifier ("omp declare target"),
                                       NULL_TREE, DECL_ATTRIBUTES (var));
  return NULL_TREE;
}

static void
add_attribute (void *, void *)
{
  static const attribute_spec spec
      = { ACC_DECLARE_ATTRIBUTE, 1,      1, false, false, false, false,
          handle_attribute,      nullptr };
  register_attribute (&spec);
}

void
register_declare_attribute (const char *plugin_name)
{
  if (lang_GNU_CXX ())
    register_callback (plugin_name, PLUGIN_ATTRIBUTES, add_attribute, nullptr);
}

tree
build_global_declare (directive_notes notes)
{
  std::vector<note> subarrays;
  for (const note &n : notes.clauses)
    if (!ACC_IS_FOR_STATICS (n.id))
      error_at (n.loc, "this clause of %<declare%> must be in a function");
    else if (n.operands.size () > 1)
      subarrays.push_back (n);
  if (subarrays.empty ())
    return build_empty_stmt (notes.loc);
  notes.id = ACC_ENTER_DATA;
  notes.clauses = subarrays;
  return build_standalone (notes);
}
