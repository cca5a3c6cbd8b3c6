// The reference for shapes.c and diffusion.f90.
#include "reference.h"

#include <vector>

// Each thread walks down a column and keeps the rows it has read in registers.
__global__ void
diffusion_kernel (int nx, int ny, double *__restrict__ next,
                  const double *__restrict__ cur,
                  const double *__restrict__ kappa)
{
  int i = thread_index (), first = blockIdx.y * 4 + 1;
  if (i < 1 || i >= nx - 1)
    return;
  double column[6];
#pragma unroll
  for (int r = 0; r < 6; r++)
    column[r] = cur[min (first - 1 + r, ny - 1) * nx + i];
#pragma unroll
  for (int r = 0; r < 4; r++)
    {
      int p = min (first + r, ny - 2) * nx + i;
      double value = column[r + 1]
                     + kappa[p]
                           * (cur[p - 1] + cur[p + 1] + column[r]
                              + column[r + 2] - 4 * column[r + 1]);
      if (first + r < ny - 1)
        next[p] = value;
    }
}

void
diffusion (int nx, int ny, double *next, const double *cur,
           const double *kappa)
{
  diffusion_kernel<<<dim3 (blocks (nx, 256), blocks (ny - 2, 4)), 256>>> (
      nx, ny, next, cur, kappa);
  finish ();
}

// cuBLAS uses the double-precision tensor cores where the GPU has them.
void
dgemm_nt (int m, int n, int depth, double *c, const double *a, const double *b,
          double alpha, double beta)
{
  CHECK (cublasDgemm (blas (), CUBLAS_OP_T, CUBLAS_OP_N, n, m, depth, &alpha,
                      b, depth, a, depth, &beta, c, n));
  finish ();
}

// Multiplies A, or its transpose, by a vector of ones.
static void
sum_lines (cublasOperation_t op, int rows, int cols, double *sums,
           const double *a)
{
  static std::vector<double> host (1 << 20, 1.0);
  static auto ones
      = (const double *) to_device (host.data (), host.size () * sizeof *a);
  const double one = 1, zero = 0;
  CHECK (cublasDgemv (blas (), op, cols, rows, &one, a, cols, ones, 1, &zero,
                      sums, 1));
  finish ();
}

void
column_sums (int rows, int cols, double *sums, const double *a)
{
  sum_lines (CUBLAS_OP_N, rows, cols, sums, a);
}

void
row_sums (int rows, int cols, double *sums, const double *a)
{
  sum_lines (CUBLAS_OP_T, rows, cols, sums, a);
}

void
rect_transpose (int rows, int cols, double *out, const double *in)
{
  const double one = 1, zero = 0;
  CHECK (cublasDgeam (blas (), CUBLAS_OP_T, CUBLAS_OP_N, rows, cols, &one, in,
                      cols, &zero, out, rows, out, rows));
  finish ();
}

// A thread makes 4 rows of 8 planes, and loads each value that they need once.
__global__ void __launch_bounds__ (128)
    stencil27_kernel (int nx, int ny, int nz, float *__restrict__ out,
                      const float *__restrict__ in,
                      const float *__restrict__ weights)
{
  int x = thread_index (), y = blockIdx.y * 4 + 1, z = blockIdx.z * 8 + 1;
  if (x < 1 || x >= nx - 1)
    return;
  float sum[8][4] = {};
#pragma unroll
  for (int plane = 0; plane < 10; plane++)
    {
#pragma unroll
      for (int row = 0; row < 6; row++)
        {
          const float *p = in + x
                           + (min (z - 1 + plane, nz - 1) * ny
                              + min (y - 1 + row, ny - 1))
                                 * nx;
#pragma unroll
          for (int w = 0; w < 27; w++)
            {
              int k = plane - w / 9, j = row - w / 3 % 3;
              if (k >= 0 && k < 8 && j >= 0 && j < 4)
                sum[k][j] += weights[w] * p[w % 3 - 1];
            }
        }
#pragma unroll
      for (int j = 0; j < 4; j++)
        if (plane >= 2 && z + plane - 2 < nz - 1 && y + j < ny - 1)
          out[((z + plane - 2) * ny + y + j) * nx + x] = sum[plane - 2][j];
    }
}

void
stencil27 (int nx, int ny, int nz, float *out, const float *in,
           const float *weights)
{
  dim3 grid (blocks (nx, 128), blocks (ny - 2, 4), blocks (nz - 2, 8));
  stencil27_kernel<<<grid, 128>>> (nx, ny, nz, out, in, weights);
  finish ();
}

// Nine loads in flight for each thread are enough to fill the memory bus.
__global__ void
lattice_kernel (int nx, int ny, float *__restrict__ next,
                const float *__restrict__ cur, float omega)
{
  constexpr int cx[9] = LATTICE_X, cy[9] = LATTICE_Y;
  constexpr float weight[9] = LATTICE_WEIGHTS;
  int x = thread_index (), y = blockIdx.y;
  int from_x[3] = { x + 1 == nx ? 0 : x + 1, x, x ? x - 1 : nx - 1 };
  int from_y[3] = { y + 1 == ny ? 0 : y + 1, y, y ? y - 1 : ny - 1 };
  float f[9];
#pragma unroll
  for (int q = 0; q < 9; q++)
    f[q] = cur[(q * ny + from_y[cy[q] + 1]) * nx + from_x[cx[q] + 1]];
  float density = f[0] + f[1] + f[2] + f[3] + f[4] + f[5] + f[6] + f[7] + f[8];
  float ux = (f[1] - f[3] + f[5] - f[6] - f[7] + f[8]) / density;
  float uy = (f[2] - f[4] + f[5] + f[6] - f[7] - f[8]) / density;
  float still = 1 - 1.5f * (ux * ux + uy * uy);
#pragma unroll
  for (int q = 0; q < 9; q++)
    {
      float u = 3 * (cx[q] * ux + cy[q] * uy);
      float balance = weight[q] * density * (still + u + 0.5f * u * u);
      next[(q * ny + y) * nx + x] = f[q] + omega * (balance - f[q]);
    }
}

void
lattice (int nx, int ny, float *next, const float *cur, float omega)
{
  lattice_kernel<<<dim3 (nx / 256, ny), 256>>> (nx, ny, next, cur, omega);
  finish ();
}

// Two lanes share a particle, so that a warp moves contiguous memory.
__global__ void
particles_kernel (float4 *p, float dt)
{
  int i = thread_index ();
  float4 own = p[i];
  float4 other = make_float4 (
      __shfl_xor_sync (~0u, own.x, 1), __shfl_xor_sync (~0u, own.y, 1),
      __shfl_xor_sync (~0u, own.z, 1), __shfl_xor_sync (~0u, own.w, 1));
  float4 r = i % 2 ? other : own, v = i % 2 ? own : other;
  float kick = dt * v.w / r.w;
  v = make_float4 (v.x - kick * r.x, v.y - kick * r.y, v.z - kick * r.z, v.w);
  r = make_float4 (r.x + dt * v.x, r.y + dt * v.y, r.z + dt * v.z, r.w);
  p[i] = i % 2 ? v : r;
}

void
particles (int n, particle *p, float dt)
{
  particles_kernel<<<n / 128, 256>>> ((float4 *) p, dt);
  finish ();
}

// Sixteen threads share a product; each loads and stores half a row.
__global__ void
batched_kernel (float4 *__restrict__ c, const float4 *__restrict__ a,
                const float4 *__restrict__ b)
{
  __shared__ float4 left[256], right[256];
  int i = thread_index (), t = threadIdx.x;
  left[t] = a[i];
  right[t] = b[i];
  __syncwarp ();
  float4 sum = {};
#pragma unroll
  for (int k = 0; k < 8; k++)
    {
      float scale = ((const float *) left)[t / 2 * 8 + k];
      float4 row = right[t / 16 * 16 + 2 * k + t % 2];
      sum = make_float4 (sum.x + scale * row.x, sum.y + scale * row.y,
                         sum.z + scale * row.z, sum.w + scale * row.w);
    }
  c[i] = sum;
}

void
batched (int count, float *c, const float *a, const float *b)
{
  batched_kernel<<<count / 16, 256>>> ((float4 *) c, (const float4 *) a,
                                       (const float4 *) b);
  finish ();
}

// The recurrences stay in registers, and the loads of several rows overlap.
__global__ void
tridiagonal_kernel (int rows, int cols, double *__restrict__ x,
                    double *__restrict__ work,
                    const double *__restrict__ lower,
                    const double *__restrict__ diag,
                    const double *__restrict__ upper,
                    const double *__restrict__ rhs)
{
  int p = thread_index ();
  double factor = 0, value = 0;
#pragma unroll 4
  for (int i = 0; i < rows; i++, p += cols)
    {
      double l = lower[p], d = diag[p], u = upper[p], r = rhs[p];
      double scale = 1 / (d - l * factor);
      work[p] = factor = u * scale;
      x[p] = value = (r - l * value) * scale;
    }
  p -= 2 * cols;
#pragma unroll 4
  for (int i = rows - 2; i >= 0; i--, p -= cols)
    x[p] = value = x[p] - work[p] * value;
}

void
tridiagonal (int rows, int cols, double *x, double *work, const double *lower,
             const double *diag, const double *upper, const double *rhs)
{
  tridiagonal_kernel<<<cols / 128, 128>>> (rows, cols, x, work, lower, diag,
                                           upper, rhs);
  finish ();
}
