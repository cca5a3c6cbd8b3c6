/* The examples in CUDA, each with the design of its hiCUDA version.  */

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "problems.h"

static void
check (cudaError_t status)
{
  if (status == cudaSuccess)
    return;
  fprintf (stderr, "CUDA: %s\n", cudaGetErrorString (status));
  exit (EXIT_FAILURE);
}

/* Device memory that starts as a copy of HOST, or as zeros if that is null. */

template <typename T> struct buffer
{
  buffer (const T *host, size_t count) : bytes (count * sizeof (T))
  {
    check (cudaMalloc (&data, bytes));
    check (host ? cudaMemcpy (data, host, bytes, cudaMemcpyHostToDevice)
                : cudaMemset (data, 0, bytes));
  }

  ~buffer () { check (cudaFree (data)); }

  void
  copy_to (T *host) const
  {
    check (cudaGetLastError ());
    check (cudaMemcpy (host, data, bytes, cudaMemcpyDeviceToHost));
  }

  T *data;
  size_t bytes;
};

static const dim3 square_block (TILE, TILE);

static dim3
square_grid (int n)
{
  return dim3 (BLOCKS (n, TILE), BLOCKS (n, TILE));
}

/* Aligning this to 16 bytes halves the speed of 'coulomb' on an H100.  */
__constant__ point chunk[CHUNK];

/* Matrix product.  */

__global__ static void
matmul (const float *__restrict__ a, const float *__restrict__ b, float *c,
        int n)
{
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  int y = threadIdx.y, x = threadIdx.x;
  int i = blockIdx.y * TILE + y, j = blockIdx.x * TILE + x;
  int tiled = n - n % TILE;
  float sum = 0;
  for (int tile = 0; tile < tiled; tile += TILE)
    {
      if (i < n)
        left[y][x] = a[i * n + tile + x];
      if (j < n)
        right[y][x] = b[(tile + y) * n + j];
      __syncthreads ();
      for (int k = 0; k < TILE; k++)
        sum += left[y][k] * right[k][x];
      __syncthreads ();
    }
  if (i >= n || j >= n)
    return;
  for (int k = tiled; k < n; k++)
    sum += a[i * n + k] * b[k * n + j];
  c[i * n + j] = sum;
}

void
matmul_twin (const float *a, const float *b, float *c, int n, int times)
{
  buffer<float> da (a, n * n), db (b, n * n), dc (nullptr, n * n);
  while (times-- > 0)
    matmul<<<square_grid (n), square_block>>> (da.data, db.data, dc.data, n);
  dc.copy_to (c);
}

/* Coulomb potential.  */

__global__ static void
coulomb (int natoms, float *energy, int n, float spacing)
{
  int i = blockIdx.y * TILE + threadIdx.y, j = blockIdx.x * TILE + threadIdx.x;
  if (i >= n || j >= n)
    return;
  float sum = 0;
  for (int a = 0; a < natoms; a++)
    {
      float dx = j * spacing - chunk[a].x;
      float dy = i * spacing - chunk[a].y;
      float dz = 1 + chunk[a].z;
      sum += chunk[a].w / sqrtf (dx * dx + dy * dy + dz * dz);
    }
  energy[i * n + j] += sum;
}

void
coulomb_twin (const point *atoms, int natoms, float *energy, int n, int times)
{
  buffer<float> result (nullptr, n * n);
  for (int first = 0; first < natoms; first += CHUNK)
    {
      check (cudaMemcpyToSymbol (chunk, atoms + first, sizeof chunk));
      for (int time = 0; time < times; time++)
        coulomb<<<square_grid (n), square_block>>> (
            std::min<int> (natoms - first, CHUNK), result.data, n, 1.0F / n);
    }
  result.copy_to (energy);
}

/* Sums of absolute differences.  */

template <int side>
__device__ static void
load_square (unsigned char (*to)[side], const unsigned char *__restrict__ from,
             int pitch)
{
  for (int at = threadIdx.y * OFFSETS + threadIdx.x; at < side * side;
       at += OFFSETS * OFFSETS)
    to[at / side][at % side] = from[at / side * pitch + at % side];
}

__global__ static void
sad (const unsigned char *__restrict__ frame,
     const unsigned char *__restrict__ earlier, unsigned short *sums, int n)
{
  const int reach = PATCH + OFFSETS - 1;
  __shared__ __align__ (16) unsigned char patch[PATCH][PATCH],
      window[reach][reach];
  int side = n * PATCH, wide = side + OFFSETS - 1;
  int row = blockIdx.y, dy = threadIdx.y, dx = threadIdx.x;
  for (int column = blockIdx.x; column < n; column += gridDim.x)
    {
      load_square (patch, frame + (row * side + column) * PATCH, side);
      load_square (window, earlier + (row * wide + column) * PATCH, wide);
      __syncthreads ();
      int sum = 0;
#pragma unroll
      for (int i = 0; i < PATCH; i++)
        for (int j = 0; j < PATCH; j++)
          sum += abs (patch[i][j] - window[dy + i][dx + j]);
      sums[((row * n + column) * OFFSETS + dy) * OFFSETS + dx] = sum;
      __syncthreads ();
    }
}

void
sad_twin (const unsigned char *frame, const unsigned char *earlier,
          unsigned short *sums, int n, int times)
{
  int side = n * PATCH, wide = side + OFFSETS - 1;
  buffer<unsigned char> now (frame, side * side), then (earlier, wide * wide);
  buffer<unsigned short> result (nullptr, n * n * OFFSETS * OFFSETS);
  while (times-- > 0)
    sad<<<dim3 (BLOCKS (n, 4), n), dim3 (OFFSETS, OFFSETS)>>> (
        now.data, then.data, result.data, n);
  result.copy_to (sums);
}

/* The two below take all points through shared memory, a tile at a time.  */

template <typename visitor>
__device__ static void
visit_all (const point *__restrict__ points, int n, bool active, visitor visit)
{
  __shared__ alignas (16) point staged[THREADS];
  for (int tile = 0; tile < n; tile += THREADS)
    {
      if (tile + threadIdx.x < n)
        staged[threadIdx.x] = points[tile + threadIdx.x];
      __syncthreads ();
      int count = active ? min (n - tile, THREADS) : 0;
      for (int j = 0; j < count; j++)
        visit (staged[j]);
      __syncthreads ();
    }
}

/* Angular correlation.  */

__global__ static void
tpacf (const point *__restrict__ stars, int n, const float *__restrict__ edges,
       unsigned long long *counts)
{
  __shared__ unsigned own[BINS];
  __shared__ float near_edges[BINS];
  int t = threadIdx.x, i = blockIdx.x * THREADS + t;
  if (t < BINS)
    {
      own[t] = 0;
      near_edges[t] = edges[t];
    }
  point a = stars[min (i, n - 1)];
  visit_all (stars, n, i < n, [&] (point b) {
    float cosine = a.x * b.x + a.y * b.y + a.z * b.z;
    int bin = 0;
    for (int step = BINS / 2; step > 0; step /= 2)
      if (near_edges[bin + step] <= cosine)
        bin += step;
    atomicAdd (&own[bin], 1);
  });
  if (t < BINS)
    atomicAdd (&counts[t], own[t]);
}

void
tpacf_twin (const point *stars, int n, const float *edges,
            unsigned long long *counts, int times)
{
  buffer<point> points (stars, n);
  buffer<float> bounds (edges, BINS);
  buffer<unsigned long long> result (nullptr, BINS);
  while (times-- > 0)
    tpacf<<<BLOCKS (n, THREADS), THREADS>>> (points.data, n, bounds.data,
                                             result.data);
  result.copy_to (counts);
}

/* N bodies.  */

__global__ static void
nbody (const point *__restrict__ bodies, point *pull, int n)
{
  int i = blockIdx.x * THREADS + threadIdx.x;
  point self = bodies[min (i, n - 1)], sum = {};
  visit_all (bodies, n, i < n, [&] (point other) {
    float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
    float square = dx * dx + dy * dy + dz * dz + 0.01F;
    float weight = other.w / (square * sqrtf (square));
    sum = { sum.x + dx * weight, sum.y + dy * weight, sum.z + dz * weight, 0 };
  });
  if (i < n)
    pull[i] = sum;
}

void
nbody_twin (const point *bodies, point *pull, int n, int times)
{
  buffer<point> points (bodies, n), result (nullptr, n);
  while (times-- > 0)
    nbody<<<BLOCKS (n, THREADS), THREADS>>> (points.data, result.data, n);
  result.copy_to (pull);
}

/* MRI-Q.  */

__global__ static void
mriq (int nsamples, const point *__restrict__ voxels, float *q, int n)
{
  int i = blockIdx.x * THREADS + threadIdx.x;
  if (i >= n)
    return;
  point at = voxels[i];
  float re = 0, im = 0;
  for (int k = 0; k < nsamples; k++)
    {
      const point &s = chunk[k];
      float sine, cosine;
      sincosf (6.2831853F * (s.x * at.x + s.y * at.y + s.z * at.z), &sine,
               &cosine);
      re += s.w * cosine;
      im += s.w * sine;
    }
  q[i] = re;
  q[n + i] = im;
}

void
mriq_twin (const point *samples, int nsamples, const point *voxels, float *q,
           int n, int times)
{
  buffer<point> points (voxels, n);
  buffer<float> result (nullptr, 2 * n);
  check (cudaMemcpyToSymbol (chunk, samples, sizeof chunk));
  while (times-- > 0)
    mriq<<<BLOCKS (n, THREADS), THREADS>>> (nsamples, points.data, result.data,
                                            n);
  result.copy_to (q);
}
