/* Threads that have no iteration in a round.

   They must still reach each barrier and do their part of each copy.  So they
   run the statements that those depend on, the needed ones, and skip the
   rest.  */

#include "explicit/kernel.h"

struct slice
{
  struct explicit_kernel *kernel;
  struct memory *memory;
  struct ir_map needed;
  struct ir_map vars;  /* What the needed statements read.  */
  struct ir_map roots; /* The private memory that they read.  */
};

static bool
is_private (const struct root *root)
{
  return root->kind == ROOT_LOCAL && root->home;
}

static void
need (struct slice *slice, struct ir_stmt *s)
{
  for (; s && ir_set_add (&slice->needed, s); s = s->list->owner)
    {
      for (unsigned i = 0; i < s->nargs; i++)
        ir_add_vars (&slice->vars, s->args[i]);

      struct touches touches = { 0 };
      add_touches (&touches, s);
      for (unsigned i = 0; i < touches.count; i++)
        if (touches.items[i].reads && touches.items[i].address)
          ir_set_add (&slice->roots,
                      root_of (slice->memory, touches.items[i].address));
    }
}

static bool
writes_only_private (const struct slice *slice, struct ir_stmt *s, bool *feeds)
{
  bool only = true;
  struct touches touches = { 0 };
  add_touches (&touches, s);
  for (const struct touch *t = touches.items;
       t < touches.items + touches.count; t++)
    if (t->writes)
      {
        const struct root *root
            = t->address ? root_of (slice->memory, t->address) : NULL;
        only &= root && is_private (root);
        *feeds
            |= root && is_private (root) && ir_set_has (&slice->roots, root);
      }
  return only;
}

static bool
feeds_slice (const struct slice *slice, struct ir_stmt *s)
{
  bool feeds = false;
  for (unsigned i = 0; i < s->ndefs; i++)
    feeds |= ir_set_has (&slice->vars, s->defs[i]);
  writes_only_private (slice, s, &feeds);
  return feeds;
}

/* Is there a needed statement from A to B, which follows it in their list?  */

static bool
spans_needed (const struct slice *slice, const struct ir_stmt *a,
              const struct ir_stmt *b)
{
  bool found = false;
  for (; a; a = a->next)
    {
      found |= ir_set_has (&slice->needed, a);
      if (a == b)
        return found;
    }
  return false;
}

/* A jump can be skipped only along with its label and all between them.  */

static bool
jump_is_needed (const struct slice *slice, const struct ir_stmt *jump)
{
  const struct ir_stmt *label = jump->target, *from = jump;
  while (from->list != label->list)
    from = from->list->owner;
  return spans_needed (slice, from, label)
         || spans_needed (slice, label, from);
}

static void
grow (struct slice *slice)
{
  for (unsigned count = 0; count != slice->needed.count;)
    {
      count = slice->needed.count;
      IR_WALK (s, &slice->kernel->func->body)
        if (s->kind == IR_GOTO && jump_is_needed (slice, s))
          {
            need (slice, s);
            need (slice, s->target);
          }
        else if (feeds_slice (slice, s))
          need (slice, s);
    }
}

/* An idle thread that loads must have a real iteration's index.  */

static void
check_needed (const struct slice *slice, struct ir_stmt *s)
{
  bool feeds = false;
  if (!writes_only_private (slice, s, &feeds))
    diag (DIAG_SORRY, s->loc,
          "a barrier or a shared copy that depends on the result of this "
          "side effect, in a loop 'over_thread'");
  if (s->kind != IR_LOAD && s->kind != IR_CALL && s->kind != IR_COPY)
    return;

  for (struct partition **p = partitions_around (slice->kernel, s); *p; p++)
    {
      ir_value *index = (*p)->index->args;
      if ((*p)->active && (*index)->op != IR_SELECT)
        *index = ir_select ((*p)->active, *index,
                            ir_use ((*p)->index->list->owner->defs[0]));
    }
}

/* ACTIVE is null where no thread is idle.  */

static void
guard_list (const struct slice *slice, struct ir_list *list, ir_value active)
{
  const struct explicit_kernel *k = slice->kernel;
  struct partition *p = ir_map_get (&k->partitions, list->owner);
  struct ir_stmt *guard = NULL;
  IR_FOR_EACH_SAFE (s, list)
    if (ir_set_has (&slice->needed, s) || s->kind == IR_DECLARE)
      {
        guard = NULL;
        if (ir_set_has (&k->collective, s))
          continue;
        if (active)
          check_needed (slice, s);
        guard_list (slice, &s->body, active);
        guard_list (slice, &s->orelse, active);
        if (p && p->active && s == p->index)
          active = active ? ir_and (active, p->active) : p->active;
      }
    else if (active)
      {
        struct ir_builder b = ir_before (s);
        guard = guard ? guard : ir_if (&b, active);
        ir_remove (s);
        ir_insert (&guard->body, NULL, s);
      }
}

/* Only the last round of P has idle threads.  What they assign in it must not
   outlast it.  */

static void
undo_idle_round (const struct slice *slice, const struct partition *p)
{
  struct ir_stmt *loop = p->index->list->owner;
  struct ir_builder start = { &loop->body, loop->body.first, loop->loc };
  struct ir_builder end = ir_at_end (&loop->body, loop->loc);
  struct ir_map defs = { 0 };
  ir_add_defs (&defs, loop);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (ir_set_has (&slice->vars, var) && live_after (loop, var))
      ir_assign (
          &end, var,
          ir_select (p->active, ir_use (var), ir_let (&start, ir_use (var))));
}

void
guard_idle_threads (struct explicit_kernel *k)
{
  struct slice slice = { k, .memory = analyze_memory (k->func) };
  IR_FOR_EACH_KEY (struct ir_stmt, s, &k->collective)
    {
      need (&slice, s);
      ir_add_uses (&slice.vars, s);
    }
  for (unsigned i = 0; i < k->partitions.count; i++)
    {
      const struct partition *p = k->partitions.entries[i].value;
      if (p->active)
        {
          need (&slice, p->index);
          ir_add_vars (&slice.vars, p->active);
        }
    }
  grow (&slice);
  guard_list (&slice, &k->func->body, NULL);
  for (unsigned i = 0; i < k->partitions.count; i++)
    {
      const struct partition *p = k->partitions.entries[i].value;
      if (p->active)
        undo_idle_round (&slice, p);
    }
}
