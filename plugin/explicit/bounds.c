/* Accesses that leave a section whose bounds are constants.  */

#include "explicit/kernel.h"

/* Does S run for every value of the indices around it?  If not, set *BY_INDEX
   if a condition on one of them may be what keeps it in bounds.  */

static bool
always_runs (struct subscripter *sub, const struct ir_stmt *s, bool *by_index)
{
  bool always = true;
  for (; s; s = s->list->owner)
    {
      for (const struct ir_stmt *t = s->prev; t; t = t->prev)
        IR_WALK_TREE (u, t)
          *by_index |= u->kind == IR_GOTO || u->kind == IR_TRAP;
      if (s->kind == IR_FOR)
        *by_index |= s->args[2]->op != IR_INT || s->args[2]->value <= 0;
      if (s->kind != IR_IF)
        continue;

      ir_value test = look_through (sub->x.flow, s->args[0]);
      always = false;
      *by_index |= test->op < IR_EQ || test->op > IR_ULE;
      for (unsigned i = 0; !*by_index && i < 2; i++)
        {
          const struct ir_stmt *source
              = test->arg[i]->op == IR_VAR
                    ? definition (sub->x.flow, test->arg[i]->var)
                    : NULL;
          *by_index = !follows_from_params (sub->x.flow, test->arg[i])
                      && !(source && source->kind == IR_LOAD);
        }
    }
  return always;
}

static bool
is_over_indices (const struct poly *p)
{
  for (unsigned i = 0; i < p->nterms; i++)
    if (p->terms[i].degree && !p->terms[i].atoms[0]->loop)
      return false;
  return true;
}

/* Complain if AT gets below FIRST or above LAST.  */

static bool
check_range (struct subscripter *sub, const struct ir_stmt *s,
             const char *name, const struct poly *at, const struct poly *first,
             const struct poly *last)
{
  const struct poly *excess[] = { poly_sub (first, at), poly_sub (at, last) };
  bool by_index = false, always = always_runs (sub, s, &by_index);
  int64_t most;
  for (int i = 0; i < 2 && !by_index && is_over_indices (at); i++)
    if (upper_bound (sub, excess[i], &most) && most > 0)
      {
        diag (always ? DIAG_ERROR : DIAG_WARNING, s->loc,
              "this access %s %s the section of '%s' that is on the device",
              always ? "goes" : "may go", i ? "past" : "before", name);
        return false;
      }
  return true;
}

void
check_bounds (struct subscripter *sub, const struct ir_stmt *s,
              const struct object *object)
{
  const struct section *shape = &object->shape;
  struct layout layout = layout_of (sub, shape);
  const struct poly *first[ACCRT_MAX_RANK], *last[ACCRT_MAX_RANK];
  for (unsigned d = 0; d < shape->rank; d++)
    {
      int64_t unit = d == shape->rank - 1 ? shape->element : 1;
      first[d] = poly_constant (shape->first[d]->value * unit);
      last[d] = poly_constant (shape->last[d]->value * unit + unit - 1);
    }

  const struct poly *at = distance (sub, ir_use (object->pointer), s->args[0]);
  const struct poly *index[ACCRT_MAX_RANK];
  struct ir_list unused = { 0 };
  struct ir_builder tests = ir_at_end (&unused, s->loc);
  bool inside
      = at && is_over_indices (at)
        && check_range (sub, s, shape->name, at,
                        join_indices (shape->rank, first, layout.extent),
                        join_indices (shape->rank, last, layout.extent))
        && split_offset (sub, &tests, &layout, at, index);
  for (unsigned d = 1; inside && d < shape->rank; d++)
    inside = check_range (sub, s, shape->name, index[d], first[d], last[d]);
}
