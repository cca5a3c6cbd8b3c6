/* Finding the indices in an address.

   The terms of an offset suggest how it splits.  The suggestion is taken on
   trust only where bounds prove it; elsewhere the kernel tests it, and divides
   if it was wrong.  */

#include "explicit/kernel.h"

/* How many atoms upper_bound may take apart, one inside another.  */
#define MAX_DEPTH 12

struct subscripter
new_subscripter (const struct explicit_kernel *k, const struct ir_func *func)
{
  return (struct subscripter) { k, { .flow = analyze_flow (func) } };
}

bool
is_address (const struct ir_stmt *s, unsigned i)
{
  if (s->args[i]->type != IR_PTR || is_any_marker (s))
    return false;
  if (s->kind == IR_CALL || s->kind == IR_COPY)
    return true;
  return i == 0 && s->kind != IR_ASSIGN && s->kind != IR_RETURN;
}

ir_value
bytes_between (ir_value from, ir_value to)
{
  return ir_sub (ir_convert (IR_BITCAST, IR_I64, to),
                 ir_convert (IR_BITCAST, IR_I64, from));
}

const struct poly *
distance (struct subscripter *s, ir_value from, ir_value to)
{
  struct atom *a, *b;
  const struct poly *offset = poly_sub (expand_address (&s->x, to, &b),
                                        expand_address (&s->x, from, &a));
  if (offset && a == b)
    return offset;
  return expand (&s->x, bytes_between (from, to));
}

/* Bounds.  */

static bool bound_within (struct subscripter *s, const struct poly *p,
                          unsigned depth, int64_t *bound);

static bool
bound_with (struct subscripter *s, const struct poly *p, struct atom *atom,
            const struct poly *value, unsigned depth, int64_t *bound)
{
  return bound_within (s, poly_replace (p, atom, value), depth - 1, bound);
}

/* ATOM is A or B.  If EITHER, replacing it by either can only raise P.  */

static bool
bound_choice (struct subscripter *s, const struct poly *p, struct atom *atom,
              ir_value a, ir_value b, bool either, unsigned depth,
              int64_t *bound)
{
  int64_t x = INT64_MAX, y = INT64_MAX;
  bool has_x = bound_with (s, p, atom, expand (&s->x, a), depth, &x);
  bool has_y = bound_with (s, p, atom, expand (&s->x, b), depth, &y);
  *bound = (x < y) == either ? x : y;
  return either ? has_x || has_y : has_x && has_y;
}

/* A thread that has an iteration of a distributed loop is within the bounds of
   the whole loop.  */

static const struct poly *
extreme_index (struct subscripter *s, const struct ir_stmt *loop, bool highest)
{
  const struct partition *p = ir_map_get (&s->kernel->partitions, loop);
  const ir_value *args = p ? p->whole : loop->args;
  if (args[1]->op != IR_INT || !all_stable (s->x.flow, args[0])
      || !all_stable (s->x.flow, args[2]))
    return NULL;

  ir_value steps = (args[1]->value > 0) == highest
                       ? ir_with (IR_SUB, args[2], 1)
                       : ir_i64 (0);
  if (p)
    steps = ir_sub (steps, p->thread);
  return poly_add (
      expand (&s->x, ir_resize (IR_I64, args[0], !loop->loop->unsigned_index)),
      poly_scale (expand (&s->x, steps), args[1]->value));
}

/* Bound P by taking ATOM, whose factor has the sign that RISING says, apart.
 */

static bool
bound_by_atom (struct subscripter *s, const struct poly *p, struct atom *atom,
               bool rising, unsigned depth, int64_t *bound)
{
  if (atom->loop)
    return bound_with (s, p, atom, extreme_index (s, atom->loop, rising),
                       depth, bound);

  ir_value e = atom->value->op == IR_SEXT ? atom->value->arg[0] : atom->value;
  e = look_through (s->x.flow, e);
  if (e->op == IR_MIN || e->op == IR_MAX)
    return bound_choice (s, p, atom, e->arg[0], e->arg[1],
                         (e->op == IR_MIN) == rising, depth, bound);
  if (e->op == IR_SELECT)
    return bound_choice (s, p, atom, e->arg[1], e->arg[2], false, depth,
                         bound);

  ir_value limit = e->op == IR_THREAD_ID ? s->kernel->block.axes[e->value]
                   : e->op == IR_UREM    ? e->arg[1]
                                         : NULL;
  return limit && limit->op == IR_INT && limit->value > 0
         && bound_with (s, p, atom,
                        poly_constant (rising ? limit->value - 1 : 0), depth,
                        bound);
}

/* An inner loop's bounds may cancel an outer index, so it goes first.  */

static const struct term *
term_to_bound (const struct poly *p)
{
  const struct term *best = p->terms;
  for (const struct term *t = best; t < p->terms + p->nterms && t->degree; t++)
    {
      const struct ir_stmt *loop = t->atoms[0]->loop;
      const struct ir_stmt *other = best->atoms[0]->loop;
      if (loop && (!other || ir_within (loop, other)))
        best = t;
    }
  return best;
}

static bool
bound_within (struct subscripter *s, const struct poly *p, unsigned depth,
              int64_t *bound)
{
  if (!p || poly_degree (p) > 1)
    return false;
  if (poly_is_constant (p))
    {
      *bound = poly_constant_term (p);
      return true;
    }

  /* A choice may cancel an index too.  */
  const struct term *first = term_to_bound (p);
  for (const struct term *t = p->terms;
       depth > 0 && t < p->terms + p->nterms && t->degree; t++)
    if ((t == first || !t->atoms[0]->loop)
        && bound_by_atom (s, p, t->atoms[0], t->factor > 0,
                          t == first ? depth : (depth + 1) / 2, bound))
      return true;
  return false;
}

bool
upper_bound (struct subscripter *s, const struct poly *p, int64_t *bound)
{
  return bound_within (s, p, MAX_DEPTH, bound);
}

/* Splitting.  */

struct layout
layout_of (struct subscripter *s, const struct section *section)
{
  struct layout layout = { .rank = section->rank ? section->rank : 1 };
  for (unsigned d = 0; d < layout.rank; d++)
    {
      layout.origin[d] = poly_constant (0);
      layout.extent[d] = section->rank ? expand (&s->x, section->extent[d])
                                       : poly_constant (1);
    }
  const struct poly **last = &layout.extent[layout.rank - 1];
  *last = poly_scale (*last, section->element);
  return layout;
}

const struct poly *
join_indices (unsigned rank, const struct poly *const *index,
              const struct poly *const *extents)
{
  const struct poly *offset = index[0];
  for (unsigned d = 1; d < rank; d++)
    offset = poly_add (poly_mul (offset, extents[d]), index[d]);
  return offset;
}

/* About OFFSET / EXTENT.  */

static const struct poly *
guess_quotient (const struct poly *offset, const struct poly *extent)
{
  const struct poly *sum = poly_constant (0);
  if (extent->nterms == 0 || extent->terms->factor <= 0)
    return sum;

  int64_t unit = extent->terms->factor;
  for (unsigned i = 0; i < offset->nterms; i++)
    {
      struct term term = offset->terms[i], quotient;
      term.factor = floor_divide (term.factor + (unit - 1) / 2, unit) * unit;
      if (term.factor && term_divide (&term, extent->terms, &quotient))
        sum = poly_add (sum, poly_of_term (&quotient));
    }
  return sum;
}

/* If *REST stays in the window, once it is *CARRY extents less, say so.  */

static bool
prove_split (struct subscripter *s, const struct layout *layout, unsigned d,
             const struct poly *rest, int64_t *carry)
{
  const struct poly *extent = layout->extent[d];
  int64_t size = poly_is_constant (extent) ? poly_constant_term (extent) : 0;
  int64_t window = layout->window[d], low, high;
  *carry = 0;
  if (window && window == size)
    return true;
  if (!upper_bound (s, rest, &high)
      || !upper_bound (s, poly_scale (rest, -1), &low))
    return false;

  low = -low;
  if (size > 0 && (low < 0 || high >= window))
    *carry = floor_divide (low, size);
  return low >= *carry * size
         && high - *carry * size < (window ? window : size);
}

/* How many EXTENTs must be taken from INDEX to bring it in range.  */

static ir_value
emit_carry (struct ir_builder *b, ir_value index, ir_value extent)
{
  struct ir_var *carry = ir_new_var (IR_I64, NULL);
  ir_assign (b, carry, ir_i64 (0));
  index = ir_let (b, index);
  struct ir_builder wrong = ir_when (b, ir_binary (IR_ULE, extent, index));
  ir_value below = ir_select (ir_lt (index, ir_i64 (0)),
                              ir_with (IR_SUB, extent, 1), ir_i64 (0));
  ir_assign (&wrong, carry, ir_binary (IR_DIV, ir_sub (index, below), extent));
  return ir_use (carry);
}

bool
split_offset (struct subscripter *s, struct ir_builder *b,
              const struct layout *layout, const struct poly *offset,
              const struct poly **index)
{
  bool proved = true;
  offset = poly_sub (
      offset, join_indices (layout->rank, layout->origin, layout->extent));
  for (unsigned d = layout->rank - 1; d > 0 && offset; d--)
    {
      const struct poly *extent = layout->extent[d];
      const struct poly *quotient = guess_quotient (offset, extent);
      const struct poly *rest = poly_sub (offset, poly_mul (quotient, extent));
      const struct poly *place = poly_add (rest, layout->origin[d]), *carry;
      int64_t constant;
      if (!place)
        offset = NULL;
      else
        {
          bool holds = prove_split (s, layout, d, rest, &constant);
          carry = holds ? poly_constant (constant)
                        : expand (&s->x, emit_carry (b, poly_value (place),
                                                     poly_value (extent)));
          proved &= holds;
          index[d] = poly_sub (rest, poly_mul (carry, extent));
          offset = index[d] ? poly_add (quotient, carry) : NULL;
        }
    }
  index[0] = offset;
  if (offset)
    return proved;

  diag (DIAG_SORRY, b->loc, "a subscript as complex as this");
  for (unsigned d = 0; d < layout->rank; d++)
    index[d] = poly_constant (0);
  return true;
}
