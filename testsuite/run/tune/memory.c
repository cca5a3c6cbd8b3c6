/* The transformations that move accesses, at sizes that no tile divides.
   { dg-additional-options "-fplugin-arg-accplugin-disable=thresholds" }
   { dg-env ACCRT_EMU_CHECK race } */

#include "compare.h"

DEFINE_COMPARE (compare, float)
DEFINE_COMPARE (compare_bytes, unsigned char)

static void
cached (int on, float *a, float *b, float *c, int m, int n, int pitch)
{
#pragma acc parallel loop collapse(2) if (on)
  for (int j = 0; j < m; j++)
    for (int i = 20; i < n - 20; i++)
      {
#pragma acc cache(a[j * pitch + i - 20 : 41], b[i - 2 : 5])
        float sum = b[i - 2] + b[i - 1] + 2 * b[i + 1] + b[i + 2];
        for (int d = i - 20; d <= i + 20; d++)
          sum += a[j * pitch + d] * (float) (d - i);
        c[j * pitch + i] = sum;
      }
}

static void
box (int on, float *a, float *b, float *c, int nx, int ny, int nz)
{
#pragma acc parallel loop collapse(3) if (on)
  for (int z = 1; z < nz - 1; z++)
    for (int y = 1; y < ny - 1; y++)
      for (int x = 1; x < nx - 1; x++)
        {
          float sum = 0;
          for (int dz = -1; dz <= 1; dz++)
            for (int dy = -1; dy <= 1; dy++)
              sum += b[3 * dz + dy + 4] * a[((z + dz) * ny + y + dy) * nx + x];
          c[(z * ny + y) * nx + x] = sum;
        }
}

static void
records (int on, float *a, float *b, float *c, int m, int n, int k)
{
#pragma acc parallel loop if (on)
  for (int i = 0; i < m * n; i++)
    {
      a[4 * i] += a[4 * i + 3] * b[2 * i];
      a[4 * i + 1] -= a[4 * i] + (float) k;
      if (b[2 * i + 1] > 4)
        c[i] = a[4 * i + 2];
      a[4 * i + 2] = a[4 * i + 1];
    }
}

static void
sweeps (int on, float *a, float *b, float *c, int rows, int cols, int k)
{
#pragma acc parallel loop if (on)
  for (int j = 0; j < cols; j++)
    {
      float kept[rows + k];
      for (int i = 1; i < rows; i++)
        kept[i + k] = a[i * cols + j] += a[(i - 1) * cols + j];
      c[j] = 1;
      for (int i = rows - 1; i > 0; i--)
        c[j] += kept[i + k] - b[i];
    }
}

/* The first loop updates one element if PITCH is 0; the second reads what it
   has just written, and what it wrote two iterations before.  */

static void
batches (int on, float *a, float *b, float *c, int rows, int cols, int pitch)
{
#pragma acc parallel loop if (on)
  for (int j = 0; j < cols; j++)
    {
      for (int i = rows - 1; i >= 0; i--)
        if (a[i * pitch + j] += b[i * cols + j])
          c[i * cols + j] = 2;
      for (int i = 2; i < rows; i++)
        {
          c[i * cols + j] = c[(i - 2) * cols + j] + a[i * pitch + j];
          b[i * cols + j] -= c[i * cols + j];
        }
    }
}

/* Two loops share loads, and a value passes from step to step.  */

static void
channels (int on, float *a, float *b, float *c, int m, int n, int depth)
{
#pragma acc parallel loop collapse(3) if (on)
  for (int k = 0; k < m; k++)
    for (int y = 0; y < m; y++)
      for (int x = 0; x < n; x++)
        {
          float sum = 0, last = 1;
          for (int d = 0; d < depth; d++)
            {
              sum += last;
              for (int r = 0; r < depth - 1; r++)
                sum += a[(d * m + y + r) * n + x] * b[k * depth + r];
              last = a[d * n + x];
            }
          c[(k * m + y) * n + x] = sum;
        }
}

static void
rule (int on, float *a, float *b, float *c, int m, int n, int k)
{
#pragma acc parallel loop collapse(2) if (on)
  for (int p = 1; p < m - 1; p++)
    for (int q = 0; q < n; q++)
      {
        float sum = a[(p - 1) * n + q] + a[p * n + q] + a[(p + 1) * n + q];
        c[p * n + q]
            = (float) (sum > 20 || (sum > (float) k && b[p * n + q] > 3));
      }
}

static void
rows (int on, float *a, float *b, float *c, int m, int n, int k)
{
#pragma acc parallel loop if (on)
  for (int j = 0; j < m; j++)
    {
      float sum = b[j];
      for (int i = k; i < n; i++)
        c[j * n + i] = sum += a[j * n + i];
    }
}

static void
pixels (int on, unsigned char *a, unsigned char *b, unsigned char *c, int m,
        int n, int k)
{
#pragma acc parallel loop if (on)
  for (int i = 0; i < m * n; i++)
    {
      c[i] = a[3 * i] + k * a[3 * i + 2];
      b[2 * i + 1] = a[3 * i + 1];
    }
}

int
main (void)
{
  for (int shift = 0; shift < 2; shift++)
    {
      compare (cached, shift, 3, 601, 700);
      compare (box, shift, 37, 13, 23);
      compare (records, shift, 7, 53, 2);
      compare (sweeps, shift, 19, 70, 600 * shift);
      compare (sweeps, shift, 1, 70, 1);
      compare (batches, shift, 19, 70, 70 * shift);
      compare (box, shift, 5, 4, 700);
      compare (channels, shift, 11, 37, 4 * shift);
      compare (rule, shift, 23, 70, 9);
      compare (rows, shift, 70, 44, 0);
      compare_bytes (pixels, shift, 7, 53, 2);
    }
  return 0;
}
