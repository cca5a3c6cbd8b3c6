/* What holds for a variable wherever it is used: the memory that a pointer
   points into, and the range of a loop's count.  Both choose LLVM types, so
   they are needed before LLVM could work them out.  */

#include "nvptx/emit.h"

struct fact
{
  unsigned spaces;
};

static struct fact *
fact_of (struct emitter *e, const struct ir_var *var)
{
  struct fact *fact = ir_map_get (&e->facts, var);
  if (!fact)
    {
      fact = IR_NEW (struct fact);
      ir_map_put (&e->facts, var, fact);
    }
  return fact;
}

unsigned
spaces_of_var (struct emitter *e, const struct ir_var *var)
{
  return fact_of (e, var)->spaces;
}

unsigned
spaces_of (struct emitter *e, ir_value pointer)
{
  static const enum space of_slots[]
      = { [IR_THREAD_SPACE] = SPACE_LOCAL,
          [IR_BLOCK_SPACE] = SPACE_SHARED,
          [IR_CONSTANT_SPACE] = SPACE_CONSTANT };
  switch (pointer->op)
    {
    case IR_INT:
    case IR_GLOBAL:
      return SPACE_GLOBAL;
    case IR_SLOT:
      return of_slots[pointer->slot->space];
    case IR_VAR:
      return spaces_of_var (e, pointer->var);
    case IR_OFFSET:
      return spaces_of (e, pointer->arg[0]);
    case IR_SELECT:
      return spaces_of (e, pointer->arg[1]) | spaces_of (e, pointer->arg[2]);
    default:
      return SPACE_ANY;
    }
}

/* Where the pointers that S defines may point.  One that was stored before
   the launch cannot lead to a block's or a thread's memory.  */

static unsigned
spaces_defined (struct emitter *e, const struct ir_stmt *s)
{
  if (s->kind == IR_ASSIGN)
    return spaces_of (e, s->args[0]);
  return s->kind == IR_LOAD && s->invariant ? SPACE_GLOBAL : SPACE_ANY;
}

static bool
spread_spaces (struct emitter *e)
{
  bool changed = false;
  IR_WALK (s, &e->func->body)
    for (unsigned i = 0; i < s->ndefs; i++)
      if (s->defs[i]->type == IR_PTR)
        {
          struct fact *fact = fact_of (e, s->defs[i]);
          unsigned spaces = fact->spaces | spaces_defined (e, s);
          changed |= spaces != fact->spaces;
          fact->spaces = spaces;
        }
  return changed;
}

void
find_facts (struct emitter *e)
{
  const struct ir_func *f = e->func;
  e->facts = (struct ir_map) { 0 };
  e->flow = analyze_flow (f);
  for (unsigned i = 0; i < f->nparams; i++)
    fact_of (e, f->params[i].var)->spaces
        = f->kind == IR_KERNEL ? SPACE_GLOBAL : SPACE_ANY;
  while (spread_spaces (e))
    ;
}

/* Doubles hold the bounds that matter exactly, and cannot overflow.  */
struct range
{
  double low, high;
};

#define ANY_RANGE ((struct range) { -0x1p63, 0x1p63 })

/* How far range_of looks through operations and variables.  */
#define RANGE_DEPTH 10

static double
smaller (double a, double b)
{
  return a < b ? a : b;
}

static double
larger (double a, double b)
{
  return a > b ? a : b;
}

static struct range
hull (struct range a, struct range b)
{
  return (struct range) { smaller (a.low, b.low), larger (a.high, b.high) };
}

static struct range
combine_ranges (enum ir_op op, struct range a, struct range b)
{
  switch (op)
    {
    case IR_ADD:
      return (struct range) { a.low + b.low, a.high + b.high };
    case IR_SUB:
      return (struct range) { a.low - b.high, a.high - b.low };
    case IR_MIN:
      return (struct range) { smaller (a.low, b.low),
                              smaller (a.high, b.high) };
    case IR_MAX:
      return (struct range) { larger (a.low, b.low), larger (a.high, b.high) };
    case IR_DIV:
    case IR_UDIV:
      if (b.low < 1 || (op == IR_UDIV && a.low < 0))
        return ANY_RANGE;
      return (struct range) { smaller (a.low / b.low, 0),
                              larger (a.high / b.low, 0) };
    default:
      return ANY_RANGE;
    }
}

/* Bounds on the IR_I64 X, as a signed number.  */

static struct range
range_of (struct emitter *e, ir_value x, unsigned depth)
{
  if (x->op == IR_INT)
    return (struct range) { (double) x->value, (double) x->value };
  if (x->op == IR_SEXT)
    return (struct range) { INT32_MIN, INT32_MAX };
  if (x->op == IR_ZEXT)
    return (struct range) { 0, UINT32_MAX };
  if (depth-- == 0)
    return ANY_RANGE;

  if (x->op == IR_VAR)
    {
      const struct ir_stmt *def = definition (e->flow, x->var);
      if (def && def->kind == IR_ASSIGN)
        return range_of (e, def->args[0], depth);
    }
  else if (x->op == IR_SELECT)
    return hull (range_of (e, x->arg[1], depth),
                 range_of (e, x->arg[2], depth));
  else if (ir_op_arity (x->op) == 2)
    {
      struct range r = combine_ranges (x->op, range_of (e, x->arg[0], depth),
                                       range_of (e, x->arg[1], depth));
      /* Otherwise the operation may have wrapped.  */
      if (r.low > ANY_RANGE.low && r.high < ANY_RANGE.high)
        return r;
    }
  return ANY_RANGE;
}

/* Return true if LOOP runs at most 2^32 times, so that a 32-bit counter comes
   back to the truncated count no sooner than it should.  A 32-bit index that
   moves without wrapping takes no more values than that.  */

bool
count_fits_32_bits (struct emitter *e, const struct ir_stmt *loop)
{
  if (loop->defs[0]->type == IR_I32 && !ir_is_int (loop->args[1], 0))
    return true;
  return range_of (e, loop->args[2], RANGE_DEPTH).high <= 0x1p32;
}
