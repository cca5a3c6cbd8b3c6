/* The copies that a program has placed on a device explicitly.  The device's
   lock guards them.  */

#ifndef ACCRT_EXPLICIT_COPIES_H
#define ACCRT_EXPLICIT_COPIES_H

#include "call.h"
#include "explicit/section.h"

struct copy
{
  struct copy *older;
  struct accrt_section section;
  int flags;
  char *data;
  struct block *block; /* Null on the host, where DATA is from malloc.  */
};

struct copy *newest_copy (const struct device *dev);

/* The visible copy of the array that POINTER points into, or null.  */
struct copy *find_copy (const struct device *dev, const void *pointer);

/* Drop the copies on C's device, which is closing.  */
void copies_forget (struct call *c);

/* The host as a device (host.c).  */

/* Around the run of a region with the operands OPS and arguments ARGS.  */
struct host_visit
{
  struct call call;
  bool has_copies;
};

void copies_enter_host (struct host_visit *visit,
                        const struct accrt_directive *d,
                        const struct accrt_operand *ops, uint64_t *args);
void copies_leave_host (struct host_visit *visit);

/* Do an 'update' directive on those of its operands that have copies.  */
void copies_update_host (struct call *c, const struct accrt_operand *ops);

#endif
