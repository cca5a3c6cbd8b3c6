/* The launcher of an explicit region.  */

#include "explicit/kernel.h"

#include "nvptx/nvptx.h"
#include "schedule/schedule.h"

#define WORD ((int64_t) sizeof (uint64_t))

ir_value
at_launch (struct explicit_kernel *k, const struct flow *flow, ir_value e)
{
  if (!follows_from_params (flow, e))
    return NULL;
  return ir_let (&k->host,
                 recompute (flow, &k->host, e, NULL, &(struct ir_map) { 0 }));
}

ir_value
ask_job (struct explicit_kernel *k, struct ir_builder *b, const char *function,
         enum ir_type result, unsigned nargs, const ir_value *args)
{
  ir_value *all = IR_NEW_ARRAY (ir_value, nargs + 1);
  all[0] = ir_use (k->func->launcher->params[0].var);
  for (unsigned i = 0; i < nargs; i++)
    all[i + 1] = args[i];

  return call_runtime (k->module, b, result, function, nargs + 1, all);
}

ir_value
host_memory (struct ir_builder *b, uint64_t size)
{
  struct ir_slot *slot = ir_new_slot (NULL, size, WORD);
  ir_emit (b, IR_DECLARE, NULL, 0, NULL)->slot = slot;
  return ir_slot_address (slot);
}

/* A size that makes no sense becomes one that no device takes.  */

static ir_value
emit_geometry (const struct explicit_kernel *k, struct ir_builder *b)
{
  ir_value geometry = host_memory (b, sizeof (struct accrt_geometry));
  for (int i = 0; i < 6; i++)
    {
      ir_value size = (i < 3 ? k->grid : k->block).axes[i % 3];
      ir_store (b, ir_offset (geometry, i * (int64_t) sizeof (uint32_t)),
                ir_narrow (ir_with (IR_UMIN, size, UINT32_MAX)));
    }
  return geometry;
}

/* The user's name shows in profilers.  Kernels are looked up by name among all
   the units of a module, so it is not enough.  */

static struct ir_func *
new_kernel (struct explicit_kernel *k)
{
  unsigned number = k->module->nkernels++;
  struct ir_func *kernel = ir_new_func (
      k->module, IR_KERNEL,
      ir_format ("%s_%s_%u", nvptx_symbol (k->name), k->func->symbol, number),
      IR_VOID);
  kernel->name = k->name;
  kernel->loc = k->func->loc;
  kernel->number = number;
  kernel->max_threads = MAX_BLOCK_THREADS;
  if (block_threads (k)->op == IR_INT)
    {
      kernel->max_threads = block_threads (k)->value;
      for (int axis = 0; axis < 3; axis++)
        kernel->block[axis] = k->block.axes[axis]->value;
    }
  return kernel;
}

void
launch_version (struct explicit_kernel *k, struct ir_builder *b,
                struct ir_list *body)
{
  struct ir_func *kernel = new_kernel (k);
  ir_splice (&kernel->body, NULL, body);

  struct ir_map known = { 0 }, used = { 0 };
  IR_FOR_EACH (s, k->host.list)
    ir_add_defs (&known, s);
  IR_FOR_EACH (s, &kernel->body)
    ir_add_uses (&used, s);
  IR_FOR_EACH_KEY (struct ir_var, var, &used)
    if (ir_set_has (&known, var))
      ir_add_param (kernel, var);

  ir_value args = host_memory (b, WORD * (kernel->nparams + 1));
  for (unsigned i = 0; i < kernel->nparams; i++)
    ir_store (b, ir_offset (args, WORD * i), ir_use (kernel->params[i].var));
  ir_value operands[] = { ir_i32 (kernel->number), emit_geometry (k, b), args,
                          ir_i32 (kernel->nparams) };
  ask_job (k, b, "accrt_launch", IR_VOID, 4, operands);
}
