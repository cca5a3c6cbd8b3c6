/* Dealing the iterations of loops out to blocks and threads.  */

#include "explicit/kernel.h"

struct partition **
partitions_around (const struct explicit_kernel *k, const struct ir_stmt *s)
{
  struct partition **around = NULL;
  unsigned count = 0;
  while ((s = ir_enclosing_loop (s)))
    if (ir_map_get (&k->partitions, s))
      IR_PUSH (around, count, ir_map_get (&k->partitions, s));
  IR_PUSH (around, count, NULL);
  return around;
}

/* How many dimensions the loops around S use, of the space for FLAG.  */

static unsigned
dimensions_used (const struct explicit_kernel *k, const struct ir_stmt *s,
                 unsigned flag)
{
  unsigned used = 0;
  for (struct partition **p = partitions_around (k, s); *p; p++)
    used += ((*p)->flags & flag) != 0;
  return used;
}

/* A thread's or a block's place in the dimension that a loop uses.  */
struct position
{
  ir_value index, size;
};

static struct position
position_in (const struct explicit_kernel *k, const struct ir_stmt *loop,
             unsigned flags, unsigned flag)
{
  bool of_grid = flag == EXPLICIT_OVER_BLOCKS;
  const struct space *space = of_grid ? &k->grid : &k->block;
  unsigned dim = dimensions_used (k, loop, flag);
  if ((flags & flag) && dim < space->rank)
    return (struct position) { index_in (space, dim), space->sizes[dim] };
  if (flags & flag)
    diag (DIAG_ERROR, loop->loc,
          "more loops '%s' are nested here than '%s' of kernel '%s' has "
          "dimensions",
          of_grid ? "over_tblock" : "over_thread",
          of_grid ? "tblock" : "thread", k->name);
  return (struct position) { ir_i64 (0), ir_i64 (1) };
}

/* A block's share of a loop: LEFT iterations from number START on, of which it
   takes some in each STRIDE.  For a cyclic share, the rounds that are FULL in
   all blocks and the iterations that REMAIN.  */
struct share
{
  ir_value start, left, stride;
  ir_value full, remain;

  /* If there may be just one round, what LEFT then is, as an IR_I32.  */
  ir_value single;
};

/* Division is slow in a kernel, so the launcher does it if it can.  */

static struct share
share_of (struct explicit_kernel *k, struct ir_stmt *loop, unsigned flags,
          struct position block, ir_value nthreads)
{
  struct ir_builder here = ir_before (loop);
  ir_value n = at_launch (k, analyze_flow (k->func), loop->args[2]);
  struct ir_builder *b = n ? &k->host : &here;
  n = ir_let (b, ir_max (n ? n : loop->args[2], ir_i64 (0)));

  struct share share = { .stride = nthreads };
  if (flags & EXPLICIT_CYCLIC)
    {
      share.stride = ir_let (b, ir_mul (block.size, nthreads));
      share.full = ir_let (b, ir_binary (IR_UDIV, n, share.stride));
      share.remain = ir_let (b, ir_binary (IR_UREM, n, share.stride));
      share.start = ir_let (&here, ir_exact (IR_MUL, block.index, nthreads));
      share.left = ir_sub (n, share.start);
      share.single = ir_narrow (share.left);
    }
  else
    {
      ir_value chunk = ir_let (b, ir_ceil_div (n, block.size));
      share.start = ir_let (&here, ir_exact (IR_MUL, block.index, chunk));
      share.left = ir_min (chunk, ir_sub (n, share.start));
      share.single
          = ir_min (ir_narrow (chunk), ir_narrow (ir_sub (n, share.start)));
    }
  share.left = ir_let (&here, share.left);

  ir_value room = ir_mul (block.size, nthreads);
  ir_value covers = ir_and (ir_le (n, room), ir_with (IR_LE, room, INT32_MAX));
  if (b == &here || !(flags & EXPLICIT_OVER_BLOCKS)
      || ir_is_int (covers, false))
    share.single = NULL;
  else
    k->covers = k->covers ? ir_and (k->covers, covers) : covers;
  return share;
}

/* How many iterations THREAD has; perhaps negative.  */

static ir_value
rounds_of (const struct share *share, ir_value thread)
{
  if (share->full)
    return ir_add (share->full, ir_widen (ir_lt (ir_add (share->start, thread),
                                                 share->remain)));
  if (ir_is_int (ir_le (share->left, share->stride), true))
    return ir_widen (ir_lt (thread, share->left));
  ir_value left = ir_max (ir_sub (share->left, thread), ir_i64 (0));
  return ir_ceil_div (left, share->stride);
}

static bool
is_collective (const struct ir_stmt *s)
{
  return is_marker (s, EXPLICIT_BARRIER) || is_marker (s, EXPLICIT_SHARE)
         || is_marker (s, EXPLICIT_SHARED_OUT);
}

/* The first statement in the tree ROOT that passes TEST, or null.  */

static struct ir_stmt *
first_in (const struct ir_stmt *root, bool (*test) (const struct ir_stmt *))
{
  IR_WALK_TREE (s, root)
    if (test (s))
      return s;
  return NULL;
}

/* Let all threads run the rounds of LOOP, and P tell which of them are idle.
 */

static void
keep_threads_together (struct ir_stmt *loop, struct partition *p,
                       const struct share *share)
{
  struct ir_builder before = ir_before (loop), b = ir_before (p->index);
  struct ir_var *left = ir_new_var (IR_I64, NULL);
  ir_assign (&before, left, share->left);
  ir_value busy = ir_let (&b, ir_narrow (ir_min (ir_use (left), p->nthreads)));
  ir_assign (&b, left, ir_sub (ir_use (left), share->stride));
  p->active = ir_let (&b, ir_lt (ir_narrow (p->thread), busy));
  p->last_thread
      = ir_let (&b, ir_resize (IR_I64, ir_with (IR_SUB, busy, 1), true));
  loop->args[2] = rounds_of (share, ir_i64 (0));
}

/* VALUE + STEPS * the step of LOOP.  */

static ir_value
advance (const struct ir_stmt *loop, ir_value value, ir_value steps,
         bool exact)
{
  ir_value (*apply) (enum ir_op, ir_value, ir_value)
      = exact && !loop->loop->unsigned_index ? ir_exact : ir_binary;
  return apply (
      IR_ADD, value,
      apply (IR_MUL, ir_resize (value->type, steps, true), loop->args[1]));
}

static void
partition_loop (struct explicit_kernel *k, struct ir_stmt *loop,
                unsigned flags)
{
  struct position block = position_in (k, loop, flags, EXPLICIT_OVER_BLOCKS);
  struct position thread = position_in (k, loop, flags, EXPLICIT_OVER_THREADS);
  struct share share = share_of (k, loop, flags, block, thread.size);

  struct partition *p = IR_NEW (struct partition);
  *p = (struct partition) { flags, .thread = thread.index,
                            .nthreads = thread.size };
  for (int i = 0; i < 3; i++)
    p->whole[i] = loop->args[i];

  struct ir_var *index = loop->defs[0];
  struct ir_builder b = { &loop->body, loop->body.first, loop->loc };
  loop->defs[0] = ir_new_var (index->type, NULL);
  p->index = ir_assign (
      &b, index, advance (loop, ir_use (loop->defs[0]), thread.index, true));

  loop->args[0] = advance (loop, loop->args[0], share.start, false);
  loop->args[1] = advance (loop, ir_zero (index->type), share.stride, false);
  loop->args[2] = rounds_of (&share, thread.index);
  if ((flags & EXPLICIT_OVER_THREADS) && first_in (loop, is_collective))
    keep_threads_together (loop, p, &share);

  if (share.single)
    ir_map_put (
        &k->single_rounds, loop->defs[0],
        ir_lt (p->active ? ir_i32 (0) : ir_narrow (p->thread), share.single));

  /* The grid is usually chosen so that there is one round.  */
  if (flags & EXPLICIT_OVER_BLOCKS)
    loop->unroll = 1;
  ir_map_put (&k->partitions, loop, p);
}

static bool
needs_all_threads (const struct ir_stmt *s)
{
  return is_collective (s) || is_marker (s, EXPLICIT_PARTITION);
}

static void
check_singular (const struct ir_stmt *marker)
{
  struct ir_map tests = { 0 };
  ir_set_add (&tests, marker->defs[0]);
  for (const struct ir_stmt *s = marker->next; s; s = s->next)
    {
      bool derived = false;
      IR_FOR_EACH_KEY (struct ir_var, var, &tests)
        derived |= ir_reads (s, var);
      if (derived && s->kind == IR_ASSIGN)
        ir_set_add (&tests, s->defs[0]);
      else if (derived && s->kind == IR_IF && first_in (s, needs_all_threads))
        diag (DIAG_ERROR, first_in (s, needs_all_threads)->loc,
              "this directive is reached from a 'singular' section");
    }
}

static void
lower_singular (const struct explicit_kernel *k, struct ir_stmt *marker)
{
  ir_value chosen = ir_bool (true);
  for (unsigned d = dimensions_used (k, marker, EXPLICIT_OVER_THREADS);
       d < k->block.rank; d++)
    chosen = ir_and (chosen, ir_with (IR_EQ, index_in (&k->block, d), 0));
  struct ir_builder b = ir_before (marker);
  if (marker->ndefs)
    ir_assign (&b, marker->defs[0],
               ir_resize (marker->defs[0]->type, chosen, false));
  ir_remove (marker);
}

void
partition_loops (struct explicit_kernel *k)
{
  struct ir_list *body = &k->func->body;
  struct ir_map singular = find_markers (body, EXPLICIT_SINGULAR);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &singular)
    if (s->ndefs)
      check_singular (s);

  struct ir_map loops = find_markers (body, EXPLICIT_PARTITION);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &loops)
    {
      struct ir_stmt *loop = ir_enclosing_loop (s);
      ir_remove (s);
      if (loop && !ir_map_get (&k->partitions, loop))
        partition_loop (k, loop, s->args[1]->value);
      else
        diag (DIAG_SORRY, s->loc, "distributing a loop that cannot repeat");
    }
  IR_FOR_EACH_KEY (struct ir_stmt, s, &singular)
    lower_singular (k, s);

  struct ir_map barriers = find_markers (body, EXPLICIT_BARRIER);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &barriers)
    {
      s->kind = IR_BARRIER;
      s->nargs = s->ndefs = 0;
      ir_set_add (&k->collective, s);
    }
}
