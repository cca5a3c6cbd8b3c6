/* The kernels of regions.c, in C: for the host, and for the mock driver.  */

#ifndef KERNELS_H
#define KERNELS_H

#include <stdint.h>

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

#endif
