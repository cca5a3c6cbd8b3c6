/* Loops that OpenACC allows, but GCC's parsers refuse under its directives. */

#include "directives/openacc.h"

static bool
next_loop_has (const struct acc_writer *w, enum dir_loop_trait trait)
{
  return w->context->next_loop_has
         && w->context->next_loop_has (w->context, trait);
}

/* Without 'seq', such a loop is still run as if in order.  */

bool
acc_is_needless_loop (const struct acc_writer *w)
{
  const struct dir_directive *d = w->directive;
  return d->head.rule->id == ACC_LOOP && d->nclauses == 1
         && dir_find (d, ACC_SEQ) && next_loop_has (w, DIR_NO_DIRECTIVE);
}

/* D's 'collapse', unless it has 'force'.  */

static const struct dir_clause *
plain_collapse (const struct dir_directive *d)
{
  const struct dir_clause *c = dir_find (d, ACC_COLLAPSE);
  return c && !c->words ? c : NULL;
}

bool
acc_needs_stand_in (const struct acc_writer *w)
{
  const struct dir_directive *d = w->directive;
  int id = d->head.rule->id;
  bool is_nest = plain_collapse (d) || dir_find (d, ACC_TILE);
  return id >= ACC_PARALLEL_LOOP && id <= ACC_LOOP
         && next_loop_has (w, is_nest ? DIR_OPENMP_HEAD_IN_NEST
                                      : DIR_OPENMP_HEAD);
}

/* Of OpenMP's loops, only 'loop' takes iterators and needs no -fopenmp.  */

void
acc_put_stand_in (const struct acc_writer *w, struct dir_tokens *out)
{
  const struct ir_loc *loc = &w->context->loc;
  const struct dir_clause *tile = dir_find (w->directive, ACC_TILE);
  const struct dir_clause *collapse = plain_collapse (w->directive);
  for (unsigned n = 0; n < (tile ? tile->narguments : 1); n++)
    {
      const char *index = ir_format (ACC_STAND_IN_INDEX "%u", n);
      dir_put (out, loc, "for (int %s = 0; %s < 1; %s = %s + 1)", index, index,
               index, index);
    }
  dir_begin (out, loc, "omp_loop");
  if (tile)
    dir_put (out, loc, "collapse(%u)", tile->narguments);
  else if (collapse)
    {
      dir_put (out, collapse->loc, "collapse");
      dir_put_span (out, collapse->text);
    }
  dir_end (out, loc);
}
