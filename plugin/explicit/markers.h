/* Explicit kernels: regions whose source chooses the threads and the memories.

   Such a region is the program that every thread runs.  Its choices reach the
   IR as calls of EXPLICIT_MARKER, whose first argument is one of the codes
   below.  Integer operands are IR_I64, and names are strings.

   A section is the operands: address, name, element size, element alignment,
   rank; and for each dimension its extent (0 if unknown), first and last
   index.  */

#ifndef ACCPLUGIN_EXPLICIT_MARKERS_H
#define ACCPLUGIN_EXPLICIT_MARKERS_H

#include "ir/ir.h"

#define EXPLICIT_MARKER "explicit.marker"

enum explicit_code
{
  /* Starts the region: its name, whether the host goes on without waiting, the
     rank of the grid, and the sizes of the grid and then of a block.  */
  EXPLICIT_KERNEL,

  /* A host address that stands for its device copy: explicit_object_flags and
     a section.  With EXPLICIT_BOUNDED its bounds are those of the copy.  */
  EXPLICIT_OBJECT,

  /* In the body of the loop that it distributes: explicit_loop_flags.  */
  EXPLICIT_PARTITION,

  /* Gives 1 in one of the threads that are doing the same work.  */
  EXPLICIT_SINGULAR,
  EXPLICIT_BARRIER,

  /* Each takes flags and a section of what one iteration needs.  The third has
     another section, its target.  */
  EXPLICIT_SHARE,
  EXPLICIT_SHARED_IN,
  EXPLICIT_SHARED_OUT,
  EXPLICIT_UNSHARE,

  /* A directive, by name, that device code must not reach.  */
  EXPLICIT_HOST_ONLY,

  /* Made by the lowering: whether the copy has the byte at an address.  */
  EXPLICIT_PRESENCE
};

enum explicit_object_flag
{
  EXPLICIT_BOUNDED = 1 << 0,
  EXPLICIT_WHOLE = 1 << 1, /* The copy is likely to have all of the shape.  */
  EXPLICIT_CONSTANT = 1 << 2, /* Its bounds give the size, at least.  */
  EXPLICIT_SHAPELESS = 1 << 3,

  /* If it has no copy, each thread has its own, with the host's value.  */
  EXPLICIT_OPTIONAL = 1 << 4,

  /* Functions may name it too: it is the global variable of its name, or what
     that points to.  */
  EXPLICIT_GLOBAL = 1 << 5,
  EXPLICIT_GLOBAL_POINTER = 1 << 6,

  /* Its value is needed later, so the copy is optional only if the kernel does
     not write it.  With the second flag, there is surely no copy.  */
  EXPLICIT_KEPT = 1 << 7,
  EXPLICIT_UNCOPIED = 1 << 8
};

enum explicit_loop_flag
{
  EXPLICIT_OVER_BLOCKS = 1 << 0,
  EXPLICIT_CYCLIC = 1 << 1,
  EXPLICIT_OVER_THREADS = 1 << 2
};

enum explicit_share_flag
{
  EXPLICIT_UNCHECKED = 1 << 0 /* The section does not overhang.  */
};

/* Give each explicit region of MODULE, whose routines have been inlined, its
   launcher and its kernels in SPMD form.  */
void lower_explicit_regions (struct ir_module *module);

#endif
