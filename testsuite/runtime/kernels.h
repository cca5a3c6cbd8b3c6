/* The kernels of the runtime's tests, in C for the mock driver.  regions.c has
   them in PTX.  */

#ifndef KERNELS_H
#define KERNELS_H

#include <stdint.h>

#define KERNEL_ARGS 3

/* Add the third argument to as many elements of the first as the second says.
 */
static inline void
run_add (const uint64_t *args)
{
  for (uint64_t i = 0; i < args[1]; i++)
    ((uint32_t *) args[0])[i] += (uint32_t) args[2];
}

/* Add those elements to what the third argument points to.  */
static inline void
run_sum (const uint64_t *args)
{
  for (uint64_t i = 0; i < args[1]; i++)
    *(uint32_t *) args[2] += ((uint32_t *) args[0])[i];
}

static const struct test_kernel
{
  const char *name;
  void (*run) (const uint64_t *args);
} test_kernels[] __attribute__ ((unused))
= { { "add", run_add }, { "linked_add", run_add }, { "sum", run_sum } };

#endif
