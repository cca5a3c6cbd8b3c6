/* Splitting a region into launches.

   The region keeps the meaning that it has on one thread.  Each parallel nest
   gets a launch, which also takes the scalar code around it where it can.  */

#include "ir/arith.h"
#include "ir/rewrite.h"
#include "schedule/region.h"

struct writer
{
  struct region *region;
  struct ir_builder b;
  struct ir_map *labels;
  struct piece pending;
};

static void
fetch (struct writer *w, struct ir_var *var)
{
  unsigned size = ir_type_size (var->type);
  struct ir_slot *slot = ir_new_slot (NULL, size, size);
  ir_value buffer = ir_slot_address (slot);
  ir_emit (&w->b, IR_DECLARE, NULL, 0, NULL)->slot = slot;
  call_runtime (w->region->module, &w->b, IR_VOID, "accrt_job_fetch", 4,
                (ir_value[]) { job_of (w->region), buffer,
                               cell_of (w->region, var), ir_i64 (size) });
  ir_load_any (&w->b, var, buffer);
}

static struct ir_map
pending_defs (const struct writer *w)
{
  struct ir_map defs = { 0 };
  for (unsigned i = 0; i < w->pending.count; i++)
    ir_add_defs (&defs, w->pending.stmts[i]);
  return defs;
}

static void
flush (struct writer *w)
{
  if (!w->pending.count)
    return;
  struct ir_map defs = pending_defs (w);
  w->pending.gangs = w->pending.nest ? SERIAL_GANGS : ONE_GANG;
  launch_piece (w->region, &w->b, &w->pending);
  w->pending = (struct piece) { 0 };
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (ir_set_has (&w->region->fetched, var))
      fetch (w, var);
}

/* Does S read a variable that is yet to be fetched, or assign a host variable
   that the pending statements read?  */

static bool
must_follow_pending (const struct writer *w, const struct ir_stmt *s,
                     bool on_device)
{
  struct ir_map uses = { 0 }, defs = pending_defs (w), read = { 0 };
  ir_add_uses (&uses, s);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (ir_set_has (&w->region->fetched, var)
        && (is_nest (s) || (!on_device && ir_set_has (&uses, var))))
      return true;
  defs = (struct ir_map) { 0 };
  ir_add_defs (&defs, s);
  for (unsigned i = 0; !on_device && i < w->pending.count; i++)
    ir_add_uses (&read, w->pending.stmts[i]);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (ir_set_has (&read, var))
      return true;
  return false;
}

/* Can every thread of NEST run the pending statements for itself?  */

static bool
can_lead_into (const struct writer *w, const struct ir_stmt *nest)
{
  struct memory *memory = w->region->facts.memory;
  struct footprint before = { 0 }, during = { 0 };
  struct ir_list copy = { 0 };
  struct ir_builder b = ir_at_end (&copy, NULL);
  struct ir_map defs = pending_defs (w), values = { 0 };
  if (w->pending.nest)
    return false;
  for (unsigned i = 0; i < w->pending.count; i++)
    {
      IR_WALK_TREE (s, w->pending.stmts[i])
        if ((has_side_effect (s) && s->kind != IR_GOTO) || s->kind == IR_FOR
            || s->heads_loop)
          return false;
      add_footprint (memory, &before, w->pending.stmts[i]);
      ir_clone (&b, w->pending.stmts[i], &values);
    }
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (!is_stable (w->region->facts.flow, var) && live_into (&copy, var))
      return false;
  add_footprint (memory, &during, nest);
  IR_FOR_EACH_KEY (struct root, root, &before.read)
    if (meets_any (root, &during.written))
      return false;
  return true;
}

/* Do NEST's blocks wait for one another anyway, to hand on values?  */

static bool
has_results (const struct flow *flow, struct ir_stmt *nest)
{
  struct ir_map defs = { 0 };
  ir_add_defs (&defs, nest);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (!is_stable (flow, var) && live_after (nest, var))
      return true;
  return false;
}

static bool
calls_spread_routine (const struct ir_stmt *root)
{
  IR_WALK_TREE (s, root)
    if (s->kind == IR_CALL && is_spread (s))
      return true;
  return false;
}

static void
write_device_work (struct writer *w, struct ir_stmt *s)
{
  if (must_follow_pending (w, s, true)
      || (is_nest (s) ? !can_lead_into (w, s)
                      : w->pending.nest && calls_spread_routine (s)))
    flush (w);
  IR_PUSH (w->pending.stmts, w->pending.count, s);
  if (is_nest (s))
    {
      w->pending.nest = s;
      if (!has_results (w->region->facts.flow, s))
        flush (w);
    }
}

static void write_list (struct region *region, struct ir_builder b,
                        const struct ir_list *list, struct ir_map *labels);

static void
write_control (struct writer *w, const struct ir_stmt *s)
{
  struct region *region = w->region;
  struct ir_map vars = { 0 };
  flush (w);
  for (unsigned i = 0; i < s->nargs; i++)
    ir_add_vars (&vars, s->args[i]);
  IR_FOR_EACH_KEY (struct ir_var, var, &vars)
    if (ir_set_has (&region->device_vars, var))
      fetch (w, var);
  if (s->kind == IR_ALLOCATE)
    {
      ir_value args[]
          = { job_of (region), ir_i32 (++region->nscratch), s->args[0] };
      ir_value address = call_runtime (region->module, &w->b, IR_PTR,
                                       "accrt_job_scratch", 3, args);
      ir_assign (&w->b, s->defs[0], address);
      return;
    }
  struct ir_stmt *copy = ir_clone_head (&w->b, s, w->labels);
  if (ir_set_has (&region->divided, s))
    {
      struct ir_builder b = ir_before (copy);
      copy->args[0]
          = ir_and (copy->args[0], test_nest (region, &b, s->orelse.first));
    }
  write_list (region, ir_at_end (&copy->body, s->loc), &s->body, w->labels);
  write_list (region, ir_at_end (&copy->orelse, s->loc), &s->orelse,
              w->labels);
}

static void
write_list (struct region *region, struct ir_builder b,
            const struct ir_list *list, struct ir_map *labels)
{
  struct writer w = { region, b, labels, { 0 } };
  IR_FOR_EACH (s, list)
    if (s->kind == IR_LABEL)
      {
        struct ir_stmt *label = ir_new_stmt (IR_LABEL, 0, 0);
        label->heads_loop = s->heads_loop;
        ir_map_put (labels, s, label);
      }
  IR_FOR_EACH (s, list)
    if (is_control (s))
      write_control (&w, s);
    else if (needs_device (region, s))
      write_device_work (&w, s);
    else
      {
        if (must_follow_pending (&w, s, false))
          flush (&w);
        ir_clone (&w.b, s, labels);
      }
  flush (&w);
}

void
split_region (struct region *region, struct ir_builder *b)
{
  struct ir_map labels = { 0 };
  divide_nests (region);
  wrap_jumps (&region->func->body);
  place_work (region);
  write_list (region, *b, &region->func->body, &labels);
}
