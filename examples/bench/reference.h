// What the CUDA files share.
#ifndef BENCH_REFERENCE_H
#define BENCH_REFERENCE_H

#include "kernels.h"

#include <cstdio>
#include <cstdlib>
#include <cublas_v2.h>

#define CHECK(call) check ((int) (call), #call)

inline void
check (int status, const char *call)
{
  if (status)
    {
      fprintf (stderr, "%s failed with status %d\n", call, status);
      exit (1);
    }
}

inline void
finish ()
{
  CHECK (cudaGetLastError ());
  CHECK (cudaDeviceSynchronize ());
}

inline cublasHandle_t
blas ()
{
  static cublasHandle_t handle;
  if (!handle)
    CHECK (cublasCreate (&handle));
  return handle;
}

inline void *
scratch ()
{
  static void *memory;
  if (!memory)
    CHECK (cudaMalloc (&memory, 1 << 30));
  return memory;
}

inline unsigned
blocks (int n, int each)
{
  return (n + each - 1) / each;
}

inline __device__ int
thread_index ()
{
  return blockIdx.x * blockDim.x + threadIdx.x;
}

#endif
