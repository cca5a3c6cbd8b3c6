/* Whether a kernel gives the same results when it runs as plain serial code,
   as its host version does.  If it may not, the host runs its threads.  */

#include "explicit/kernel.h"

struct survey
{
  const struct explicit_kernel *kernel;
  struct memory *memory;
  struct ir_map loops; /* The marker of each distributed loop.  */
  struct footprint whole;
};

static unsigned
flags_of (const struct survey *v, const struct ir_stmt *loop)
{
  const struct ir_stmt *marker = ir_map_get (&v->loops, loop);
  return marker ? marker->args[1]->value : 0;
}

/* Do several of the blocks or threads in SPACE run S for the same work?  */

static bool
repeats (const struct survey *v, const struct ir_stmt *s,
         const struct space *space, unsigned flag)
{
  unsigned d = 0;
  while ((s = ir_enclosing_loop (s)))
    d += (flags_of (v, s) & flag) != 0;
  while (d < space->rank && ir_is_int (space->sizes[d], 1))
    d++;
  return d < space->rank;
}

/* Other writes that are repeated either store the same again, or race.  */

static bool
counts_threads (const struct survey *v, const struct ir_stmt *s)
{
  return (s->kind == IR_ATOMIC
          || (s->kind == IR_CALL && s->callee->effects == IR_ANY_EFFECT))
         && (repeats (v, s, &v->kernel->grid, EXPLICIT_OVER_BLOCKS)
             || repeats (v, s, &v->kernel->block, EXPLICIT_OVER_THREADS));
}

static bool
is_private (const struct survey *v, const struct root *root)
{
  const struct object *object = object_of_root (v->kernel, root);
  return object ? object->flags & EXPLICIT_OPTIONAL : root->kind == ROOT_LOCAL;
}

/* Can an iteration of LOOP leave something for its thread to find later?  */

static bool
keeps_state (const struct survey *v, struct ir_stmt *loop)
{
  struct ir_map defs = { 0 };
  ir_add_defs (&defs, loop);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (var != loop->defs[0]
        && (live_into (&loop->body, var) || live_after (loop, var)))
      return true;

  struct footprint inside = { 0 };
  add_footprint (v->memory, &inside, loop);
  IR_FOR_EACH_KEY (struct root, root, &v->whole.read)
    if (is_private (v, root) && meets_any (root, &inside.written)
        && !(root->home && ir_within (root->home, loop)))
      return true;
  return false;
}

/* Can iterations of LOOP see each other's work, thanks to a barrier?  */

static bool
communicates (const struct survey *v, struct ir_stmt *loop)
{
  struct footprint inside = { 0 };
  add_footprint (v->memory, &inside, loop);
  IR_FOR_EACH_KEY (struct root, root, &inside.read)
    if (!is_private (v, root) && meets_any (root, &inside.written))
      return find_markers (&loop->body, EXPLICIT_BARRIER).count > 0;
  return false;
}

/* Why S needs threads, or null.  */

static const char *
reason_at (const struct survey *v, struct ir_stmt *s)
{
  if (is_marker (s, EXPLICIT_SHARED_OUT)
      || (is_marker (s, EXPLICIT_SHARE)
          && meets_any (root_of (v->memory, s->args[2]), &v->whole.written)))
    return "it writes to this shared buffer";
  if (counts_threads (v, s))
    return "several of them do this for the same iteration";
  if (is_marker (s, EXPLICIT_SINGULAR)
      && repeats (v, s, &v->kernel->block, EXPLICIT_OVER_THREADS))
    return "this section is for one of them";
  if (flags_of (v, s) && keeps_state (v, s))
    return "each keeps values from its iterations of this loop";
  if ((flags_of (v, s) & EXPLICIT_OVER_THREADS) && communicates (v, s))
    return "they exchange data at a barrier in this loop";
  return NULL;
}

void
check_serial_version (struct explicit_kernel *k)
{
  struct survey v = { k, .memory = analyze_memory (k->func) };
  IR_FOR_EACH (s, &k->func->body)
    add_footprint (v.memory, &v.whole, s);
  IR_WALK (s, &k->func->body)
    if (is_marker (s, EXPLICIT_PARTITION) && ir_enclosing_loop (s))
      ir_map_put (&v.loops, ir_enclosing_loop (s), s);

  IR_WALK (s, &k->func->body)
    {
      const char *reason = reason_at (&v, s);
      if (reason)
        {
          diag (DIAG_REMARK, s->loc,
                "on the host, kernel '%s' runs on emulated threads: %s",
                k->name, reason);
          k->func->needs_threads = true;
          return;
        }
    }
}
