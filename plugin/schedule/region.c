/* Scheduling a region or a routine, from start to end.  */

#include "ir/arith.h"
#include "schedule/simplify.h"
#include "schedule/version.h"

/* Does FUNC rely on what belongs to one gang: a routine's gang loops, or an
   array that a gang loop uses as scratch?  */

static bool
needs_gangs (const struct ir_func *func)
{
  IR_WALK (s, &func->body)
    if (s->kind == IR_CALL && s->callee->levels & IR_GANG)
      return func->construct == IR_PARALLEL;
    else if (s->loop && facts_of (s)->heads_nest && facts_of (s)->carries_array
             && (!s->loop->levels || s->loop->levels & IR_GANG))
      return true;
  return false;
}

/* Start the launcher, with the region's arguments in its variables.  */

struct ir_builder
start_launcher (struct ir_module *module, struct ir_func *func)
{
  struct ir_func *launcher = ir_new_func (
      module, IR_LAUNCHER, ir_format ("%s_launch", func->symbol), IR_VOID);
  struct ir_var *args = ir_new_var (IR_PTR, "args");
  launcher->loc = func->loc;
  launcher->name = func->name;
  ir_add_param (launcher, ir_new_var (IR_PTR, "job"));
  ir_add_param (launcher, args);
  func->launcher = launcher;
  struct ir_builder b = ir_at_end (&launcher->body, func->loc);
  for (unsigned i = 0; i < func->nparams; i++)
    ir_load_into (
        &b, func->params[i].var,
        ir_offset (ir_use (args), 8 * (int64_t) func->params[i].word));
  return b;
}

static void
allocate_cells (struct region *region)
{
  struct ir_builder b = ir_before (region->func->launcher->body.first);
  ir_value args[] = { job_of (region), ir_i32 (0),
                      ir_i64 (16 * (int64_t) region->cells.count) };
  ir_value address = call_runtime (region->module, &b, IR_PTR,
                                   "accrt_job_scratch", 3, args);
  ir_assign (&b, region->cell_memory, address);
}

static void
prepare (struct region *region)
{
  struct ir_func *func = region->func;
  simplify (func);
  narrow_locals (func);
  gather_in_loops (func);
  if (region->reach == FROM_ANY_INPUT)
    expand_blocks (func);
  simplify (func);
  region->facts = analyze (func);
  classify_loops (region, &func->body);
  region->facts = analyze (func);
}

static enum gangs
gangs_of_whole (const struct ir_func *func)
{
  if (func->construct == IR_SERIAL)
    return ONE_THREAD;
  if (func->construct == IR_KERNELS && !needs_gangs (func))
    return ONE_GANG;
  if (func->size[0])
    return ir_is_int (func->size[0], 1) ? ONE_GANG : REDUNDANT_GANGS;
  return needs_gangs (func) && func->construct == IR_PARALLEL ? REDUNDANT_GANGS
                                                              : ONE_GANG;
}

void
schedule_region (struct ir_module *module, struct ir_func *func,
                 const struct schedule_options *options)
{
  struct region region
      = { .module = module, .options = options, .func = func };
  bool may_split = func->construct == IR_KERNELS
                   || (func->construct == IR_PARALLEL && !func->size[0]);
  region.reach = may_split ? FROM_ANY_INPUT : FROM_ARGUMENTS;
  replace_returns (&func->body, NULL);
  prepare (&region);

  struct ir_builder b = start_launcher (module, func);
  if (may_split && choose_nests (&region) && !needs_gangs (func))
    split_region (&region, &b);
  else
    {
      /* The launcher has only the arguments to test.  */
      if (region.reach != FROM_ARGUMENTS)
        limit_tests (&region);
      launch_piece (&region, &b,
                    &(struct piece) { .gangs = gangs_of_whole (func) });
    }
  if (region.cell_memory)
    allocate_cells (&region);
  report_loops (&region);
  func->body = (struct ir_list) { 0 };
}

void
schedule_routine (struct ir_func *routine,
                  const struct schedule_options *options)
{
  struct region region = { .options = options, .func = routine };
  if (!routine->levels)
    return;
  prepare (&region);
  struct version v
      = { &region, routine, region.facts, REDUNDANT_GANGS, .reported = true };
  map_routine (&v);
  report_loops (&region);
}
