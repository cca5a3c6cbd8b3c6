/* The units of the program, and what each becomes on a device.  */

#ifndef ACCRT_UNIT_H
#define ACCRT_UNIT_H

#include "call.h"

/* A unit as a part of a module.  */
struct member
{
  const struct accrt_unit *unit;
  uint64_t *table;   /* Its address table on the device; null if none.  */
  uint64_t *entries; /* What that holds; null until it is first written.  */
};

struct kernel
{
  struct backend_kernel *backend; /* Null until it is needed.  */

  /* The last answer of accrt_job_capacity.  */
  uint32_t threads;
  uint64_t capacity;
};

/* A unit loaded on one device, with all the units that it calls.  */
struct module
{
  struct backend_module *backend;
  struct kernel *kernels;
  size_t nmembers;
  struct member members[]; /* The unit itself is first.  */
};

/* UNIT's module on C's device, loaded if need be.  */
struct module *unit_module (struct call *c, struct accrt_unit *unit);

/* Map the 'declare' variables of the units that are new to C's device.  */
void units_declare_variables (struct call *c);

/* Unload every module from C's device, which is idle and about to close.  */
void units_leave_device (struct call *c);

#endif
