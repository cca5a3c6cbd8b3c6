/* How a case makes its data, times its call and sums up the result. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "kernels.h"

#include <stdbool.h>
#include <stdint.h>

struct bench_case
{
  const char *name, *group;
  void (*run) (const int *size);
  /* The size that is compared with the reference, and small, odd and
     non-square ones. A case with only the latter has no group. */
  const char *size, *other_sizes;
};

/* Ends with a case that has no name. */
extern const struct bench_case cases[];

extern double digest;

/* Both are undone when the case ends. */
void *allocate (size_t bytes);
void *upload (void *host, size_t bytes);

/* Ends the timing of one call, if any. Returns true to ask for another. */
bool keep_timing (void);

/* A fixed pseudo-random number in [0.5, 1.5) for each key. */
static inline double
noise (uint64_t key)
{
  key = (key ^ key >> 31) * 0x9e3779b97f4a7c15u;
  key = (key ^ key >> 29) * 0xbf58476d1ce4e5b9u;
  return 0.5 + (double) (key >> 11) * 0x1p-53;
}

/* Declares NAME, a host array of COUNT elements, each VALUE at index i. */
#define HOST(type, name, count, value)                                        \
  const size_t name##_count = (count);                                        \
  type *name = allocate (name##_count * sizeof (type));                       \
  _Pragma ("omp parallel for") for (size_t i = 0; i < name##_count; i++)      \
      name[i]                                                                 \
      = (type) (value)

/* The same, plus d_NAME, its handle on the device. */
#define DEVICE(type, name, count, value)                                      \
  HOST (type, name, count, value);                                            \
  type *d_##name = upload (name, name##_count * sizeof (type))

#define RANDOM noise (i + ((uint64_t) __LINE__ << 40))

/* Squares weighted by position: shows a wrong or misplaced row, though not one
   element. */
#define DIGEST_HOST(name)                                                     \
  _Pragma ("omp parallel for reduction(+ : digest)") for (size_t i = 0;       \
                                                          i < name##_count;   \
                                                          i++) digest         \
      += (double) name[i] * (double) name[i] * noise (i)

#define DIGEST(name)                                                          \
  to_host (name, d_##name, name##_count * sizeof *name);                      \
  DIGEST_HOST (name)

#define MEASURE(call, take_digest)                                            \
  call;                                                                       \
  take_digest;                                                                \
  while (keep_timing ())                                                      \
  call

#endif
