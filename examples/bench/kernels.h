/* The benchmark's contract, which the OpenACC files and the CUDA files each
   implement. */
#ifndef BENCH_KERNELS_H
#define BENCH_KERNELS_H

#include <stddef.h>

/* The speeds of the lattice-Boltzmann case, and their weights. */
#define LATTICE_X { 0, 1, 0, -1, 0, 1, -1, -1, 1 }
#define LATTICE_Y { 0, 0, 1, 0, -1, 1, 1, -1, -1 }
#define LATTICE_WEIGHTS                                                       \
  { 4.f / 9,  1.f / 9,  1.f / 9,  1.f / 9, 1.f / 9,                           \
    1.f / 36, 1.f / 36, 1.f / 36, 1.f / 36 }

struct particle
{
  float x, y, z, mass;
  float vx, vy, vz, charge;
};

#ifdef __cplusplus
extern "C"
{
#endif

  /* Copies HOST to the device and returns the handle that the kernels take. */
  void *to_device (void *host, size_t bytes);
  void to_host (void *host, void *handle, size_t bytes);
  void release (void *handle, size_t bytes);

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

  void diffusion (int nx, int ny, double *next, const double *cur,
                  const double *kappa);
  void dgemm_nt (int m, int n, int depth, double *c, const double *a,
                 const double *b, double alpha, double beta);
  void column_sums (int rows, int cols, double *sums, const double *a);
  void stencil27 (int nx, int ny, int nz, float *out, const float *in,
                  const float *weights);
  void lattice (int nx, int ny, float *next, const float *cur, float omega);
  void particles (int n, struct particle *p, float dt);
  void batched (int count, float *c, const float *a, const float *b);
  void tridiagonal (int rows, int cols, double *x, double *work,
                    const double *lower, const double *diag,
                    const double *upper, const double *rhs);
  void rect_transpose (int rows, int cols, double *out, const double *in);
  void row_sums (int rows, int cols, double *sums, const double *a);

  /* These two take host memory and include its transfer. */
  void small_regions (int times, int n, float *host);
  void round_trip (int n, float *host);

#ifdef __cplusplus
}
#endif

#endif
