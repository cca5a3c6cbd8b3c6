/* The benchmark's contract: openacc.c and cuda.cu each implement all of it. */
#ifndef BENCH_KERNELS_H
#define BENCH_KERNELS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C"
{
#endif

  /* Copies HOST to the device and returns the handle that the kernels take. */
  void *to_device (void *host, size_t bytes);
  void to_host (void *host, void *handle, size_t bytes);

  /* Every call returns only when the device has finished. */
  void triad (int n, double *a, const double *b, const double *c, double s);
  double dot (int n, const double *a, const double *b);
  double jacobi (int n, double *next, const double *cur);
  void heat3d (int n, float *next, const float *cur);
  void blur (int n, float *out, const float *in, const float *weights);
  void transpose (int n, float *out, const float *in);
  void gemv (int n, double *y, const double *a, const double *x);
  void sgemm (int n, float *c, const float *a, const float *b);
  void spmv (int rows, double *y, const int *start, const int *col,
             const double *val, const double *x);
  void nbody (int n, float *acc, const float *body);
  void options (int n, double *call, const double *spot, const double *strike,
                const double *years);
  void histogram (int n, unsigned *bins, const unsigned char *data);
  void launch_sync (int times, int n, float *a);
  void launch_async (int times, int n, float *a);

  /* These two take host memory and include its transfer. */
  void small_regions (int times, int n, float *host);
  void round_trip (int n, float *host);

#ifdef __cplusplus
}
#endif

#endif
