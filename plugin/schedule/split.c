/* Splitting a region into launches.

   The region keeps the meaning that it has on one thread.  Each parallel nest
   gets a launch, which also takes the scalar code around it where it can.
   Control flow around nests runs on the host, as does arithmetic on values
   that the host has.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/rewrite.h"
#include "schedule/region.h"

/* A plain loop that is no longer than this is not worth a launch.  */
enum
{
  SHORT_LOOP = 16
};

static bool
may_run_parallel (const struct ir_stmt *s)
{
  return s->kind == IR_FOR && (facts_of (s)->parallel || facts_of (s)->sinks);
}

/* Is LOOP better left sequential, with launches inside it if any?  */

static bool
is_too_short (const struct flow *flow, const struct ir_stmt *loop)
{
  if (constant_count (loop) < 0 || constant_count (loop) > SHORT_LOOP
      || facts_of (loop)->claim == IR_INDEPENDENT)
    return false;
  const struct ir_stmt *inner = sole_inner_loop (flow, loop, loop);
  return !inner || !may_run_parallel (inner) || is_too_short (flow, inner);
}

static bool
choose_in (const struct flow *flow, const struct ir_list *list)
{
  bool any = false;
  IR_FOR_EACH (s, list)
    if (may_run_parallel (s) && !is_too_short (flow, s))
      any = facts_of (s)->heads_nest = true;
    else
      {
        any |= choose_in (flow, &s->body);
        any |= choose_in (flow, &s->orelse);
      }
  return any;
}

bool
choose_nests (const struct region *region)
{
  return choose_in (region->facts.flow, &region->func->body);
}

static bool
is_nest (const struct ir_stmt *s)
{
  return s->kind == IR_FOR && facts_of (s)->heads_nest;
}

static bool
holds_nest (const struct ir_stmt *s)
{
  IR_WALK_TREE (t, s)
    if (is_nest (t))
      return true;
  return false;
}

/* Jumps.  */

/* Do A or B, statements of one list, jump to the other?  */

static bool
linked (const struct ir_stmt *a, const struct ir_stmt *b)
{
  if (a->kind != IR_LABEL)
    return b->kind == IR_LABEL && linked (b, a);
  IR_WALK_TREE (t, b)
    if (t->kind == IR_GOTO && t->target == a)
      return true;
  return false;
}

/* Grow the span FIRST to LAST until no jump within its list crosses its ends.
   Return false if it reaches a nest.  */

static bool
close_span (struct ir_stmt **first, struct ir_stmt **last)
{
  for (struct ir_stmt *s = *first; s != (*last)->next; s = s->next)
    {
      if (holds_nest (s))
        return false;
      if (s->kind != IR_LABEL && !ir_jumps_out (s))
        continue;
      for (struct ir_stmt *t = (*last)->next; t; t = t->next)
        *last = linked (s, t) ? t : *last;
      for (struct ir_stmt *t = (*first)->prev; t; t = t->prev)
        if (linked (s, t))
          {
            *first = t;
            return close_span (first, last);
          }
    }
  return true;
}

/* Make one statement of each tangle of jumps that holds no nest.  */

static void
wrap_jumps (struct ir_list *list)
{
  IR_FOR_EACH (s, list)
    {
      struct ir_stmt *first = s, *last = s;
      if (s->kind == IR_LABEL && close_span (&first, &last))
        s = ir_wrap (first, last, ir_bool (true));
      else if (!is_nest (s) && holds_nest (s))
        {
          wrap_jumps (&s->body);
          wrap_jumps (&s->orelse);
        }
    }
}

/* Must the launcher run S, because it decides what is launched?  */

static bool
is_control (const struct ir_stmt *s)
{
  return s->kind == IR_LABEL || s->kind == IR_ALLOCATE || ir_jumps_out (s)
         || (!is_nest (s) && holds_nest (s));
}

/* Add to SET the statements in LIST that are not control, nor inside one that
   is not.  An array that they share moves to scratch memory.  */

static void
find_work (struct ir_list *list, struct ir_map *set)
{
  IR_FOR_EACH (s, list)
    {
      if (s->kind == IR_DECLARE)
        {
          struct ir_map values = { 0 };
          struct ir_builder b = ir_before (s);
          struct ir_var *address = ir_new_var (IR_PTR, s->slot->name);
          ir_value size = ir_i64 ((int64_t) s->slot->size);
          ir_map_put (&values, s->slot, ir_use (address));
          ir_substitute_list (list, &values);
          struct ir_stmt *declaration = s;
          s = ir_emit (&b, IR_ALLOCATE, address, 1, &size);
          ir_remove (declaration);
        }
      if (!is_control (s))
        ir_set_add (set, s);
      else
        {
          find_work (&s->body, set);
          find_work (&s->orelse, set);
        }
    }
}

/* Host and device.  */

static bool
needs_device (const struct region *region, const struct ir_stmt *root)
{
  struct ir_map vars = { 0 };
  IR_WALK_TREE (s, root)
    {
      if (is_nest (s)
          || (s->kind != IR_ASSIGN && s->kind != IR_IF && s->kind != IR_FOR
              && s->kind != IR_LABEL && s->kind != IR_GOTO))
        return true;
      for (unsigned i = 0; i < s->nargs; i++)
        if (ir_contains (s->args[i], IR_GLOBAL))
          return true;
    }
  ir_add_uses (&vars, root);
  ir_add_defs (&vars, root);
  IR_FOR_EACH_KEY (struct ir_var, var, &vars)
    if (ir_set_has (&region->device_vars, var))
      return true;
  return false;
}

static void
find_device_vars (struct region *region, const struct ir_map *work)
{
  unsigned before;
  do
    {
      before = region->device_vars.count;
      IR_FOR_EACH_KEY (struct ir_stmt, s, work)
        {
          struct ir_map defs = { 0 };
          if (needs_device (region, s))
            ir_add_defs (&defs, s);
          IR_FOR_EACH_KEY (struct ir_var, var, &defs)
            if (!ir_set_has (&region->fetched, var))
              ir_set_add (&region->device_vars, var);
        }
    }
  while (region->device_vars.count != before);
}

/* The launcher needs E: mark what it must fetch for that.  */

static void
need_on_host (struct region *region, ir_value e)
{
  struct ir_map vars = { 0 };
  ir_add_vars (&vars, e);
  IR_FOR_EACH_KEY (struct ir_var, var, &vars)
    {
      ir_value value = known_value (region->facts.flow, var);
      if (!ir_set_has (&region->device_vars, var))
        continue;
      if (value && !ir_contains (value, IR_GLOBAL))
        need_on_host (region, value);
      else
        ir_set_add (&region->fetched, var);
    }
}

static void
need_test (struct region *region, const struct launch_test *test)
{
  for (unsigned i = 0; i < test->nconditions; i++)
    need_on_host (region, test->conditions[i]);
}

static void
place_variables (struct region *region, const struct ir_map *work)
{
  find_device_vars (region, work);
  IR_WALK (s, &region->func->body)
    if (s->kind == IR_FOR && facts_of (s)->parallel)
      need_test (region, &facts_of (s)->answer.test);
    else if (s->kind == IR_FOR)
      need_test (region, &facts_of (s)->sink_test);
  region->device_vars = (struct ir_map) { 0 };
  find_device_vars (region, work);
}

/* Writing the launcher.  */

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
  struct ir_map work = { 0 }, labels = { 0 };
  wrap_jumps (&region->func->body);
  find_work (&region->func->body, &work);
  region->facts = analyze (region->func);
  place_variables (region, &work);
  write_list (region, *b, &region->func->body, &labels);
}
