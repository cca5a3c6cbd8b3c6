/* Passing values between iterations in variables, not in memory.

   A sequential loop often loads what its last iteration stored: an element
   that it accumulates in, or the previous row of a recurrence.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/rewrite.h"
#include "tune/tune.h"

static bool
is_plain (const struct ir_stmt *s, enum ir_stmt_kind kind)
{
  return s->kind == kind && !s->is_volatile && s->ndefs + s->nargs == 2;
}

/* How many touches in LOOP, STORE aside, may reach its array: all that do, or
   only those that write.  */

static unsigned
rivals (struct version *v, const struct ir_stmt *loop, struct ir_stmt *store,
        bool writing)
{
  struct touches touches = touches_in (loop);
  struct touch own = touch_of (store);
  unsigned count = 0;
  own.size = 0;
  for (unsigned i = 0; i < touches.count; i++)
    count += touches.items[i].stmt != store
             && (touches.items[i].writes || !writing)
             && may_collide (v, &own, &touches.items[i]);
  return count;
}

/* Does LOAD read what STORE wrote in the iteration before?  */

static bool
reads_previous (struct version *v, const struct ir_stmt *load,
                const struct ir_stmt *store, struct ir_stmt *loop)
{
  struct place from = place_of (v, load->args[0]);
  struct place to = place_of (v, store->args[0]);
  const struct poly *stride = stride_in (v->facts.x, store->args[0], loop);
  if (!from.row || !to.row || !stride || from.base != to.base
      || load->defs[0]->type != store->args[1]->type)
    return false;
  const struct poly *gap = poly_add (poly_sub (to.row, from.row),
                                     poly_constant (to.offset - from.offset));
  return gap && poly_equal (gap, stride);
}

static ir_value
first_address (struct version *v, struct ir_builder *b,
               const struct ir_stmt *access, const struct ir_stmt *loop)
{
  struct ir_map values = { 0 };
  ir_map_put (&values, loop->defs[0], loop->args[0]);
  return recompute (v->facts.flow, b, access->args[0], loop, &values);
}

/* The store before LOOP whose value LOAD first reads, or null.  */

static struct ir_stmt *
initial_store (struct version *v, struct ir_stmt *load,
               const struct ir_stmt *loop)
{
  struct touch own = touch_of (load);
  struct place place = place_of (v, load->args[0]);
  for (struct ir_stmt *s = loop->prev; s && s->kind != IR_LABEL; s = s->prev)
    {
      struct touches touches = touches_in (s);
      if (ir_jumps_out (s))
        return NULL;
      if (is_plain (s, IR_STORE) && s->args[1]->type == load->defs[0]->type)
        {
          struct place other = place_of (v, s->args[0]);
          if (same_row (&place, &other) && place.offset == other.offset)
            return s;
        }
      for (unsigned i = 0; i < touches.count; i++)
        if (may_collide (v, &own, &touches.items[i]))
          return NULL;
    }
  return NULL;
}

static void
promote (struct version *v, struct ir_stmt *loop, struct ir_stmt *load,
         struct ir_stmt *store)
{
  bool stays = !changes_with (v, store->args[0], loop)
               && rivals (v, loop, store, false) == 1;
  struct ir_stmt *initial = stays ? initial_store (v, load, loop) : NULL;
  struct ir_var *held = ir_new_var (load->defs[0]->type, NULL);
  struct ir_builder b = ir_before (initial ? initial : loop);
  ir_value address = first_address (v, &b, load, loop);
  if (initial)
    {
      ir_assign (&b, held, initial->args[1]);
      address = initial->args[0];
      ir_remove (initial);
    }
  else
    ir_load_into (&b, held, address)->align = load->align;
  replace_load (load, ir_use (held));

  b = ir_before (store);
  ir_assign (&b, held, store->args[1]);
  if (stays)
    {
      ir_remove (store);
      store->args[0] = address;
      store->args[1] = ir_use (held);
      ir_insert (loop->list, loop->next, store);
    }
}

/* Promote one pair of accesses in LOOP.  */

static bool
promote_one (struct version *v, struct ir_stmt *loop)
{
  IR_FOR_EACH (load, &loop->body)
    for (struct ir_stmt *store = load->next;
         store && is_plain (load, IR_LOAD) && !load->invariant;
         store = store->next)
      if (is_plain (store, IR_STORE) && reads_previous (v, load, store, loop)
          && follows_from_indices (v, load->args[0], loop)
          && !rivals (v, loop, store, true))
        {
          promote (v, loop, load, store);
          reanalyze (v);
          return true;
        }
  return false;
}

bool
promote_memory (struct version *v, const struct band *band)
{
  bool any = false;
  IR_FOR_EACH (loop, &innermost (band)->body)
    {
      if (!loop->loop || !is_enabled (v, "promote")
          || !has_known_range (v, loop) || ir_holds (loop, IR_GOTO)
          || !promote_one (v, loop))
        continue;
      while (promote_one (v, loop))
        continue;
      require_of_inputs (v, on_host (v, ir_lt (ir_i64 (0), loop->args[2])));
      remark (facts_of (loop), "values pass to the next iteration in "
                               "registers, not in memory (promote)");
      any = true;
    }
  return any;
}
