/* The grid and the block.  */

#include "explicit/kernel.h"

#include <inttypes.h>

/* The last dimension is x.  Beyond three, the later ones share x.  */

static enum ir_axis
axis_of (const struct space *space, unsigned dim)
{
  unsigned outer = space->rank < 3 ? space->rank - 1 : 2;
  return dim >= outer ? IR_X : outer - dim;
}

static void
read_space (struct explicit_kernel *k, struct space *space,
            const ir_value *sizes)
{
  const struct flow *flow = analyze_flow (k->func);
  space->sizes = IR_NEW_ARRAY (ir_value, space->rank);
  for (int axis = 0; axis < 3; axis++)
    space->axes[axis] = ir_i64 (1);
  for (unsigned d = 0; d < space->rank; d++)
    {
      ir_value *along = &space->axes[axis_of (space, d)];
      space->sizes[d] = at_launch (k, flow, sizes[d]);
      *along = ir_let (&k->host, ir_mul (*along, space->sizes[d]));
    }
}

static void
check_size (const struct ir_stmt *marker, ir_value size, int64_t most,
            const char *what)
{
  if (size->op == IR_INT && (size->value < 1 || size->value > most))
    diag (DIAG_ERROR, marker->loc,
          "%" PRId64 " %s; a device takes from 1 to %" PRId64, size->value,
          what, most);
}

void
read_geometry (struct explicit_kernel *k, const struct ir_stmt *marker)
{
  const ir_value *sizes = marker->args + 4;
  k->name = read_name (marker->args[1]);
  k->grid = (struct space) { marker->args[3]->value, .id = IR_BLOCK_ID };
  k->block = (struct space) { marker->nargs - 4 - k->grid.rank,
                              .id = IR_THREAD_ID };
  read_space (k, &k->grid, sizes);
  read_space (k, &k->block, sizes + k->grid.rank);

  const ir_value *threads = k->block.axes;
  check_size (marker, ir_mul (ir_mul (threads[0], threads[1]), threads[2]),
              MAX_BLOCK_THREADS, "threads in a block");
  check_size (marker, threads[IR_Z], MAX_BLOCK_DEPTH,
              "threads in the first of three dimensions");
  check_size (marker, k->grid.axes[IR_X], MAX_GRID_WIDTH, "blocks");
  for (int axis = IR_Y; axis <= IR_Z; axis++)
    check_size (marker, k->grid.axes[axis], MAX_GRID_HEIGHT,
                "blocks in a dimension that is not the last");
}

static ir_value
id_along (const struct space *space, enum ir_axis axis)
{
  return ir_is_int (space->axes[axis], 1) ? ir_i32 (0)
                                          : ir_geometry (space->id, axis);
}

ir_value
index_in (const struct space *space, unsigned dim)
{
  ir_value id = id_along (space, axis_of (space, dim));
  if (space->rank > 3 && dim >= 2)
    {
      for (unsigned d = dim + 1; d < space->rank; d++)
        id = ir_binary (IR_UDIV, id, ir_narrow (space->sizes[d]));
      id = ir_binary (IR_UREM, id, ir_narrow (space->sizes[dim]));
    }
  return ir_resize (IR_I64, id, true);
}

ir_value
thread_rank (const struct explicit_kernel *k)
{
  ir_value rank = ir_i32 (0);
  for (int axis = IR_Z; axis >= IR_X; axis--)
    rank = ir_exact (IR_ADD,
                     ir_exact (IR_MUL, rank, ir_narrow (k->block.axes[axis])),
                     id_along (&k->block, axis));
  return rank;
}

ir_value
block_threads (const struct explicit_kernel *k)
{
  const ir_value *axes = k->block.axes;
  return ir_narrow (ir_mul (ir_mul (axes[0], axes[1]), axes[2]));
}
