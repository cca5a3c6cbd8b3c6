/* Shared buffers, and sending accesses to them.  Buffers never share memory:
   no barrier need lie between the end of one and the start of the next.  */

#include "explicit/buffer.h"

#include <inttypes.h>

/* Enough for the widest load.  */
#define BUFFER_ALIGNMENT 16

static void
add_buffer (struct sharing *sh, struct ir_stmt *marker, double *total)
{
  struct buffer b = { marker, .root = root_of (sh->memory, marker->args[2]) };
  unsigned next = 2;
  if (!read_box (sh, marker, &next, false, &b.box))
    return;

  const char *name = b.box.section.name;
  double size = 1;
  for (unsigned d = 0; d < b.box.layout.rank; d++)
    size *= (double) b.box.layout.window[d];
  *total += size;
  if (size == 0)
    diag (DIAG_ERROR, marker->loc,
          "the size of the shared buffer for '%s' is not a positive constant",
          name);
  else if (*total > SHARED_MEMORY_SIZE)
    diag (DIAG_ERROR, marker->loc,
          "kernel '%s' needs %.0f bytes of shared memory; a block has %d",
          sh->kernel->name, *total, SHARED_MEMORY_SIZE);
  else if (b.root->kind == ROOT_UNKNOWN || sh->nbuffers == MAX_BUFFERS)
    diag (DIAG_SORRY, marker->loc, "cannot tell what '%s' points to", name);
  else
    {
      b.slot = ir_new_slot (name, (uint64_t) size, BUFFER_ALIGNMENT);
      b.slot->space = IR_BLOCK_SPACE;
      IR_PUSH (sh->buffers, sh->nbuffers, b);
      diag (DIAG_REMARK, marker->loc,
            "'%s' has %" PRIu64 " bytes of shared memory", name, b.slot->size);
    }
}

/* The buffer that stands for ADDRESS at S, or null.  */

static const struct buffer *
buffer_for (const struct sharing *sh, const struct ir_stmt *s,
            const struct live_buffers *live, ir_value address)
{
  uint64_t set = buffers_of (sh, address) & live->perhaps;
  if (!set || !live->reached)
    return NULL;

  const struct buffer *b = &sh->buffers[__builtin_ctzll (set)];
  if (root_of (sh->memory, address) != b->root)
    diag (DIAG_SORRY, s->loc, "cannot tell whether this uses the shared '%s'",
          b->box.section.name);
  else if ((set & live->surely) != set)
    diag (DIAG_ERROR, s->loc,
          "'%s' is in shared memory on only some of the "
          "paths that lead here",
          b->box.section.name);
  return b;
}

static void
redirect (struct sharing *sh, struct ir_stmt *s, unsigned i,
          const struct buffer *buffer)
{
  const struct layout *layout = &buffer->box.layout;
  const char *name = buffer->box.section.name;
  if (s->kind == IR_CALL && s->callee->kind != IR_LIBRARY)
    diag (DIAG_SORRY, s->loc,
          "passing the shared '%s' to '%s', which cannot be inlined", name,
          s->callee->name);

  struct ir_builder b = ir_before (s);
  const struct poly *index[ACCRT_MAX_RANK], *extents[ACCRT_MAX_RANK];
  if (!split_offset (
          &sh->subscripts, &b, layout,
          distance (&sh->subscripts, buffer->box.section.address, s->args[i]),
          index))
    diag (DIAG_MISSED, s->loc,
          "the indices of this access to the shared '%s' are tested as it "
          "runs; give its loops constant trip counts",
          name);

  for (unsigned d = 0; d < layout->rank; d++)
    extents[d] = poly_constant (layout->window[d]);
  s->args[i]
      = ir_binary (IR_OFFSET, ir_slot_address (buffer->slot),
                   poly_value (join_indices (layout->rank, index, extents)));
  if (s->align > buffer->box.section.align)
    s->align = buffer->box.section.align;
}

static void
check_hidden_access (const struct sharing *sh, const struct ir_stmt *s,
                     const struct live_buffers *live)
{
  for (unsigned i = 0; i < sh->nbuffers; i++)
    if ((live->perhaps >> i & 1) && sh->buffers[i].root->escapes)
      diag (DIAG_SORRY, s->loc,
            "cannot tell whether this uses the shared '%s', whose address "
            "was stored",
            sh->buffers[i].box.section.name);
}

static void
lower_marker (struct sharing *sh, struct ir_stmt *s,
              const struct live_buffers *live)
{
  const char *name = read_name (s->args[3]);
  uint64_t set = buffers_of (sh, s->args[2]) & live->perhaps;
  if (is_marker (s, EXPLICIT_SHARE))
    {
      for (unsigned i = 0; i < sh->nbuffers; i++)
        if ((set >> i & 1) && sh->buffers[i].marker != s)
          diag (DIAG_ERROR, s->loc, "'%s' is in shared memory already", name);
    }
  else if (!set)
    diag (DIAG_ERROR, s->loc, "'%s' is not in shared memory", name);
  else if (!is_marker (s, EXPLICIT_UNSHARE))
    emit_transfer (sh, s, buffer_for (sh, s, live, s->args[2]));
}

static void
lower_access (struct sharing *sh, struct ir_stmt *s,
              const struct live_buffers *live)
{
  for (unsigned i = 0; i < s->nargs; i++)
    if (is_address (s, i))
      {
        const struct buffer *buffer = buffer_for (sh, s, live, s->args[i]);
        if (buffer)
          redirect (sh, s, i, buffer);
        else if (root_of (sh->memory, s->args[i])->kind == ROOT_UNKNOWN)
          check_hidden_access (sh, s, live);
      }
}

void
place_shared_buffers (struct explicit_kernel *k)
{
  struct sharing sh = { k, new_subscripter (k, k->func),
                        .memory = analyze_memory (k->func) };
  unsigned failures = diag_failures ();
  double total = 0;
  find_varying (&sh);
  struct ir_map starts = find_markers (&k->func->body, EXPLICIT_SHARE);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &starts)
    add_buffer (&sh, s, &total);
  if (diag_failures () != failures)
    return;

  struct ir_map lifetimes = find_lifetimes (&sh);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &lifetimes)
    {
      const struct live_buffers *live = ir_map_get (&lifetimes, s);
      if (live->reached)
        (is_any_marker (s) ? lower_marker : lower_access) (&sh, s, live);
      if (is_any_marker (s))
        ir_remove (s);
    }
}
