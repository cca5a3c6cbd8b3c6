/* Shared buffers.  */

#ifndef ACCPLUGIN_EXPLICIT_BUFFER_H
#define ACCPLUGIN_EXPLICIT_BUFFER_H

#include "explicit/kernel.h"

/* A section, widened over the threads that run together.  As in a layout, the
   last dimension counts bytes.  END is the index after the last.  */
struct box
{
  struct section section;
  struct layout layout;
  const struct poly *end[ACCRT_MAX_RANK];

  /* The origin and the extent in elements, as IR_I32 if that is how the user
     wrote them.  */
  ir_value first[ACCRT_MAX_RANK], extent[ACCRT_MAX_RANK];
};

struct buffer
{
  struct ir_stmt *marker;
  const struct root *root;
  struct box box; /* Its windows are the buffer's extents.  */
  struct ir_slot *slot;
};

struct sharing
{
  struct explicit_kernel *kernel;
  struct subscripter subscripts;
  struct memory *memory;
  struct ir_map varying; /* Variables that differ among a block's threads.  */
  struct buffer *buffers;
  unsigned nbuffers;
};

/* Boxes (box.c).  */

void find_varying (struct sharing *sh);

/* Read the section at operand *NEXT of MARKER, and widen it over all threads
   or over those that have an iteration.  Return false after an error.  */
bool read_box (struct sharing *sh, struct ir_stmt *marker, unsigned *next,
               bool only_active, struct box *box);

/* Lifetimes (lifetime.c).  A set has a bit for each buffer.  */

#define MAX_BUFFERS 64

struct live_buffers
{
  bool reached;
  uint64_t perhaps, surely;
};

/* A map from each statement to the buffers that are live before it.  */
struct ir_map find_lifetimes (struct sharing *sh);
uint64_t buffers_of (const struct sharing *sh, ir_value address);

/* Copies (transfer.c).  */

/* Put the copy that MARKER asks for, to or from BUFFER, before it.  */
void emit_transfer (struct sharing *sh, struct ir_stmt *marker,
                    const struct buffer *buffer);

#endif
