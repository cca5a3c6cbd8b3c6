/* Shared and register tiles for nests shaped like a matrix product.

   In the inner loop, each load changes with at most one of two parallel loops.
   A block takes a tile of those two, and brings the operands through shared
   memory a slice of the inner loop at a time: one buffer fills while the other
   is used.  Each thread keeps a smaller tile of iterations in registers, so
   that a value it reads serves a whole row or column of that.  Each iteration
   still does its own operations in its own order.  */

#ifndef ACCPLUGIN_TUNE_CONTRACTION_H
#define ACCPLUGIN_TUNE_CONTRACTION_H

#include "tune/tune.h"

enum
{
  SIDE = 16, /* A block is SIDE by SIDE threads.  */
  THREADS = SIDE * SIDE,
  MAX_EACH = 8,
  MAX_OPERANDS = 4,
  MAX_FETCHES = 16
};

struct operand
{
  struct ir_stmt *load;
  unsigned axis;    /* Of the loop that it changes with.  */
  bool along_slice; /* Its elements are adjacent along the inner loop.  */
  unsigned width;   /* Of a load from the array.  */
  unsigned pitch;   /* Of its tile, in elements.  */
  ir_value tile;
  ir_value scale; /* For the tensor cores: its factor, or null.  */
  struct ir_stmt *fetched[2][MAX_FETCHES];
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

  /* If the tensor cores do the work: the sum, and whether it subtracts.  */
  struct ir_var *sum;
  bool subtracts;

  ir_value position[2];                     /* Of the thread in its block.  */
  struct ir_map values[MAX_EACH][MAX_EACH]; /* Of each of its iterations.  */
};

#define FOR_EACH_OPERAND(op, c)                                               \
  for (struct operand *op = (c)->operands;                                    \
       op < (c)->operands + (c)->noperands; op++)

static inline unsigned
size_of (const struct operand *op)
{
  return ir_type_size (op->load->defs[0]->type);
}

/* Moving operands (operands.c).  */

/* The element of OP at STEP of the slice and OFFSET in the tile.  */
ir_value tile_address (const struct contraction *c, const struct operand *op,
                       ir_value buffer, ir_value step, ir_value offset);

/* Load this thread's part of the slice from counter FIRST on into a SET of
   registers; and store that in BUFFER, for the whole block to see.  */
void fetch_slice (struct contraction *c, struct ir_builder *b, unsigned set,
                  ir_value first);
void put_slice (struct contraction *c, struct ir_builder *b, unsigned set,
                ir_value buffer);

/* The tensor cores (matrix.c).  */

/* If the inner loop only sums products of doubles, set C's SUM.  */
void find_matrix_product (struct contraction *c);

/* Where in the tile a thread's iteration number N along AXIS is.  */
ir_value matrix_offset (unsigned axis, unsigned n);

/* Run all of the inner loop.  */
void run_matrix_loop (struct contraction *c, struct ir_builder *b);

/* Write the program of one thread (registers.c).  */
void write_contraction (struct contraction *c, struct ir_builder *b);

#endif
