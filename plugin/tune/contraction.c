/* Shared and register tiles for nests shaped like a matrix product.

   In the inner loop, each load changes with at most one of two parallel loops.
   A block takes a tile of those two, and brings the operands through shared
   memory a slice of the inner loop at a time: one buffer fills while the other
   is used.  Each thread keeps a smaller tile of iterations in registers, so
   that a value it reads serves a whole row or column of that.  Each iteration
   still does its own operations in its own order.  */

#include "analysis/stride.h"
#include "ir/arith.h"
#include "ir/reduce.h"
#include "ir/rewrite.h"
#include "tune/tune.h"

#include <stdlib.h>

enum
{
  SIDE = 16, /* A block is SIDE by SIDE threads.  */
  THREADS = SIDE * SIDE,
  MAX_EACH = 8,
  MAX_BODY_SIZE = 80,
  MAX_OUTER_SIZE = 200,
  MAX_OPERANDS = 4,
  MAX_FETCHES = 16,

  /* With fewer tiles, most of a large device would stand idle.  */
  MIN_LARGE_TILES = 96,
  MIN_SMALL_TILES = 48
};

struct operand
{
  struct ir_stmt *load;
  unsigned axis;    /* Of the loop that it changes with.  */
  bool along_slice; /* Its elements are adjacent along the inner loop.  */
  unsigned width;   /* Of a load from the array.  */
  unsigned pitch;   /* Of its tile, in elements.  */
  ir_value tile;
  struct ir_stmt *fetched[MAX_FETCHES];
};

struct contraction
{
  struct version *v;
  struct band *band;
  struct ir_stmt *inner;
  struct tiling tiling;
  struct operand operands[MAX_OPERANDS];
  unsigned noperands;

  unsigned each[2]; /* A thread's iterations along each axis.  */
  unsigned run;     /* They come in runs of this many adjacent ones.  */
  unsigned slice;

  ir_value position[2];                     /* Of the thread in its block.  */
  struct ir_map values[MAX_EACH][MAX_EACH]; /* Of each of its iterations.  */
};

#define FOR_EACH_OPERAND(op, c)                                               \
  for (struct operand *op = (c)->operands;                                    \
       op < (c)->operands + (c)->noperands; op++)

static unsigned
size_of (const struct operand *op)
{
  return ir_type_size (op->load->defs[0]->type);
}

/* Recognition.  */

static bool
is_arithmetic (const struct ir_stmt *root)
{
  IR_WALK_TREE (s, root)
    if (s->kind != IR_ASSIGN && s->kind != IR_IF
        && !(s->kind == IR_CALL && s->callee->kind == IR_LIBRARY
             && s->callee->effects == IR_NO_EFFECT))
      return false;
  return true;
}

/* Find the operands, if Y is to be the loop along the second axis.  */

static bool
find_operands (struct contraction *c, struct ir_stmt *y)
{
  struct ir_stmt *loops[] = { innermost (c->band), y };
  unsigned axes = 0;
  c->noperands = 0;
  IR_FOR_EACH (s, &c->inner->body)
    {
      if (is_arithmetic (s))
        continue;
      if (!is_stageable (c->v, s, c->band->loops[0]))
        return false;
      bool with_x = changes_with (c->v, s->args[0], loops[0]);
      bool with_y = changes_with (c->v, s->args[0], loops[1]);
      if (!with_x && !with_y)
        continue;
      if ((with_x && with_y) || c->noperands == MAX_OPERANDS
          || s->defs[0]->type == IR_PTR)
        return false;
      struct operand *op = &c->operands[c->noperands++];
      *op = (struct operand) { .load = s, .axis = with_y, .width = 1 };
      op->along_slice
          = llabs (constant_stride (c->v, s->args[0], c->inner))
            < llabs (constant_stride (c->v, s->args[0], loops[with_y]));
      axes |= changes_with (c->v, s->args[0], c->inner) ? 1U << with_y : 0;
    }
  return axes == 3;
}

/* The bytes that one iteration keeps while the inner loop runs.  */

static unsigned
state_size (const struct contraction *c)
{
  struct ir_map defs = { 0 };
  unsigned bytes = 0;
  ir_add_defs (&defs, c->inner);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    if (!is_stable (c->v->facts.flow, var) && live_into (&c->inner->body, var))
      {
        if (ir_find_reduction (c->band->loops[0]->loop, var))
          return 0;
        bytes += ir_type_size (var->type) < 4 ? 4 : ir_type_size (var->type);
      }
  return bytes;
}

/* Let each operand be loaded in wide pieces.  Return false if one cannot.  */

static bool
widen_operands (struct contraction *c)
{
  struct launch_test aligned = { 0 };
  FOR_EACH_OPERAND (op, c)
    {
      struct ir_stmt *loop
          = op->along_slice ? c->inner : c->tiling.loops[op->axis];
      unsigned width = WIDE_BYTES / size_of (op);
      ir_value test = alignment_test (c->v, op->load->args[0], op->load,
                                      WIDE_BYTES, loop, width);
      if (!test || width > 4
          || constant_stride (c->v, op->load->args[0], loop) != size_of (op))
        return false;
      add_condition (&aligned, test);
      add_condition (
          &aligned,
          ir_with (IR_EQ, ir_with (IR_AND, loop->args[2], width - 1), 0));
    }
  FOR_EACH_OPERAND (op, c)
    op->width = WIDE_BYTES / size_of (op);
  for (unsigned i = 0; i < aligned.nconditions; i++)
    require_of_inputs (c->v, on_host (c->v, aligned.conditions[i]));
  return true;
}

/* Lay out the tiles for EACH, and return their bytes.  */

static unsigned
lay_out (struct contraction *c)
{
  unsigned bytes = 0;
  c->run = 4;
  FOR_EACH_OPERAND (op, c)
    c->run = size_of (op) == 8 ? 2 : c->run;
  for (unsigned axis = 0; axis < 2; axis++)
    c->tiling.size[axis] = SIDE * c->each[axis];
  FOR_EACH_OPERAND (op, c)
    {
      /* Padding spreads the stores of a transposed operand over the banks.  */
      op->pitch = c->tiling.size[op->axis] + (op->along_slice ? c->run : 0);
      bytes += 2 * c->slice * op->pitch * size_of (op);
    }
  return bytes;
}

/* Choose the sizes: the first version is for large and aligned arrays.  */

static bool
choose_sizes (struct contraction *c, unsigned state)
{
  struct version *v = c->v;
  bool large = v->attempt == 0 && state <= 8;
  c->each[0] = large ? (state == 4 ? 8 : 4) : 4;
  c->each[1] = large ? 8 : 4;
  c->slice = large ? 8 : 16;
  if (lay_out (c) > MAX_SHARED_BYTES)
    c->slice /= 2;
  if (lay_out (c) > MAX_SHARED_BYTES)
    return false;
  if (large && is_enabled (v, "wide"))
    widen_operands (c);
  v->has_fallback = large;
  v->kernel->min_blocks = state * c->each[0] * c->each[1] <= 256 ? 2 : 0;

  ir_value tiles = band_count (c->band);
  for (unsigned axis = 0; axis < 2; axis++)
    {
      ir_value count = c->tiling.loops[axis]->args[2];
      require_at_least (v, count, 3 * c->tiling.size[axis] / 4);
      tiles = ir_with (IR_UDIV, tiles, c->tiling.size[axis]);
    }
  require_at_least (v, tiles, large ? MIN_LARGE_TILES : MIN_SMALL_TILES);
  require_at_least (v, c->inner->args[2], 2 * (int64_t) c->slice);
  require_of_inputs (v, on_host (v, ir_lt (ir_i64 (0), c->inner->args[2])));
  require_at_most (v, c->inner->args[2], INT32_MAX - 2 * c->slice);
  return true;
}

/* Moving operands.  */

static ir_value
tile_address (const struct contraction *c, const struct operand *op,
              ir_value buffer, ir_value step, ir_value offset)
{
  ir_value row = ir_add (ir_with (IR_MUL, buffer, c->slice), step);
  ir_value start = ir_element (op->tile, offset, size_of (op));
  return ir_element (start, row, (int64_t) op->pitch * size_of (op));
}

static unsigned
pieces_of (const struct contraction *c, const struct operand *op)
{
  return c->tiling.size[op->axis] * c->slice / op->width;
}

/* Where in the tile this thread's piece number N of OP starts.  If there are
   more threads than pieces, several fetch the same one.  */

static void
locate_piece (const struct contraction *c, const struct operand *op,
              unsigned n, ir_value *step, ir_value *offset)
{
  unsigned in_line
      = (op->along_slice ? c->slice : c->tiling.size[op->axis]) / op->width;
  ir_value thread = ir_geometry (IR_THREAD_ID, IR_X);
  if (pieces_of (c, op) < THREADS)
    thread = ir_with (IR_UREM, thread, pieces_of (c, op));
  ir_value within
      = ir_with (IR_MUL, ir_with (IR_UREM, thread, in_line), op->width);
  ir_value line = ir_with (IR_ADD, ir_with (IR_UDIV, thread, in_line),
                           n * THREADS / in_line);
  *step = op->along_slice ? within : line;
  *offset = op->along_slice ? line : within;
}

/* Load this thread's part of the slice from counter FIRST on.  Past an edge it
   loads the last elements again, which nothing uses.  */

static void
fetch_slice (struct contraction *c, struct ir_builder *b, ir_value first)
{
  FOR_EACH_OPERAND (op, c)
    for (unsigned n = 0; n * THREADS < pieces_of (c, op); n++)
      {
        const struct ir_stmt *loops[]
            = { c->inner, c->tiling.loops[op->axis] };
        ir_value step, offset;
        locate_piece (c, op, n, &step, &offset);
        ir_value last_step = ir_with (IR_SUB, ir_narrow (loops[0]->args[2]),
                                      op->along_slice ? op->width : 1);
        ir_value last = ir_with (IR_SUB, loops[1]->args[2],
                                 op->along_slice ? 1 : op->width);
        ir_value counters[]
            = { ir_min (ir_add (first, step), last_step),
                ir_min (tile_counter (&c->tiling, op->axis, offset), last) };
        op->fetched[n] = load_at (c->v, b, op->load, op->width,
                                  c->band->loops[0], 2, loops, counters);
      }
}

static void
put_slice (struct contraction *c, struct ir_builder *outer, ir_value buffer)
{
  FOR_EACH_OPERAND (op, c)
    for (unsigned n = 0; n * THREADS < pieces_of (c, op); n++)
      {
        ir_value step, offset;
        struct ir_var **values = op->fetched[n]->defs;
        struct ir_builder b = *outer;
        if (pieces_of (c, op) < THREADS)
          b = ir_when (&b, ir_with (IR_LT, ir_geometry (IR_THREAD_ID, IR_X),
                                    pieces_of (c, op)));
        locate_piece (c, op, n, &step, &offset);
        for (unsigned i = 0; op->along_slice && i < op->width; i++)
          ir_store (&b,
                    ir_offset (tile_address (c, op, buffer, step, offset),
                               (int64_t) i * op->pitch * size_of (op)),
                    ir_use (values[i]));
        if (!op->along_slice)
          store_wide (&b, tile_address (c, op, buffer, step, offset),
                      op->width, values);
      }
  block_barrier (outer);
}

/* A thread's iterations.  */

/* Where in the tile its iteration number N along AXIS is.  */

static ir_value
offset_of (const struct contraction *c, unsigned axis, unsigned n)
{
  return ir_with (IR_ADD, ir_with (IR_MUL, c->position[axis], c->run),
                  n / c->run * c->run * SIDE + n % c->run);
}

/* A warp is 8 by 4 threads, so that it reads few distinct values.  */

static void
find_position (struct contraction *c, struct ir_builder *b)
{
  ir_value thread = ir_geometry (IR_THREAD_ID, IR_X);
  ir_value warp = ir_with (IR_UDIV, thread, WARP_SIZE);
  c->position[0]
      = ir_let (b, ir_add (ir_with (IR_MUL, ir_with (IR_UREM, warp, 2), 8),
                           ir_with (IR_UREM, thread, 8)));
  c->position[1] = ir_let (
      b, ir_add (ir_with (IR_MUL, ir_with (IR_UDIV, warp, 2), 4),
                 ir_with (IR_UREM, ir_with (IR_UDIV, thread, 8), 4)));
}

/* Give VALUES the indices of the iteration at X and Y, and return a value that
   is true if it exists.  */

static ir_value
enter_iteration (const struct contraction *c, unsigned x, unsigned y,
                 struct ir_map *values)
{
  ir_value inside = ir_bool (true);
  for (unsigned axis = 0; axis < 2; axis++)
    {
      const struct ir_stmt *loop = c->tiling.loops[axis];
      ir_value counter
          = tile_counter (&c->tiling, axis, offset_of (c, axis, axis ? y : x));
      inside = ir_and (inside, ir_lt (counter, loop->args[2]));
      ir_map_put (values, loop->defs[0], index_at (loop, counter));
    }
  return inside;
}

/* The variables of the iteration at X and Y that cannot be computed again
   where they are needed.  */

static void
name_state (struct contraction *c, unsigned x, unsigned y)
{
  struct ir_map defs = { 0 };
  for (const struct ir_stmt *s = c->inner; s; s = s->prev)
    ir_add_defs (&defs, s);
  IR_FOR_EACH_KEY (struct ir_var, var, &defs)
    {
      const struct ir_stmt *def = definition (c->v->facts.flow, var);
      if (!known_value (c->v->facts.flow, var)
          && !(def && ir_within (def, c->inner))
          && !ir_find_reduction (c->band->loops[0]->loop, var))
        ir_rename (&c->values[y][x], var);
    }
}

/* Copy the statements FIRST up to END for the iteration at X and Y, after the
   assignments that they need.  VALUES may hold more already.  */

static void
copy_for (struct contraction *c, struct ir_builder *b, unsigned x, unsigned y,
          const struct ir_stmt *first, const struct ir_stmt *end,
          struct ir_map *values)
{
  const struct flow *flow = c->v->facts.flow;
  struct ir_map uses = { 0 }, defs = { 0 };
  enter_iteration (c, x, y, values);
  IR_FOR_EACH_KEY (struct ir_var, var, &c->values[y][x])
    ir_map_put (values, var, ir_map_get (&c->values[y][x], var));
  for (const struct ir_stmt *s = first; s != end; s = s->next)
    {
      ir_add_uses (&uses, s);
      ir_add_defs (&defs, s);
    }
  IR_FOR_EACH_KEY (struct ir_var, var, &uses)
    if (!ir_set_has (&defs, var))
      recompute (flow, b, ir_use (var), c->tiling.loops[0], values);
  clone_privately (b, first, end, c->band->loops[0], values);
}

/* Run the statements FIRST up to END for each iteration that exists.  Mere
   assignments may as well run for the others too.  */

static void
run_outer_part (struct contraction *c, struct ir_builder *b,
                const struct ir_stmt *first, const struct ir_stmt *end)
{
  bool harmless = end != NULL;
  for (const struct ir_stmt *s = first; s != end; s = s->next)
    harmless &= s->kind == IR_ASSIGN
                && !ir_find_reduction (c->band->loops[0]->loop, s->defs[0]);
  for (unsigned y = 0; y < c->each[1]; y++)
    for (unsigned x = 0; x < c->each[0]; x++)
      {
        struct ir_map values = { 0 };
        ir_value inside = enter_iteration (c, x, y, &values);
        struct ir_builder own = harmless ? *b : ir_when (b, inside);
        copy_for (c, &own, x, y, first, end, &values);
      }
}

/* Run COUNT steps of the inner loop from counter FIRST, out of BUFFER.  The
   operands' loads have given way to the variables STAND_INS.  */

static struct ir_stmt *
run_steps (struct contraction *c, struct ir_builder *outer, ir_value buffer,
           ir_value first, ir_value count, const struct ir_list *body)
{
  struct ir_var *step = ir_new_var (IR_I32, NULL);
  struct ir_stmt *loop = ir_for (outer, step, ir_i32 (0), ir_i32 (1), count);
  struct ir_builder b = ir_at_end (&loop->body, c->inner->loc);
  ir_value index
      = ir_let (&b, index_at (c->inner, ir_add (first, ir_use (step))));
  ir_value read[MAX_OPERANDS][MAX_EACH];
  FOR_EACH_OPERAND (op, c)
    for (unsigned n = 0; n < c->each[op->axis]; n += c->run)
      {
        const struct ir_stmt *wide
            = load_wide (&b, op->load->defs[0]->type, c->run,
                         ir_offset (tile_address (c, op, buffer, ir_use (step),
                                                  offset_of (c, op->axis, 0)),
                                    (int64_t) n * SIDE * size_of (op)));
        for (unsigned i = 0; i < c->run; i++)
          read[op - c->operands][n + i] = ir_use (wide->defs[i]);
      }
  for (unsigned y = 0; y < c->each[1]; y++)
    for (unsigned x = 0; x < c->each[0]; x++)
      {
        struct ir_map values = { 0 };
        ir_map_put (&values, c->inner->defs[0], index);
        FOR_EACH_OPERAND (op, c)
          ir_map_put (&values, op->load->defs[0],
                      read[op - c->operands][op->axis ? y : x]);
        copy_for (c, &b, x, y, body->first, NULL, &values);
      }
  return loop;
}

/* The inner loop's body without the operands' loads, and without what only
   those need.  */

static struct ir_list *
remaining_body (struct contraction *c)
{
  struct ir_list *body = IR_NEW (struct ir_list);
  struct ir_map uses = { 0 }, values = { 0 }, loads = { 0 };
  FOR_EACH_OPERAND (op, c)
    ir_set_add (&loads, op->load);
  for (const struct ir_stmt *s = c->inner->body.last; s; s = s->prev)
    if (!ir_set_has (&loads, s)
        && !(s->kind == IR_ASSIGN && is_stable (c->v->facts.flow, s->defs[0])
             && !ir_set_has (&uses, s->defs[0])))
      {
        struct ir_builder b = { body, body->first, s->loc };
        ir_add_uses (&uses, s);
        ir_clone (&b, s, &values);
      }
  return body;
}

static void
run_inner_loop (struct contraction *c, struct ir_builder *b)
{
  const struct ir_list *body = remaining_body (c);
  ir_value count = c->inner->args[2];
  ir_value whole = ir_let (b, ir_with (IR_UDIV, count, c->slice));
  fetch_slice (c, b, ir_i32 (0));
  put_slice (c, b, ir_i32 (0));

  struct ir_var *number = ir_new_var (IR_I32, NULL);
  struct ir_stmt *slices = ir_for (b, number, ir_i32 (0), ir_i32 (1), whole);
  struct ir_builder each = ir_at_end (&slices->body, c->inner->loc);
  ir_value first = ir_exact (IR_MUL, ir_use (number), ir_i32 (c->slice));
  ir_value buffer = ir_with (IR_AND, ir_use (number), 1);
  slices->unroll = 1;
  fetch_slice (c, &each, ir_exact (IR_ADD, first, ir_i32 (c->slice)));
  run_steps (c, &each, buffer, first, ir_i64 (c->slice), body)->unroll
      = c->slice;
  put_slice (c, &each, ir_with (IR_XOR, buffer, 1));

  run_steps (c, b, ir_with (IR_AND, ir_narrow (whole), 1),
             ir_with (IR_MUL, ir_narrow (whole), c->slice),
             ir_with (IR_UREM, count, c->slice), body)
      ->unroll
      = 1;
  block_barrier (b);
}

static bool
is_shaped_for_tiles (const struct contraction *c)
{
  const struct ir_stmt *x = innermost (c->band);
  if (!c->inner || c->band->depth < 2 || !has_known_ranges (c->v, c->band)
      || !has_known_range (c->v, c->inner) || ir_holds (x, IR_GOTO)
      || facts_of (x)->carries_variable)
    return false;
  unsigned inner_size = ir_list_size (&c->inner->body);
  return inner_size <= MAX_BODY_SIZE
         && ir_list_size (&x->body) <= inner_size + MAX_OUTER_SIZE;
}

bool
tile_contraction (struct version *v, struct band *band)
{
  struct contraction *c = IR_NEW (struct contraction);
  c->v = v;
  c->band = band;
  c->inner = main_loop (&innermost (band)->body);
  if (!is_enabled (v, "contraction") || !is_shaped_for_tiles (c))
    return false;
  unsigned at = band->depth - 1, state = state_size (c);
  while (at > 0 && !find_operands (c, band->loops[at - 1]))
    at--;
  if (at == 0 || !state || state > 32)
    return false;
  move_in_band (v, band, at - 1, band->depth - 2);
  c->tiling = (struct tiling) { .depth = 2, .block = { THREADS, 1 } };
  struct ir_builder b = begin_tiling (&c->tiling, v, band);
  if (!choose_sizes (c, state))
    return false;

  FOR_EACH_OPERAND (op, c)
    op->tile = new_shared (op->load->text,
                           (uint64_t) 2 * c->slice * op->pitch * size_of (op));
  find_position (c, &b);
  for (unsigned y = 0; y < c->each[1]; y++)
    for (unsigned x = 0; x < c->each[0]; x++)
      name_state (c, x, y);
  run_outer_part (c, &b, c->inner->list->first, c->inner);
  run_inner_loop (c, &b);
  run_outer_part (c, &b, c->inner->next, NULL);
  remark (facts_of (c->inner),
          "a contraction: each block takes a %u by %u tile through shared "
          "memory, and each thread %u by %u of it (contraction)",
          c->tiling.size[1], c->tiling.size[0], c->each[1], c->each[0]);
  end_tiling (&c->tiling, v, band);
  return true;
}
