/* Making several nests of a parallel loop that holds several.

   A loop over planes has too few iterations to fill the device, and cannot
   form a band with the loops inside it unless it holds one nest.  Since its
   iterations are independent, each part of its body may get a copy of it.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/reduce.h"
#include "ir/rewrite.h"
#include "schedule/region.h"

/* Smaller planes gain more from the L1 cache, and from having one launch.  */
enum
{
  MIN_PLANE = 4096
};

struct fission
{
  struct region *region;
  struct ir_stmt *loop;

  /* The statements that any part may run again for itself.  */
  struct ir_map repeatable;
};

static bool
is_repeatable (const struct fission *f, const struct ir_stmt *s,
               const struct footprint *footprint)
{
  const struct facts *facts = &f->region->facts;
  struct ir_map uses = { 0 };
  if ((s->kind != IR_ASSIGN && s->kind != IR_LOAD) || s->is_volatile
      || !is_stable (facts->flow, s->defs[0])
      || (s->kind == IR_LOAD
          && meets_any (root_of (facts->memory, s->args[0]),
                        &footprint->written)))
    return false;
  ir_add_uses (&uses, s);
  IR_FOR_EACH_KEY (struct ir_var, var, &uses)
    if (var != f->loop->defs[0]
        && varies_in (facts->flow, ir_use (var), f->loop)
        && !(definition (facts->flow, var)
             && ir_set_has (&f->repeatable, definition (facts->flow, var))))
      return false;
  return true;
}

/* Does a variable pass from the statements FIRST to LAST to later ones?  */

static bool
hands_on (const struct fission *f, const struct ir_stmt *first,
          struct ir_stmt *last)
{
  struct ir_map defs = { 0 };
  for (const struct ir_stmt *s = first; s != last->next; s = s->next)
    if (!ir_set_has (&f->repeatable, s))
      ir_add_defs (&defs, s);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (!ir_find_reduction (f->loop->loop, var) && live_after (last, var))
      return true;
  return false;
}

/* The last statement of the part that starts with FIRST.  Scalar work stays
   together.  */

static struct ir_stmt *
end_of_part (const struct fission *f, struct ir_stmt *first)
{
  bool works = false;
  struct ir_stmt *s = first;
  for (; s->next; s = s->next)
    {
      works |= !ir_set_has (&f->repeatable, s);
      if (works && (ir_holds (s, IR_FOR) || ir_holds (s->next, IR_FOR))
          && !hands_on (f, first, s))
        break;
    }
  return s;
}

/* If the part FIRST to LAST is only a nest of two loops that could join the
   band, return its iterations; else null.  */

static ir_value
plane_of (const struct fission *f, const struct ir_stmt *first,
          const struct ir_stmt *last)
{
  const struct flow *flow = f->region->facts.flow;
  for (; first != last; first = first->next)
    if (!ir_set_has (&f->repeatable, first))
      return NULL;
  if (!may_run_parallel (last))
    return NULL;
  const struct ir_stmt *inner = sole_inner_loop (flow, last, f->loop);
  if (!inner || !follows_from_params (flow, last->args[2])
      || !follows_from_params (flow, inner->args[2])
      || varies_in (flow, last->args[2], f->loop))
    return NULL;
  return ir_mul (last->args[2], inner->args[2]);
}

/* Write at B a copy of the loop that holds only FIRST to LAST.  */

static void
write_part (const struct fission *f, struct ir_builder *b,
            const struct ir_stmt *first, const struct ir_stmt *last)
{
  struct ir_map kept = { 0 }, uses = { 0 }, defs = { 0 }, values = { 0 };
  bool is_own = true;
  for (const struct ir_stmt *s = last; s; s = s->prev)
    {
      if (ir_set_has (&f->repeatable, s) ? ir_set_has (&uses, s->defs[0])
                                         : is_own)
        {
          ir_set_add (&kept, s);
          ir_add_uses (&uses, s);
          ir_add_defs (&defs, s);
        }
      is_own &= s != first;
    }
  ir_set_add (&defs, f->loop->defs[0]);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (is_stable (f->region->facts.flow, var))
      ir_rename (&values, var);

  struct ir_stmt *copy = ir_clone_head (b, f->loop, &values);
  struct ir_builder body = ir_at_end (&copy->body, copy->loc);
  IR_FOR_EACH (s, &f->loop->body)
    if (ir_set_has (&kept, s))
      ir_clone (&body, s, &values);
  copy->loop->reductions = NULL;
  copy->loop->nreductions = 0;
  for (unsigned i = 0; i < f->loop->loop->nreductions; i++)
    if (ir_set_has (&uses, f->loop->loop->reductions[i].part[0]))
      IR_PUSH (copy->loop->reductions, copy->loop->nreductions,
               f->loop->loop->reductions[i]);
}

static bool
can_divide (const struct ir_stmt *loop)
{
  const struct loop_facts *facts = facts_of (loop);
  IR_FOR_EACH (s, &loop->body)
    if (s->kind == IR_LABEL || s->kind == IR_DECLARE || s->kind == IR_ALLOCATE)
      return false;
  return facts->parallel && !facts->nprivates && !facts->carries_variable
         && !facts->carries_array && !loop->loop->size[0];
}

static void
divide (struct region *region, struct ir_stmt *loop)
{
  struct fission f = { region, loop, { 0 } };
  struct footprint footprint = { 0 };
  add_footprint (region->facts.memory, &footprint, loop);
  IR_FOR_EACH (s, &loop->body)
    if (is_repeatable (&f, s, &footprint))
      ir_set_add (&f.repeatable, s);

  struct ir_list parts = { 0 };
  struct ir_builder b = ir_at_end (&parts, loop->loc);
  int64_t least = enabled (region->options, "thresholds") ? MIN_PLANE : 1;
  ir_value pays = ir_bool (false);
  unsigned count = 0;
  for (struct ir_stmt *s = loop->body.first; s; s = s->next, count++)
    {
      const struct ir_stmt *first = s;
      s = end_of_part (&f, s);
      ir_value plane = plane_of (&f, first, s);
      if (plane)
        pays = ir_or (pays, ir_le (ir_i64 (least), plane));
      write_part (&f, &b, first, s);
    }
  if (count < 2 || ir_is_int (pays, 0))
    return;

  b = ir_before (loop);
  struct ir_stmt *choice = ir_if (&b, pays);
  ir_splice (&choice->body, NULL, &parts);
  ir_remove (loop);
  ir_insert (&choice->orelse, NULL, loop);
  ir_set_add (&region->divided, choice);
  region->facts = analyze (region->func);
  classify_loops (region, &choice->body);
  IR_FOR_EACH (part, &choice->body)
    facts_of (part)->heads_nest = may_run_parallel (part);
  remark (facts_of (choice->body.first),
          "if its inner nests are large, it is divided into %u loops, with a "
          "launch each (fission)",
          count);
}

void
divide_nests (struct region *region)
{
  struct ir_map nests = { 0 };
  IR_WALK (s, &region->func->body)
    if (is_nest (s) && can_divide (s) && enabled (region->options, "fission"))
      ir_set_add (&nests, s);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &nests)
    divide (region, s);
}
