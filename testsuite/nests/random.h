/* Seeded random numbers, the same on every machine.  */

#ifndef NESTS_RANDOM_H
#define NESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

void seed_random (uint64_t seed);

/* A number from LOW to HIGH, both included.  */
int between (int low, int high);

/* True in PERCENT of a hundred calls.  */
bool chance (int percent);

#define COUNT(array) ((int) (sizeof (array) / sizeof *(array)))

/* One of the arguments, which have the type TYPE.  */
#define ONE_OF(type, ...)                                                     \
  ((type[]) {                                                                 \
      __VA_ARGS__ })[between (0, COUNT (((type[]) { __VA_ARGS__ })) - 1)]

#endif
