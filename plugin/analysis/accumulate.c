/* Recognising reductions.

   A variable accumulates if its value flows through the loop's body along
   chains of one operation, and goes nowhere else.  */

#include "analysis/depend.h"
#include "ir/reduce.h"
#include "ir/rewrite.h"

struct chain
{
  const struct flow *flow;
  struct ir_map tainted; /* The variables that follow from the candidate.  */
  bool has_op;
  enum ir_reduce_op op;
  bool drops_nan; /* Some step would replace a NaN in the candidate.  */
};

static bool
is_tainted (const struct chain *c, ir_value e)
{
  for (unsigned i = 0; i < ir_op_arity (e->op); i++)
    if (is_tainted (c, e->arg[i]))
      return true;
  return e->op == IR_VAR && ir_set_has (&c->tainted, e->var);
}

static void
spread_taint (struct chain *c, const struct ir_stmt *loop)
{
  unsigned before;
  do
    {
      before = c->tainted.count;
      IR_WALK (s, &loop->body)
        if (s->kind == IR_ASSIGN && is_tainted (c, s->args[0]))
          ir_set_add (&c->tainted, s->defs[0]);
    }
  while (c->tainted.count != before);
}

static bool
use_op (struct chain *c, enum ir_reduce_op op)
{
  bool agrees = !c->has_op || c->op == op;
  c->has_op = true;
  c->op = op;
  return agrees;
}

/* E as the statement AT sees it, with the tainted temporaries that are set
   just before AT written out.  */

static ir_value
written_out (const struct chain *c, ir_value e, const struct ir_stmt *at)
{
  const struct ir_stmt *def
      = e->op == IR_VAR ? definition (c->flow, e->var) : NULL;
  if (!def || def->kind != IR_ASSIGN || def->list != at->list
      || !is_tainted (c, e)
      || (e->type != IR_BOOL && def->args[0]->op != IR_VAR))
    return e;
  for (const struct ir_stmt *s = def->next; s != at; s = s->next)
    if (s->kind == IR_LABEL || varies_in (c->flow, def->args[0], s))
      return e;
  return written_out (c, def->args[0], at);
}

/* Is 'TEST ? YES : NO', at AT, the least or greatest of the two?  */

static bool
chooses_extreme (struct chain *c, ir_value test, ir_value yes, ir_value no,
                 const struct ir_stmt *at)
{
  test = written_out (c, test, at);
  if (test->op == IR_NOT)
    return chooses_extreme (c, test->arg[0], no, yes, at);
  if (test->op < IR_LT || test->op > IR_ULE || yes->type == IR_PTR
      || is_tainted (c, yes) == is_tainted (c, no)
      || (is_tainted (c, yes) ? yes : no)->op != IR_VAR)
    return false;
  c->drops_nan |= is_tainted (c, yes);
  ir_value low = written_out (c, test->arg[0], at);
  ir_value high = written_out (c, test->arg[1], at);
  yes = written_out (c, yes, at);
  no = written_out (c, no, at);
  bool is_signed = test->op <= IR_LE;
  if (ir_equal (low, yes) && ir_equal (high, no))
    return use_op (c, is_signed ? IR_MINIMUM : IR_UNSIGNED_MINIMUM);
  return ir_equal (low, no) && ir_equal (high, yes)
         && use_op (c, is_signed ? IR_MAXIMUM : IR_UNSIGNED_MAXIMUM);
}

static bool
reduce_op_of (enum ir_op op, enum ir_reduce_op *result)
{
  static const struct
  {
    enum ir_op op;
    enum ir_reduce_op reduce;
  } table[] = { { IR_ADD, IR_SUM },
                { IR_SUB, IR_SUM },
                { IR_MUL, IR_PRODUCT },
                { IR_MIN, IR_MINIMUM },
                { IR_MAX, IR_MAXIMUM },
                { IR_UMIN, IR_UNSIGNED_MINIMUM },
                { IR_UMAX, IR_UNSIGNED_MAXIMUM },
                { IR_AND, IR_BIT_AND },
                { IR_OR, IR_BIT_OR },
                { IR_XOR, IR_BIT_XOR } };
  for (unsigned i = 0; i < sizeof table / sizeof *table; i++)
    if (table[i].op == op)
      {
        *result = table[i].reduce;
        return true;
      }
  return false;
}

/* Is E the accumulator, with something added to it or not?  */

static bool
continues (struct chain *c, ir_value e, const struct ir_stmt *at)
{
  const ir_value *arg = e->arg;
  enum ir_reduce_op op;
  if (e->op == IR_VAR)
    return is_tainted (c, e);
  if (e->op == IR_SELECT && is_tainted (c, arg[0]))
    return chooses_extreme (c, arg[0], arg[1], arg[2], at);
  if (e->op == IR_SELECT)
    return continues (c, arg[1], at) && continues (c, arg[2], at);
  if (e->op == IR_FMA)
    return !is_tainted (c, arg[0]) && !is_tainted (c, arg[1])
           && use_op (c, IR_SUM) && continues (c, arg[2], at);
  if (!reduce_op_of (e->op, &op) || !use_op (c, op))
    return false;
  c->drops_nan = true;
  if (!is_tainted (c, arg[1]))
    return continues (c, arg[0], at);
  return e->op != IR_SUB && !is_tainted (c, arg[0])
         && continues (c, arg[1], at);
}

/* Is S 'if (x > m) m = x' or its like?  */

static bool
updates_extreme (struct chain *c, const struct ir_stmt *s)
{
  const struct ir_stmt *set = s->body.first ? s->body.first : s->orelse.first;
  if (!set || set->next || (s->body.first && s->orelse.first)
      || set->kind != IR_ASSIGN || !is_tainted (c, ir_use (set->defs[0])))
    return false;
  ir_value test = s->body.first ? s->args[0] : ir_unary (IR_NOT, s->args[0]);
  return chooses_extreme (c, test, set->args[0], ir_use (set->defs[0]), s);
}

static bool list_keeps_chain (struct chain *c, const struct ir_list *list,
                              const struct ir_var *var);

static bool
keeps_chain (struct chain *c, const struct ir_stmt *s,
             const struct ir_var *var)
{
  if (s->kind == IR_ASSIGN && ir_set_has (&c->tainted, s->defs[0]))
    {
      /* A comparison is judged where it is used.  */
      if (s->defs[0]->type == IR_BOOL && var->type != IR_BOOL)
        return true;
      return s->defs[0]->type == var->type && continues (c, s->args[0], s);
    }
  if (s->kind == IR_IF && is_tainted (c, s->args[0]))
    return updates_extreme (c, s);
  for (unsigned i = 0; i < s->nargs; i++)
    if (is_tainted (c, s->args[i]))
      return false;
  for (unsigned i = 0; i < s->ndefs; i++)
    if (ir_set_has (&c->tainted, s->defs[i]))
      return false;
  return list_keeps_chain (c, &s->body, var)
         && list_keeps_chain (c, &s->orelse, var);
}

static bool
list_keeps_chain (struct chain *c, const struct ir_list *list,
                  const struct ir_var *var)
{
  IR_FOR_EACH (s, list)
    if (!keeps_chain (c, s, var))
      return false;
  return true;
}

/* Is VAR only named in LIST by loops that reduce it, all as *R says?  */

static bool
only_reduced (const struct ir_list *list, const struct ir_var *var,
              struct ir_reduction *r)
{
  IR_FOR_EACH (s, list)
    {
      const struct ir_reduction *inner
          = s->loop ? ir_find_reduction (s->loop, var) : NULL;
      if (ir_reads (s, var) || ir_assigns (s, var)
          || (inner && r->nparts && inner->op != r->op))
        return false;
      if (inner)
        *r = *inner;
      else if (!only_reduced (&s->body, var, r)
               || !only_reduced (&s->orelse, var, r))
        return false;
    }
  return true;
}

bool
find_accumulation (const struct flow *flow, struct ir_stmt *loop,
                   struct ir_var *var, struct ir_reduction *r)
{
  r->nparts = 0;
  if (only_reduced (&loop->body, var, r) && r->nparts
      && only_reduced (&loop->body, r->part[0], r)
      && only_reduced (&loop->body, r->part[r->nparts - 1], r))
    return true;

  struct chain c = { .flow = flow };
  ir_set_add (&c.tainted, var);
  spread_taint (&c, loop);
  if (var->type == IR_PTR || !list_keeps_chain (&c, &loop->body, var)
      || !c.has_op)
    return false;
  IR_FOR_EACH_KEY (struct ir_var, other, &c.tainted)
    if (other != var && !is_stable (flow, other)
        && (live_into (&loop->body, other) || live_after (loop, other)))
      return false;
  *r = (struct ir_reduction) { c.op, 1, { var } };
  return true;
}

bool
keeps_nan (const struct flow *flow, struct ir_stmt *loop, struct ir_var *var)
{
  struct chain c = { .flow = flow };
  ir_set_add (&c.tainted, var);
  spread_taint (&c, loop);
  return ir_is_float (var->type) && list_keeps_chain (&c, &loop->body, var)
         && !c.drops_nan;
}
