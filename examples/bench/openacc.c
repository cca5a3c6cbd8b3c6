/* The kernels as a scientist writes them: no tuning clauses, no restrict. */
#include "kernels.h"

#include <math.h>
#include <openacc.h>

void *
to_device (void *host, size_t bytes)
{
  acc_copyin (host, bytes);
  return host;
}

void
to_host (void *host, void *handle, size_t bytes)
{
  (void) handle;
  acc_update_self (host, bytes);
}

void
release (void *handle, size_t bytes)
{
  acc_delete (handle, bytes);
}

void
triad (int n, double *a, const double *b, const double *c, double s)
{
#pragma acc parallel loop present(a[ : n], b[ : n], c[ : n])
  for (int i = 0; i < n; i++)
    a[i] = b[i] + s * c[i];
}

double
dot (int n, const double *a, const double *b)
{
  double sum = 0;
#pragma acc parallel loop reduction(+ : sum) present(a[ : n], b[ : n])
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

double
jacobi (int n, double *next, const double *cur)
{
  double err = 0;
#pragma acc parallel loop reduction(max : err)                                \
    present(next[ : n * n], cur[ : n * n])
  for (int j = 1; j < n - 1; j++)
    {
#pragma acc loop reduction(max : err)
      for (int i = 1; i < n - 1; i++)
        {
          next[j * n + i] = 0.25
                            * (cur[j * n + i + 1] + cur[j * n + i - 1]
                               + cur[(j - 1) * n + i] + cur[(j + 1) * n + i]);
          err = fmax (err, fabs (next[j * n + i] - cur[j * n + i]));
        }
    }
  return err;
}

void
heat3d (int n, float *next, const float *cur)
{
#pragma acc parallel loop collapse(3)                                         \
    present(next[ : n * n * n], cur[ : n * n * n])
  for (int k = 1; k < n - 1; k++)
    for (int j = 1; j < n - 1; j++)
      for (int i = 1; i < n - 1; i++)
        {
          int p = (k * n + j) * n + i;
          next[p] = 0.4f * cur[p]
                    + 0.1f
                          * (cur[p - 1] + cur[p + 1] + cur[p - n] + cur[p + n]
                             + cur[p - n * n] + cur[p + n * n]);
        }
}

/* The compiler must find the parallel loops itself, and the pointers may
 * alias. */
void
blur (int n, float *out, const float *in, const float *weights)
{
#pragma acc kernels present(out[ : n * n], in[ : n * n], weights[ : 25])
  for (int y = 2; y < n - 2; y++)
    for (int x = 2; x < n - 2; x++)
      {
        float sum = 0;
        for (int dy = -2; dy <= 2; dy++)
          for (int dx = -2; dx <= 2; dx++)
            sum += weights[(dy + 2) * 5 + dx + 2] * in[(y + dy) * n + x + dx];
        out[y * n + x] = sum;
      }
}

void
transpose (int n, float *out, const float *in)
{
#pragma acc parallel loop collapse(2) present(out[ : n * n], in[ : n * n])
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      out[i * n + j] = in[j * n + i];
}

void
gemv (int n, double *y, const double *a, const double *x)
{
#pragma acc parallel loop present(y[ : n], a[ : n * n], x[ : n])
  for (int i = 0; i < n; i++)
    {
      double sum = 0;
#pragma acc loop reduction(+ : sum)
      for (int j = 0; j < n; j++)
        sum += a[i * n + j] * x[j];
      y[i] = sum;
    }
}

void
sgemm (int n, float *c, const float *a, const float *b)
{
#pragma acc parallel loop collapse(2)                                         \
    present(c[ : n * n], a[ : n * n], b[ : n * n])
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        float sum = 0;
        for (int k = 0; k < n; k++)
          sum += a[i * n + k] * b[k * n + j];
        c[i * n + j] = sum;
      }
}

void
spmv (int rows, double *y, const int *start, const int *col, const double *val,
      const double *x)
{
#pragma acc parallel loop present(y[ : rows], start[ : rows + 1], col[ : 1],  \
                                  val[ : 1], x[ : rows])
  for (int i = 0; i < rows; i++)
    {
      double sum = 0;
#pragma acc loop reduction(+ : sum)
      for (int k = start[i]; k < start[i + 1]; k++)
        sum += val[k] * x[col[k]];
      y[i] = sum;
    }
}

void
nbody (int n, float *acc, const float *body)
{
#pragma acc parallel loop present(acc[ : 3 * n], body[ : 4 * n])
  for (int i = 0; i < n; i++)
    {
      float ax = 0, ay = 0, az = 0;
      for (int j = 0; j < n; j++)
        {
          float dx = body[4 * j] - body[4 * i];
          float dy = body[4 * j + 1] - body[4 * i + 1];
          float dz = body[4 * j + 2] - body[4 * i + 2];
          float inv = 1.0f / sqrtf (dx * dx + dy * dy + dz * dz + 0.01f);
          float pull = body[4 * j + 3] * inv * inv * inv;
          ax += dx * pull;
          ay += dy * pull;
          az += dz * pull;
        }
      acc[3 * i] = ax;
      acc[3 * i + 1] = ay;
      acc[3 * i + 2] = az;
    }
}

void
options (int n, double *call, const double *spot, const double *strike,
         const double *years)
{
  const double rate = 0.02, vol = 0.3;
#pragma acc parallel loop present(call[ : n], spot[ : n], strike[ : n],       \
                                  years[ : n])
  for (int i = 0; i < n; i++)
    {
      double spread = vol * sqrt (years[i]);
      double d1
          = (log (spot[i] / strike[i]) + (rate + vol * vol / 2) * years[i])
            / spread;
      call[i] = 0.5
                * (spot[i] * erfc (-d1 * M_SQRT1_2)
                   - strike[i] * exp (-rate * years[i])
                         * erfc ((spread - d1) * M_SQRT1_2));
    }
}

void
histogram (int n, unsigned *bins, const unsigned char *data)
{
#pragma acc parallel loop present(bins[ : 256])
  for (int b = 0; b < 256; b++)
    bins[b] = 0;
#pragma acc parallel loop present(bins[ : 256], data[ : n])
  for (int i = 0; i < n; i++)
    {
#pragma acc atomic update
      bins[data[i]]++;
    }
}

void
launch_sync (int times, int n, float *a)
{
  for (int t = 0; t < times; t++)
    {
#pragma acc parallel loop present(a[ : n])
      for (int i = 0; i < n; i++)
        a[i] = 0.5f * a[i] + (float) (i + t);
    }
}

void
launch_async (int times, int n, float *a)
{
  for (int t = 0; t < times; t++)
    {
#pragma acc parallel loop present(a[ : n]) async(1)
      for (int i = 0; i < n; i++)
        a[i] = 0.5f * a[i] + (float) (i + t);
    }
#pragma acc wait(1)
}

void
small_regions (int times, int n, float *host)
{
  for (int t = 0; t < times; t++)
    {
#pragma acc parallel loop copy(host[ : n])
      for (int i = 0; i < n; i++)
        host[i] = 0.5f * host[i] + (float) (i + t);
    }
}

void
round_trip (int n, float *host)
{
#pragma acc parallel loop copy(host[ : n])
  for (int i = 0; i < n; i++)
    host[i] = 0.5f * host[i] + (float) i;
}
