/* The transformations that move accesses, at sizes that no tile divides.
   { dg-additional-options "-fplugin-arg-accplugin-disable=thresholds" }
   { dg-env ACCRT_EMU_CHECK race } */

#include "compare.h"

DEFINE_COMPARE (compare, float)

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
    }
  return 0;
}
