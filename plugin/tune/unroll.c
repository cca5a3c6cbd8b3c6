/* Writing out several iterations of a loop as straight-line code.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/reduce.h"
#include "ir/rewrite.h"
#include "tune/tune.h"

enum
{
  MAX_UNROLLED_COUNT = 16,
  MAX_UNROLLED_SIZE = 1500
};

void
clone_privately (struct ir_builder *b, const struct ir_stmt *first,
                 const struct ir_stmt *end, const struct ir_stmt *head,
                 struct ir_map *values)
{
  struct ir_map defs = { 0 };
  for (const struct ir_stmt *s = first; s != end; s = s->next)
    {
      ir_add_defs (&defs, s);
      if (s->kind == IR_LABEL)
        {
          struct ir_stmt *label = ir_new_stmt (IR_LABEL, 0, 0);
          label->heads_loop = s->heads_loop;
          ir_map_put (values, s, label);
        }
    }
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (!ir_map_get (values, var)
        && !(head && ir_find_reduction (head->loop, var)))
      ir_rename (values, var);
  for (const struct ir_stmt *s = first; s != end; s = s->next)
    ir_clone (b, s, values);
}

static void
unroll (const struct flow *flow, struct ir_stmt *loop)
{
  struct ir_builder b = ir_before (loop);
  struct ir_map defs = { 0 };
  IR_FOR_EACH (s, &loop->body)
    ir_add_defs (&defs, s);
  for (int64_t i = 0; i < constant_count (loop); i++)
    {
      struct ir_map values = { 0 };
      ir_value steps = ir_mul (ir_int (loop->defs[0]->type, i), loop->args[1]);
      ir_map_put (&values, loop->defs[0],
                  ir_let (&b, loop->loop->unsigned_index
                                  ? ir_add (loop->args[0], steps)
                                  : ir_exact (IR_ADD, loop->args[0], steps)));
      IR_FOR_EACH_KEY (struct ir_var, var, &defs)
        if (is_stable (flow, var))
          ir_rename (&values, var);
      ir_clone_list (&b, &loop->body, &values);
    }
  ir_remove (loop);
}

static bool
is_short (const struct flow *flow, const struct ir_stmt *s)
{
  return s->loop && constant_count (s) >= 0
         && constant_count (s) <= MAX_UNROLLED_COUNT
         && s->args[1]->op == IR_INT && llabs (s->args[1]->value) < INT16_MAX
         && all_stable (flow, s->args[0])
         && constant_count (s) * ir_list_size (&s->body) <= MAX_UNROLLED_SIZE;
}

void
unroll_short_loops (struct version *v, struct ir_list *list)
{
  IR_FOR_EACH_SAFE (s, list)
    {
      unroll_short_loops (v, &s->body);
      unroll_short_loops (v, &s->orelse);
      if (is_short (v->facts.flow, s))
        {
          unroll (v->facts.flow, s);
          reanalyze (v);
        }
    }
}

struct ir_list *
jam (struct version *v, struct band *band, unsigned at, unsigned factor)
{
  struct ir_stmt *loop = band->loops[at], *last = innermost (band);
  struct ir_var *index = loop->defs[0],
                *start = ir_new_var (index->type, NULL);
  struct ir_list body = { 0 };
  ir_splice (&body, NULL, &last->body);

  struct ir_builder b = ir_at_end (&last->body, last->loc);
  ir_value done = ir_sub (ir_resize (IR_I64, ir_use (start), true),
                          ir_resize (IR_I64, loop->args[0], true));
  ir_value left = ir_sub (loop->args[2], done);
  bool divides
      = constant_count (loop) >= 0 && constant_count (loop) % factor == 0;
  struct ir_stmt *full
      = ir_if (&b, divides ? ir_bool (true) : ir_le (ir_i64 (factor), left));

  b = ir_at_end (&full->body, last->loc);
  for (unsigned i = 0; i < factor; i++)
    {
      struct ir_map values = { 0 };
      ir_value own = ir_int (index->type, i);
      ir_map_put (&values, index,
                  ir_let (&b, loop->loop->unsigned_index
                                  ? ir_add (ir_use (start), own)
                                  : ir_exact (IR_ADD, ir_use (start), own)));
      clone_privately (&b, body.first, NULL, band->loops[0], &values);
    }

  b = ir_at_end (&full->orelse, last->loc);
  struct ir_stmt *rest
      = ir_for (&b, index, ir_use (start), loop->args[1], left);
  rest->unroll = 1;
  rest->loop->unsigned_index = loop->loop->unsigned_index;
  ir_splice (&rest->body, NULL, &body);

  loop->defs[0] = start;
  loop->args[1] = ir_int (index->type, factor);
  loop->args[2]
      = ir_ceil_div (ir_with (IR_MAX, loop->args[2], 0), ir_i64 (factor));
  reanalyze (v);
  return &full->body;
}
