/* Several iterations a thread.

   Along a loop that is not the lanes', neighbouring iterations of a stencil
   load many of the same values, which then stay in registers.  Along the
   lanes' loop, neighbouring iterations make one wide access of several.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/rewrite.h"
#include "tune/tune.h"

enum
{
  MAX_JAMMED_SIZE = 9000,
  MAX_STREAM_SIZE = 200,
  MAX_ROWS_HELD = 64, /* The bytes of a thread's registers for reuse, / 4.  */

  /* Fewer iterations than this are better left a thread each.  */
  MIN_ITERATIONS = 1 << 20
};

static bool
can_jam (const struct version *v, const struct band *band, unsigned at)
{
  const struct ir_stmt *loop = band->loops[at];
  IR_WALK (s, &innermost (band)->body)
    if (s->loop || s->kind == IR_LABEL || s->kind == IR_DECLARE
        || s->kind == IR_ALLOCATE
        || (s->kind == IR_CALL && s->callee->kind != IR_LIBRARY))
      return false;
  return ir_is_int (loop->args[1], 1) && has_known_ranges (v, band)
         && !(loop->loop->unsigned_index && loop->defs[0]->type == IR_I32)
         && !facts_of (loop)->carries_variable
         && !facts_of (band->loops[0])->carries_variable;
}

/* The loads of an iteration, and how many of those the one before it in a
   loop has made too.  */
struct reuse
{
  unsigned loads, reused;
  unsigned words; /* What the reused ones take up in registers.  */
};

static bool
holds_place (const struct place *places, unsigned count,
             const struct place *place)
{
  for (unsigned i = 0; i < count; i++)
    if (places[i].offset == place->offset && same_row (&places[i], place))
      return true;
  return false;
}

static struct reuse
reuse_along (struct version *v, const struct ir_list *body,
             struct ir_stmt *loop)
{
  struct reuse reuse = { 0 };
  struct place *places = NULL;
  const struct ir_stmt **loads = NULL;
  unsigned count = 0, nloads = 0;
  IR_FOR_EACH (s, body)
    if (s->kind == IR_LOAD)
      {
        struct place place = place_of (v, s->args[0]);
        if (holds_place (places, count, &place))
          continue;
        IR_PUSH (places, count, place);
        IR_PUSH (loads, nloads, s);
      }
  for (unsigned i = 0; i < count; i++)
    {
      const struct poly *stride
          = stride_in (v->facts.x, loads[i]->args[0], loop);
      struct place next = places[i];
      reuse.loads++;
      if (!stride || !next.row || !loads[i]->invariant)
        continue;
      next.offset += poly_constant_term (stride);
      next.row = poly_add (
          next.row,
          poly_sub (stride, poly_constant (poly_constant_term (stride))));
      if (holds_place (places, count, &next))
        {
          reuse.reused++;
          reuse.words += (ir_type_size (loads[i]->defs[0]->type) + 3) / 4;
        }
    }
  return reuse;
}

bool
coarsen_for_reuse (struct version *v, struct band *band)
{
  const struct ir_list *body = &innermost (band)->body;
  struct reuse best = { 0 };
  unsigned at = 0;
  for (unsigned i = 0; is_enabled (v, "coarsen") && i + 1 < band->depth; i++)
    {
      struct reuse reuse = reuse_along (v, body, band->loops[i]);
      if (reuse.reused > best.reused && can_jam (v, band, i))
        {
          best = reuse;
          at = i;
        }
    }
  if (best.reused < 2 || 4 * best.reused < best.loads
      || best.words > MAX_ROWS_HELD)
    return false;

  /* The more is reused, the more the first iteration costs beside the rest. */
  unsigned factor
      = 4 * best.reused >= 3 * best.loads ? KNOB ("U2", 16) : KNOB ("U1", 8);
  unsigned fresh = best.loads - best.reused;
  while (factor * ir_list_size (body) > MAX_JAMMED_SIZE
         || (factor > 2 && factor * fresh > (unsigned) KNOB ("FRESH", 80)))
    factor /= 2;
  struct ir_stmt *loop = band->loops[at];
  if (factor < 2
      || (constant_count (loop) >= 0 && constant_count (loop) < factor))
    return false;
  require_at_least (v, band_count (band),
                    (int64_t) MIN_ITERATIONS * factor / 4);
  require_at_least (v, loop->args[2], 2 * (int64_t) factor);
  share_loads (v, jam (v, band, at, factor));
  remark (facts_of (loop),
          "each thread runs %u iterations, and reuses %u of their %u loads "
          "(coarsen)",
          factor, best.reused, best.loads);
  return true;
}

/* The size of the smallest element that the lanes' loop streams through; or 0
   if it also touches memory in a way that wide accesses would make worse.  */

static unsigned
streamed_size (struct version *v, struct ir_stmt *loop)
{
  struct touches touches = touches_in (loop);
  struct place *places = NULL;
  unsigned size = 0, count = 0;
  for (unsigned i = 0; i < touches.count; i++)
    {
      const struct touch *t = &touches.items[i];
      if (!t->address)
        return 0;
      if (!changes_with (v, t->address, loop)
          || !stride_in (v->facts.x, t->address, loop))
        continue;
      struct place place = place_of (v, t->address);
      if (constant_stride (v, t->address, loop) != (int64_t) t->size
          || !place.row || t->stmt->list != &loop->body || t->atomic
          || t->size > 8 || (size && size != t->size))
        return 0;
      for (unsigned j = 0; j < count; j++)
        if (same_row (&places[j], &place)
            && (places[j].offset - place.offset) % WIDE_BYTES)
          return 0;
      IR_PUSH (places, count, place);
      size = (unsigned) t->size;
    }
  return size;
}

bool
coarsen_for_width (struct version *v, struct band *band)
{
  struct ir_stmt *loop = innermost (band);
  if (!is_enabled (v, "wide") || !can_jam (v, band, band->depth - 1)
      || ir_list_size (&loop->body) > MAX_STREAM_SIZE
      || ir_holds (loop, IR_CALL))
    return false;
  unsigned size = streamed_size (v, loop);
  if (!size || size > (unsigned) KNOB ("WIDEMAX", 4))
    return false;
  unsigned factor = WIDE_BYTES / size;
  if (constant_count (loop) >= 0 && constant_count (loop) < factor)
    return false;
  require_at_least (v, band_count (band), MIN_ITERATIONS);
  struct ir_list *full = jam (v, band, band->depth - 1, factor);
  share_loads (v, full);
  if (widen_accesses (v, full))
    remark (facts_of (loop),
            "each thread runs %u iterations with 16-byte accesses, if the "
            "arrays are aligned (wide)",
            factor);
  else
    require_of_inputs (v, ir_bool (false));
  return true;
}
