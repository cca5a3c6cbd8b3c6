// The reference: NVIDIA's libraries where they have the operation, tuned
// kernels elsewhere. The tuned kernels assume the default sizes of cases.c.
#include "reference.h"

#include <cub/cub.cuh>

void *
to_device (void *host, size_t bytes)
{
  void *device;
  CHECK (cudaMalloc (&device, bytes));
  CHECK (cudaMemcpy (device, host, bytes, cudaMemcpyHostToDevice));
  return device;
}

void
to_host (void *host, void *handle, size_t bytes)
{
  CHECK (cudaMemcpy (host, handle, bytes, cudaMemcpyDeviceToHost));
}

void
release (void *handle, size_t)
{
  CHECK (cudaFree (handle));
}

__global__ void
triad_kernel (double2 *__restrict__ a, const double2 *__restrict__ b,
              const double2 *__restrict__ c, double s)
{
  int i = thread_index ();
  double2 x = b[i], y = c[i];
  a[i] = make_double2 (x.x + s * y.x, x.y + s * y.y);
}

void
triad (int n, double *a, const double *b, const double *c, double s)
{
  triad_kernel<<<n / 512, 256>>> ((double2 *) a, (const double2 *) b,
                                  (const double2 *) c, s);
  finish ();
}

double
dot (int n, const double *a, const double *b)
{
  double sum;
  CHECK (cublasDdot (blas (), n, a, 1, b, 1, &sum));
  return sum;
}

// Each thread walks down a column and keeps the rows it has read in registers.
__global__ void
jacobi_kernel (int n, double *__restrict__ next,
               const double *__restrict__ cur, unsigned long long *result)
{
  int i = thread_index (), first = blockIdx.y * 8 + 1;
  double err = 0;
  if (i > 0 && i < n - 1)
    {
      double column[10];
#pragma unroll
      for (int r = 0; r < 10; r++)
        column[r] = cur[min (first - 1 + r, n - 1) * n + i];
#pragma unroll
      for (int r = 0; r < 8; r++)
        {
          int p = min (first + r, n - 2) * n + i;
          double value
              = 0.25 * (cur[p + 1] + cur[p - 1] + column[r] + column[r + 2]);
          if (first + r < n - 1)
            {
              next[p] = value;
              err = fmax (err, fabs (value - column[r + 1]));
            }
        }
    }
  err = cub::BlockReduce<double, 256> ().Reduce (err, cuda::maximum<> ());
  if (threadIdx.x == 0)
    atomicMax (result, (unsigned long long) __double_as_longlong (err));
}

double
jacobi (int n, double *next, const double *cur)
{
  double err;
  CHECK (cudaMemsetAsync (scratch (), 0, sizeof err));
  jacobi_kernel<<<dim3 (blocks (n, 256), blocks (n - 2, 8)), 256>>> (
      n, next, cur, (unsigned long long *) scratch ());
  to_host (&err, scratch (), sizeof err);
  return err;
}

__global__ void
heat3d_kernel (int n, float *__restrict__ next, const float *__restrict__ cur)
{
  int i = thread_index (), j = blockIdx.y * blockDim.y + threadIdx.y,
      first = blockIdx.z * 8 + 1;
  if (i < 1 || i >= n - 1 || j < 1 || j >= n - 1)
    return;
  float column[10];
#pragma unroll
  for (int r = 0; r < 10; r++)
    column[r] = cur[(min (first - 1 + r, n - 1) * n + j) * n + i];
#pragma unroll
  for (int r = 0; r < 8; r++)
    {
      int p = (min (first + r, n - 2) * n + j) * n + i;
      float value = 0.4f * column[r + 1]
                    + 0.1f
                          * (cur[p - 1] + cur[p + 1] + cur[p - n] + cur[p + n]
                             + column[r] + column[r + 2]);
      if (first + r < n - 1)
        next[p] = value;
    }
}

void
heat3d (int n, float *next, const float *cur)
{
  heat3d_kernel<<<dim3 (blocks (n, 64), blocks (n, 4), blocks (n - 2, 8)),
                  dim3 (64, 4)>>> (n, next, cur);
  finish ();
}

__global__ void
blur_kernel (int n, float *__restrict__ out, const float *__restrict__ in,
             const float *__restrict__ weights)
{
  int x = thread_index (), first = blockIdx.y * 16 + 2;
  if (x < 2 || x >= n - 2)
    return;
  float sum[16] = {};
#pragma unroll
  for (int row = 0; row < 20; row++)
#pragma unroll
    for (int dx = 0; dx < 5; dx++)
      {
        float pixel = in[min (first - 2 + row, n - 1) * n + x + dx - 2];
#pragma unroll
        for (int dy = 0; dy < 5; dy++)
          if (row - dy >= 0 && row - dy < 16)
            sum[row - dy] += weights[dy * 5 + dx] * pixel;
      }
#pragma unroll
  for (int r = 0; r < 16; r++)
    if (first + r < n - 2)
      out[(first + r) * n + x] = sum[r];
}

void
blur (int n, float *out, const float *in, const float *weights)
{
  blur_kernel<<<dim3 (blocks (n, 128), blocks (n - 4, 16)), 128>>> (n, out, in,
                                                                    weights);
  finish ();
}

void
transpose (int n, float *out, const float *in)
{
  const float one = 1, zero = 0;
  CHECK (cublasSgeam (blas (), CUBLAS_OP_T, CUBLAS_OP_N, n, n, &one, in, n,
                      &zero, out, n, out, n));
  finish ();
}

void
gemv (int n, double *y, const double *a, const double *x)
{
  const double one = 1, zero = 0;
  CHECK (
      cublasDgemv (blas (), CUBLAS_OP_T, n, n, &one, a, n, x, 1, &zero, y, 1));
  finish ();
}

// cuBLAS's default mode computes in true single precision, without tensor
// cores.
void
sgemm (int n, float *c, const float *a, const float *b)
{
  const float one = 1, zero = 0;
  CHECK (cublasSgemm (blas (), CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, b, n,
                      a, n, &zero, c, n));
  finish ();
}

// Eight lanes share a row.
__global__ void
spmv_kernel (double *__restrict__ y, const int *__restrict__ start,
             const int *__restrict__ col, const double *__restrict__ val,
             const double *__restrict__ x)
{
  int row = thread_index () / 8, lane = threadIdx.x % 8, end = start[row + 1];
  double sum = 0;
#pragma unroll 4
  for (int k = start[row] + lane; k < end; k += 8)
    sum += val[k] * x[col[k]];
  for (int step = 4; step; step /= 2)
    sum += __shfl_down_sync (~0u, sum, step);
  if (lane == 0)
    y[row] = sum;
}

void
spmv (int rows, double *y, const int *start, const int *col, const double *val,
      const double *x)
{
  spmv_kernel<<<rows / 32, 256>>> (y, start, col, val, x);
  finish ();
}

__global__ void
nbody_kernel (int n, float *__restrict__ acc, const float4 *__restrict__ body)
{
  __shared__ float4 tile[128];
  int i = thread_index ();
  float4 self = body[i];
  float ax = 0, ay = 0, az = 0;
  for (int first = 0; first < n; first += 128)
    {
      tile[threadIdx.x] = body[first + threadIdx.x];
      __syncthreads ();
#pragma unroll 8
      for (int j = 0; j < 128; j++)
        {
          float dx = tile[j].x - self.x, dy = tile[j].y - self.y,
                dz = tile[j].z - self.z;
          float inv = 1.0f / sqrtf (dx * dx + dy * dy + dz * dz + 0.01f);
          float pull = tile[j].w * inv * inv * inv;
          ax += dx * pull;
          ay += dy * pull;
          az += dz * pull;
        }
      __syncthreads ();
    }
  acc[3 * i] = ax;
  acc[3 * i + 1] = ay;
  acc[3 * i + 2] = az;
}

void
nbody (int n, float *acc, const float *body)
{
  nbody_kernel<<<n / 128, 128>>> (n, acc, (const float4 *) body);
  finish ();
}

__global__ void
options_kernel (double *__restrict__ call, const double *__restrict__ spot,
                const double *__restrict__ strike,
                const double *__restrict__ years)
{
  const double rate = 0.02, vol = 0.3;
  int i = thread_index ();
  double spread = vol * sqrt (years[i]);
  double d1 = (log (spot[i] / strike[i]) + (rate + vol * vol / 2) * years[i])
              / spread;
  call[i] = 0.5
            * (spot[i] * erfc (-d1 * M_SQRT1_2)
               - strike[i] * exp (-rate * years[i])
                     * erfc ((spread - d1) * M_SQRT1_2));
}

void
options (int n, double *call, const double *spot, const double *strike,
         const double *years)
{
  options_kernel<<<n / 128, 128>>> (call, spot, strike, years);
  finish ();
}

void
histogram (int n, unsigned *bins, const unsigned char *data)
{
  size_t bytes = 1 << 30;
  CHECK (cub::DeviceHistogram::HistogramEven (scratch (), bytes, data, bins,
                                              257, 0, 256, n));
  finish ();
}

__global__ void
step_kernel (int n, float *a, int t)
{
  int i = thread_index ();
  if (i < n)
    a[i] = 0.5f * a[i] + (float) (i + t);
}

void
launch_sync (int times, int n, float *a)
{
  for (int t = 0; t < times; t++)
    {
      step_kernel<<<blocks (n, 256), 256>>> (n, a, t);
      finish ();
    }
}

void
launch_async (int times, int n, float *a)
{
  for (int t = 0; t < times; t++)
    step_kernel<<<blocks (n, 256), 256>>> (n, a, t);
  finish ();
}

// The device buffer is allocated once; the host memory is pageable, as malloc
// gives it.
void
small_regions (int times, int n, float *host)
{
  for (int t = 0; t < times; t++)
    {
      CHECK (cudaMemcpy (scratch (), host, n * sizeof *host,
                         cudaMemcpyHostToDevice));
      step_kernel<<<blocks (n, 256), 256>>> (n, (float *) scratch (), t);
      to_host (host, scratch (), n * sizeof *host);
    }
}

void
round_trip (int n, float *host)
{
  small_regions (1, n, host);
}
