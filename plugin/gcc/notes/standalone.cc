/* The directives that are nothing but notes.  Each becomes one of GCC's, or
   calls of the runtime.  */

#include "gcc/notes/standalone.h"

#include "gcc/lower/runtime.h"
#include "gcc/notes/clauses.h"

#include "include/openacc.h"

namespace
{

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
