/* Turning notes into GCC's clauses, and into calls of the runtime.  */

#include "gcc/notes/clauses.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/details.h"
#include "gcc/lower/runtime.h"
#include "gcc/notes/extents.h"
#include "gcc/rewrite/rewrite.h"

#include "omp-general.h"

#include "include/openacc.h"

namespace
{

tree
int_value (int value)
{
  return build_int_cst (integer_type_node, value);
}

/* N's operands as values of type int; none if one is no integer.  */

std::vector<tree>
integers (const note &n)
{
  std::vector<tree> values;
  for (tree operand : n.operands)
    if (check_integer (n, operand))
      values.push_back (fold_convert (integer_type_node, operand));
    else
      return {};
  return values;
}

tree
first_integer (const note *n, int otherwise)
{
  std::vector<tree> values = n ? integers (*n) : std::vector<tree> ();
  return values.empty () ? int_value (otherwise) : values[0];
}

/* Other compilers take a parameter that was declared as an array to mean the
   array, and not the pointer that it really is.  */

bool
resolve_array_parameter (tree directive, subarray *s)
{
  tree parameter = s->base;
  if (!widen_array_parameter (s)
      && !(is_compute_construct (directive) && infer_extent (directive, s)))
    {
      error_at (s->loc, "cannot tell the size of %qD; give its bounds",
                parameter);
      return false;
    }
  if (warns_nonstandard ())
    warning_at (
        s->loc, 0,
        "OpenACC needs bounds on the parameter %qD, which is a pointer",
        parameter);
  return true;
}

bool
check_pointer (const note &n, const subarray &s)
{
  tree object = n.id == ACC_DEVICEPTR ? s.base : s.first;
  if (n.maps || POINTER_TYPE_P (TREE_TYPE (object))
      || POINTER_TYPE_P (TREE_TYPE (s.base)))
    return true;
  error_at (n.loc, "%qs is not a pointer", s.text ().c_str ());
  return false;
}

void
add_item (tree directive, const note &n)
{
  subarray s;
  acc_clause_id kind = (acc_clause_id) n.id;
  bool on_pointer
      = kind == ACC_DEVICEPTR || kind == ACC_ATTACH || kind == ACC_DETACH;
  if (!read_section (n, &s) || (on_pointer && !check_pointer (n, s)))
    return;
  if (kind == ACC_CACHED)
    {
      tree clause = build_omp_clause (s.loc, OMP_CLAUSE__CACHE_);
      OMP_CLAUSE_DECL (clause) = s.base;
      return add_clauses (directive, clause);
    }

  bool needs_size = !on_pointer && kind != ACC_PRESENT;
  if (needs_size && is_array_parameter (s)
      && !resolve_array_parameter (directive, &s))
    return;

  /* Bounds that were guessed may take in elements that are never set.  */
  if (s.guessed && kind == ACC_COPYOUT)
    kind = ACC_COPY;
  add_clauses (directive, build_maps (n, s, kind, modifier_flags (n.details)));
}

/* The queues of another device cannot be joined to one of this device, so the
   host waits for them, unless a 'wait' directive names a QUEUE there.  */

void
wait_on_device (code_block &block, const note &n, tree queue)
{
  std::vector<tree> values = integers (n);
  if (values.empty ())
    return;
  tree device = block.save (values[0]);
  for (size_t i = 1; i < values.size (); i++)
    block.append (queue ? build_runtime_call ("accrt_acc_wait_device_async",
                                              { values[i], queue, device })
                        : build_runtime_call ("accrt_acc_wait_device",
                                              { values[i], device }));
}

void
add_wait (tree directive, const note &n)
{
  std::vector<tree> queues = integers (n);
  if (n.operands.empty ())
    queues.push_back (int_value (ACCRT_ASYNC_NOVAL));
  for (tree queue : queues)
    add_clauses (directive, new_clause (n.loc, OMP_CLAUSE_WAIT, queue));
}

tree
build_default_clause (const note &n)
{
  const unsigned none = 1;
  tree clause = new_clause (n.loc, OMP_CLAUSE_DEFAULT);
  OMP_CLAUSE_DEFAULT_KIND (clause) = n.details == none
                                         ? OMP_CLAUSE_DEFAULT_NONE
                                         : OMP_CLAUSE_DEFAULT_PRESENT;
  return clause;
}

tree
build_simple_clause (const note &n)
{
  switch (n.id)
    {
    case ACC_IF:
      {
        tree clause = new_clause (n.loc, OMP_CLAUSE_IF, n.operands[0]);
        OMP_CLAUSE_IF_MODIFIER (clause) = ERROR_MARK;
        return clause;
      }
    case ACC_ASYNC:
      return new_clause (n.loc, OMP_CLAUSE_ASYNC,
                         first_integer (&n, ACCRT_ASYNC_NOVAL));
    case ACC_FINALIZE:
      return new_clause (n.loc, OMP_CLAUSE_FINALIZE);
    case ACC_IF_PRESENT:
      return new_clause (n.loc, OMP_CLAUSE_IF_PRESENT);
    case ACC_DEFAULT:
      return build_default_clause (n);
    default:
      return NULL_TREE;
    }
}

void
add_gang_dim (tree loop, const note &n)
{
  tree dim = first_integer (&n, 1);
  if (!tree_fits_uhwi_p (dim) || !IN_RANGE (tree_to_uhwi (dim), 1, 3))
    error_at (n.loc, "%<dim%> must be the constant 1, 2 or 3");
  else
    add_clauses (loop, new_clause (n.loc, GANG_DIM_CLAUSE, dim));
}

void
set_level_size (tree loop, const note &n, bool in_parallel)
{
  omp_clause_code level = n.id == ACC_GANG     ? OMP_CLAUSE_GANG
                          : n.id == ACC_WORKER ? OMP_CLAUSE_WORKER
                                               : OMP_CLAUSE_VECTOR;
  tree clause = omp_find_clause (OMP_FOR_CLAUSES (loop), level);
  if (!clause || !check_integer (n, n.operands[0]))
    return;
  tree size = n.operands[0];
  if (TREE_CODE (size) == INTEGER_CST && tree_int_cst_sgn (size) <= 0)
    return error_at (n.loc, "the size of a level must be positive");
  OMP_CLAUSE_OPERAND (clause, 0) = size;
  if (in_parallel && warns_nonstandard ())
    warning_at (n.loc, 0, "OpenACC allows a size on %qs only in %<kernels%>",
                omp_clause_code_name[level]);
}

void
emit_wait_directive (code_block &block, const directive_notes &notes)
{
  const note *async = notes.find (ACC_ASYNC);
  tree queue = async ? block.save (first_integer (async, ACCRT_ASYNC_NOVAL))
                     : NULL_TREE;
  if (const note *n = notes.find (ACC_WAIT_DEVICE))
    return wait_on_device (block, *n, queue);

  std::vector<tree> args = integers (*notes.find (ACC_WAIT));
  args.insert (args.begin (), { queue ? queue : int_value (ACCRT_ASYNC_SYNC),
                                int_value (args.size ()) });
  block.append (build_call_expr_loc_array (
      notes.loc, builtin_decl_explicit (BUILT_IN_GOACC_WAIT), args.size (),
      args.data ()));
}

/* The values of acc_device_t that NOTES name.  */

std::vector<tree>
device_types (const directive_notes &notes)
{
  static const std::pair<acc_device_name, acc_device_t> types[]
      = { { ACC_NAME_DEFAULT, acc_device_default },
          { ACC_NAME_HOST, acc_device_host },
          { ACC_NAME_MULTICORE, acc_device_host },
          { ACC_NAME_NVIDIA, acc_device_nvidia },
          { ACC_NAME_EMU, acc_device_emu },
          { ACC_NAME_RADEON, acc_device_radeon } };

  const note *n = notes.find (ACC_DEVICE_TYPE);
  if (!n)
    return { int_value (acc_device_current) };
  std::vector<tree> values;
  for (const auto &type : types)
    if (n->details & (1U << type.first))
      values.push_back (int_value (type.second));
  return values;
}

/* Call ON_TYPE for each type of device in NOTES, or ON_DEVICE if they have a
   device's number.  */

void
emit_device_calls (code_block &block, const directive_notes &notes,
                   const char *on_type, const char *on_device)
{
  const note *n = notes.find (ACC_DEVICE_NUM);
  tree number = n ? block.save (first_integer (n, 0)) : NULL_TREE;
  for (tree type : device_types (notes))
    block.append (number ? build_runtime_call (on_device, { number, type })
                         : build_runtime_call (on_type, { type }));
}

void
emit_set (code_block &block, const directive_notes &notes)
{
  if (notes.find (ACC_DEVICE_TYPE) || notes.find (ACC_DEVICE_NUM))
    emit_device_calls (block, notes, "accrt_acc_set_device_type",
                       "accrt_acc_set_device_num");
  if (const note *n = notes.find (ACC_DEFAULT_ASYNC))
    block.append (build_runtime_call ("accrt_acc_set_default_async",
                                      { first_integer (n, 0) }));
}

tree
build_calls (const directive_notes &notes)
{
  code_block block (notes.loc);
  if (notes.id == ACC_WAIT_DIRECTIVE)
    emit_wait_directive (block, notes);
  else if (notes.id == ACC_INIT)
    emit_device_calls (block, notes, "accrt_acc_init",
                       "accrt_acc_init_device");
  else if (notes.id == ACC_SHUTDOWN)
    emit_device_calls (block, notes, "accrt_acc_shutdown",
                       "accrt_acc_shutdown_device");
  else
    emit_set (block, notes);

  const note *condition = notes.find (ACC_IF);
  return build_if (condition ? build_is_nonzero (condition->operands[0])
                             : NULL_TREE,
                   block.finish ());
}

}

void
add_data_clauses (tree directive, const directive_notes &notes,
                  code_block &before)
{
  for (const note &n : notes.clauses)
    if (n.id <= ACC_CACHED)
      add_item (directive, n);
    else if (n.id == ACC_WAIT)
      add_wait (directive, n);
    else if (n.id == ACC_WAIT_DEVICE)
      wait_on_device (before, n, NULL_TREE);
    else
      add_clauses (directive, build_simple_clause (n));
}

void
add_loop_clauses (tree loop, const directive_notes &notes, bool in_parallel)
{
  for (const note &n : notes.clauses)
    if (n.id == ACC_GANG_DIM)
      add_gang_dim (loop, n);
    else if (n.id >= ACC_GANG && n.id <= ACC_VECTOR)
      set_level_size (loop, n, in_parallel);
    else if (n.id == ACC_COLLAPSE)
      {
        tree depth = first_integer (&n, 1);
        if (!tree_fits_uhwi_p (depth) || integer_zerop (depth))
          error_at (n.loc, "%<collapse%> needs a positive constant");
      }
}

tree
build_standalone (const directive_notes &notes)
{
  static const std::map<acc_directive_id, tree_code> codes
      = { { ACC_ENTER_DATA, OACC_ENTER_DATA },
          { ACC_EXIT_DATA, OACC_EXIT_DATA },
          { ACC_UPDATE, OACC_UPDATE },
          { ACC_CACHE, OACC_CACHE },
          { ACC_DECLARE, OACC_DECLARE } };
  if (!codes.count (notes.id))
    return build_calls (notes);

  tree directive = make_node (codes.at (notes.id));
  TREE_TYPE (directive) = void_type_node;
  SET_EXPR_LOCATION (directive, notes.loc);
  code_block block (notes.loc);
  add_data_clauses (directive, notes, block);
  if (!notes.find (ACC_WAIT_DEVICE))
    return directive;
  block.append (directive);
  return block.finish ();
}
