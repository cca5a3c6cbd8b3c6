/* Lowering of the directives that only move data or wait.  */

#include "gcc/lower/data.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/runtime.h"

static const char *
entry_point (accrt_construct construct)
{
  switch (construct)
    {
    case ACCRT_ENTER_DATA:
      return "accrt_enter_data";
    case ACCRT_EXIT_DATA:
      return "accrt_exit_data";
    default:
      return "accrt_update";
    }
}

tree
lower_executable_directive (const directive &d)
{
  code_block block (d.loc);
  tree condition = emit_condition (block, d);

  code_block action (d.loc);
  tree queue = emit_queue (action, d);
  clause_table table (d);
  table.emit (action);
  emit_wait (action, d, table, queue);
  if (d.construct != ACCRT_WAIT)
    action.append (table.call (entry_point (d.construct), { queue }));

  block.append (build_if (condition, action.finish ()));
  return block.finish ();
}

static tree
lower_data_construct (const directive &d, tree body, host_scope &scope)
{
  code_block block (d.loc);
  tree condition = emit_condition (block, d);
  tree queue = emit_queue (block, d);
  clause_table table (d);
  table.emit (block, condition);

  code_block begin (d.loc);
  emit_wait (begin, d, table, queue);
  begin.append (table.call ("accrt_data_begin", { queue }));
  block.append (build_if (condition, begin.finish ()));

  size_t outer_items = scope.visible.size ();
  for (const data_item &item : table.evaluated_items ())
    scope.visible.push_back (item);
  lower_host_code (body, scope);
  scope.visible.resize (outer_items);

  block.append_with_cleanup (
      body, build_if (condition, table.call ("accrt_data_end", { queue })));
  return block.finish ();
}

/* The pointer to the data that VAR means in 'use_device'.  */

static tree
data_pointer (tree var)
{
  tree object = object_of (var);
  if (is_descriptor (TREE_TYPE (object)))
    return descriptor_data (object);
  if (POINTER_TYPE_P (TREE_TYPE (object)))
    return object;
  return address_of (object);
}

/* An object like VAR's, in BLOCK, but with POINTER as its data pointer.  */

static tree
object_with_data (code_block &block, tree var, tree pointer)
{
  tree object = object_of (var);
  tree type = TREE_TYPE (object);
  if (POINTER_TYPE_P (type))
    return block.save (fold_convert (type, pointer), var);
  if (!is_descriptor (type))
    return build_target (
        block.save (fold_convert (build_pointer_type (type), pointer)));

  tree copy = block.local (type, var);
  block.add (build_if (presence_of (var),
                       build2 (MODIFY_EXPR, void_type_node, copy, object)));
  block.assign (descriptor_data (copy), pointer);
  return copy;
}

static tree
lower_host_data (const directive &d, tree body, host_scope &scope)
{
  code_block block (d.loc);
  tree condition = emit_condition (block, d);
  tree words = declare_words (block, d.use_device.size ());
  auto word = [words] (size_t n) {
    return build_raw_access (ptr_type_node, words, n * sizeof (uint64_t));
  };

  clause_table table (d);
  for (size_t n = 0; n < d.use_device.size (); n++)
    {
      tree var = d.use_device[n];
      block.assign (word (n),
                    build_guarded (presence_of (var), data_pointer (var)));
      data_item item;
      item.kind = ACCRT_POINTER;
      item.flags = d.if_present ? ACCRT_IF_PRESENT : ACCRT_REQUIRED;
      item.name = designator::of (var);
      item.range = { word (n), size_zero_node };
      table.add (item, n);
    }
  table.emit (block);
  block.append (
      build_if (condition, table.call ("accrt_use_device", { words })));

  for (size_t n = 0; n < d.use_device.size (); n++)
    rebind (body, d.use_device[n],
            object_with_data (block, d.use_device[n], word (n)));
  mark_addresses (body);
  lower_host_code (body, scope);
  block.append (body);
  return block.finish ();
}

tree
lower_data_directive (tree statement, host_scope &scope)
{
  directive d = read_directive (statement);
  if (d.construct == ACCRT_DATA)
    return lower_data_construct (d, OACC_DATA_BODY (statement), scope);
  if (d.construct == ACCRT_HOST_DATA)
    return lower_host_data (d, OACC_HOST_DATA_BODY (statement), scope);
  return lower_executable_directive (d);
}
