/* Where shared buffers are live.  */

#include "explicit/buffer.h"

struct walk
{
  struct sharing *sharing;
  struct ir_map before;
  bool changed;
};

uint64_t
buffers_of (const struct sharing *sh, ir_value address)
{
  uint64_t set = 0;
  struct root_set roots = roots_of (sh->memory, address);
  for (unsigned i = 0; i < sh->nbuffers; i++)
    for (unsigned r = 0; r < roots.count; r++)
      if (sh->buffers[i].root == roots.items[r])
        set |= UINT64_C (1) << i;
  return set;
}

static struct live_buffers
join (struct live_buffers a, struct live_buffers b)
{
  if (!a.reached || !b.reached)
    return a.reached ? a : b;
  return (struct live_buffers) { true, a.perhaps | b.perhaps,
                                 a.surely & b.surely };
}

/* Note that S can be reached with LIVE, and return all that it can be.  */

static struct live_buffers
reach (struct walk *w, const struct ir_stmt *s, struct live_buffers live)
{
  struct live_buffers *known = ir_map_get (&w->before, s);
  if (!known)
    ir_map_put (&w->before, s, known = IR_NEW (struct live_buffers));
  live = join (*known, live);
  w->changed |= live.reached != known->reached
                || live.perhaps != known->perhaps
                || live.surely != known->surely;
  return *known = live;
}

static struct live_buffers
pass_marker (const struct sharing *sh, const struct ir_stmt *s,
             struct live_buffers live)
{
  uint64_t starts = 0, ends = 0;
  for (unsigned i = 0; i < sh->nbuffers; i++)
    starts |= (uint64_t) (sh->buffers[i].marker == s) << i;
  if (is_marker (s, EXPLICIT_UNSHARE))
    ends = buffers_of (sh, s->args[2]);
  live.perhaps = (live.perhaps & ~ends) | starts;
  live.surely = (live.surely & ~ends) | starts;
  return live;
}

static struct live_buffers
pass_list (struct walk *w, const struct ir_list *list,
           struct live_buffers live)
{
  IR_FOR_EACH (s, list)
    {
      live = reach (w, s, live);
      if (s->kind == IR_IF)
        live = join (pass_list (w, &s->body, live),
                     pass_list (w, &s->orelse, live));
      else if (s->kind == IR_FOR)
        live = reach (w, s, pass_list (w, &s->body, live));
      else if (is_any_marker (s))
        live = pass_marker (w->sharing, s, live);
      else if (s->kind == IR_GOTO)
        reach (w, s->target, live);
      if (s->kind == IR_GOTO || s->kind == IR_RETURN || s->kind == IR_TRAP)
        live.reached = false;
    }
  return live;
}

struct ir_map
find_lifetimes (struct sharing *sh)
{
  struct walk w = { sh, .changed = true };
  while (w.changed)
    {
      w.changed = false;
      pass_list (&w, &sh->kernel->func->body,
                 (struct live_buffers) { .reached = true });
    }
  return w.before;
}
