/* The attribute that 'routine' becomes in C and C++.  It leaves a function as
   GCC's own directive would.  */

#define ACCPLUGIN_C_FAMILY
#include "gcc/notes/routine.h"

#include "omp-general.h"

/* On a variable: the attribute's arguments, until its type is known.  */
static const char deferred[] = "acc routine arguments";

static tree
argument (tree args, int n)
{
  tree arg = chain_index (n, args);
  return arg ? tree_strip_any_location_wrapper (TREE_VALUE (arg)) : NULL_TREE;
}

static omp_clause_code
level_clause (int id)
{
  return id == ACC_GANG     ? OMP_CLAUSE_GANG
         : id == ACC_WORKER ? OMP_CLAUSE_WORKER
         : id == ACC_VECTOR ? OMP_CLAUSE_VECTOR
                            : OMP_CLAUSE_SEQ;
}

static void
mark_function (tree function, tree args)
{
  location_t loc = input_location;
  tree clauses
      = new_clause (loc, level_clause (int_cst_value (argument (args, 0))));
  if (oacc_verify_routine_clauses (function, &clauses, loc,
                                   "#pragma acc routine")
      == 0)
    {
      oacc_replace_fn_attrib (function, oacc_build_routine_dims (clauses));
      DECL_ATTRIBUTES (function)
          = tree_cons (get_identifier ("omp declare target"), clauses,
                       DECL_ATTRIBUTES (function));
    }

  const char *bound = c_getstr (argument (args, 2));
  if (!bound)
    bound = TREE_STRING_POINTER (strip_conversions (argument (args, 2)));
  if (*bound)
    bind_routine (function, bound,
                  int_cst_value (argument (args, 1))
                      & ACC_ROUTINE_BIND_SYMBOL);
}

tree
call_operator_of (tree var)
{
  if (TREE_CODE (TREE_TYPE (var)) == RECORD_TYPE)
    for (tree m = TYPE_FIELDS (TREE_TYPE (var)); m; m = DECL_CHAIN (m))
      if (has_name (m, "operator()"))
        return m;
  return NULL_TREE;
}

/* Mark the functions that NAMED stands for.  Return false if there are none.
 */

static bool
mark (tree named, tree args)
{
  if (TREE_CODE (named) == FUNCTION_DECL)
    {
      mark_function (named, args);
      return true;
    }
  if (CONVERT_EXPR_P (named) || TREE_CODE (named) == ADDR_EXPR)
    return mark (TREE_OPERAND (named, 0), args);
  if (!lang_GNU_CXX ())
    return false;

  switch (TREE_CODE (named))
    {
    case BASELINK:
      return mark (BASELINK_FUNCTIONS (named), args);
    case TEMPLATE_DECL:
      return mark (DECL_TEMPLATE_RESULT (named), args);
    case OVERLOAD:
      if (OVL_CHAIN (named))
        mark (OVL_CHAIN (named), args);
      return mark (OVL_FUNCTION (named), args);
    case COMPONENT_REF:
    case OFFSET_REF:
    case SCOPE_REF:
      return mark (TREE_OPERAND (named, 1), args);
    case VAR_DECL:
      return call_operator_of (named) && mark (call_operator_of (named), args);
    default:
      return false;
    }
}

static void
report_misplaced (location_t loc)
{
  error_at (loc, "%<routine%> must name a function, or come just before one");
}

static tree
handle_attribute (tree *node, tree, tree args, int, bool *no_add)
{
  *no_add = true;
  tree named = argument (args, 3);
  if (named == error_mark_node || *node == error_mark_node)
    return NULL_TREE;

  /* A variable that is declared 'auto' may turn out to hold a lambda.  */
  if (!named && VAR_P (*node) && lang_GNU_CXX ())
    DECL_ATTRIBUTES (*node)
        = tree_cons (get_identifier (deferred), args, DECL_ATTRIBUTES (*node));
  else if (!mark (named ? named : *node, args))
    report_misplaced (DECL_P (*node) ? DECL_SOURCE_LOCATION (*node)
                                     : input_location);
  return NULL_TREE;
}

static void
finish_declaration (void *event_data, void *)
{
  tree decl = static_cast<tree> (event_data);

  /* 'bind' looks for its target in the symbol table.  */
  if (decl && TREE_CODE (decl) == FUNCTION_DECL && oacc_get_fn_attrib (decl))
    cgraph_node::get_create (decl);

  tree attribute = decl && VAR_P (decl)
                       ? lookup_attribute (deferred, DECL_ATTRIBUTES (decl))
                       : NULL_TREE;
  if (attribute && !mark (decl, TREE_VALUE (attribute)))
    report_misplaced (DECL_SOURCE_LOCATION (decl));
}

static void
add_attribute (void *, void *)
{
  static const attribute_spec spec
      = { ACC_ROUTINE_ATTRIBUTE, 3,      4, false, false, false, false,
          handle_attribute,      nullptr };
  register_attribute (&spec);
}

void
register_routine_attribute (const char *plugin_name)
{
  if (lang_GNU_Fortran ())
    return;
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, add_attribute, nullptr);
  register_callback (plugin_name, PLUGIN_FINISH_DECL, finish_declaration,
                     nullptr);
}
