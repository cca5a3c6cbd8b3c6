/* Kernels of other shapes than those in openacc.c, written in the same way. */
#include "kernels.h"

void
dgemm_nt (int m, int n, int depth, double *c, const double *a, const double *b,
          double alpha, double beta)
{
#pragma acc parallel loop collapse(2)                                         \
    present(c[ : m * n], a[ : m * depth], b[ : n * depth])
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      {
        double sum = 0;
        for (int k = 0; k < depth; k++)
          sum += a[i * depth + k] * b[j * depth + k];
        c[i * n + j] = alpha * sum + beta * c[i * n + j];
      }
}

void
column_sums (int rows, int cols, double *sums, const double *a)
{
#pragma acc parallel loop present(sums[ : cols], a[ : rows * cols])
  for (int j = 0; j < cols; j++)
    {
      double sum = 0;
#pragma acc loop reduction(+ : sum)
      for (int i = 0; i < rows; i++)
        sum += a[i * cols + j];
      sums[j] = sum;
    }
}

void
stencil27 (int nx, int ny, int nz, float *out, const float *in,
           const float *weights)
{
#pragma acc parallel loop collapse(3)                                         \
    present(out[ : nx * ny * nz], in[ : nx * ny * nz], weights[ : 27])
  for (int z = 1; z < nz - 1; z++)
    for (int y = 1; y < ny - 1; y++)
      for (int x = 1; x < nx - 1; x++)
        {
          float sum = 0;
          for (int dz = -1; dz <= 1; dz++)
            for (int dy = -1; dy <= 1; dy++)
              for (int dx = -1; dx <= 1; dx++)
                sum += weights[dz * 9 + dy * 3 + dx + 13]
                       * in[((z + dz) * ny + y + dy) * nx + x + dx];
          out[(z * ny + y) * nx + x] = sum;
        }
}

/* A lattice-Boltzmann step with nine speeds on a periodic grid: each cell
   pulls from its neighbours and relaxes towards equilibrium. */
void
lattice (int nx, int ny, float *next, const float *cur, float omega)
{
#pragma acc parallel loop collapse(2)                                         \
    present(next[ : 9 * nx * ny], cur[ : 9 * nx * ny])
  for (int y = 0; y < ny; y++)
    for (int x = 0; x < nx; x++)
      {
        const int cx[9] = LATTICE_X, cy[9] = LATTICE_Y;
        const float weight[9] = LATTICE_WEIGHTS;
        float f[9], density = 0, ux = 0, uy = 0;
        for (int q = 0; q < 9; q++)
          {
            int from_x = x - cx[q], from_y = y - cy[q];
            from_x = from_x < 0 ? nx - 1 : from_x == nx ? 0 : from_x;
            from_y = from_y < 0 ? ny - 1 : from_y == ny ? 0 : from_y;
            f[q] = cur[(q * ny + from_y) * nx + from_x];
            density += f[q];
            ux += cx[q] * f[q];
            uy += cy[q] * f[q];
          }
        ux /= density;
        uy /= density;
        for (int q = 0; q < 9; q++)
          {
            float u = 3 * (cx[q] * ux + cy[q] * uy);
            float balance
                = weight[q] * density
                  * (1 + u + 0.5f * u * u - 1.5f * (ux * ux + uy * uy));
            next[(q * ny + y) * nx + x] = f[q] + omega * (balance - f[q]);
          }
      }
}

/* Charged particles in a harmonic trap. */
void
particles (int n, struct particle *p, float dt)
{
#pragma acc parallel loop present(p[ : n])
  for (int i = 0; i < n; i++)
    {
      float kick = dt * p[i].charge / p[i].mass;
      p[i].vx -= kick * p[i].x;
      p[i].vy -= kick * p[i].y;
      p[i].vz -= kick * p[i].z;
      p[i].x += dt * p[i].vx;
      p[i].y += dt * p[i].vy;
      p[i].z += dt * p[i].vz;
    }
}

/* Products of 8 by 8 matrices. */
void
batched (int count, float *c, const float *a, const float *b)
{
#pragma acc parallel loop collapse(3)                                         \
    present(c[ : 64 * count], a[ : 64 * count], b[ : 64 * count])
  for (int m = 0; m < count; m++)
    for (int i = 0; i < 8; i++)
      for (int j = 0; j < 8; j++)
        {
          float sum = 0;
          for (int k = 0; k < 8; k++)
            sum += a[64 * m + 8 * i + k] * b[64 * m + 8 * k + j];
          c[64 * m + 8 * i + j] = sum;
        }
}

/* The Thomas algorithm on each column. */
void
tridiagonal (int rows, int cols, double *x, double *work, const double *lower,
             const double *diag, const double *upper, const double *rhs)
{
  int n = rows * cols;
#pragma acc parallel loop present(x[ : n], work[ : n], lower[ : n],           \
                                  diag[ : n], upper[ : n], rhs[ : n])
  for (int j = 0; j < cols; j++)
    {
      work[j] = upper[j] / diag[j];
      x[j] = rhs[j] / diag[j];
      for (int i = 1; i < rows; i++)
        {
          int p = i * cols + j;
          double scale = 1 / (diag[p] - lower[p] * work[p - cols]);
          work[p] = upper[p] * scale;
          x[p] = (rhs[p] - lower[p] * x[p - cols]) * scale;
        }
      for (int i = rows - 2; i >= 0; i--)
        x[i * cols + j] -= work[i * cols + j] * x[(i + 1) * cols + j];
    }
}

/* These two are for sizes that the square cases cannot take. */

void
rect_transpose (int rows, int cols, double *out, const double *in)
{
#pragma acc parallel loop collapse(2)                                         \
    present(out[ : rows * cols], in[ : rows * cols])
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      out[j * rows + i] = in[i * cols + j];
}

void
row_sums (int rows, int cols, double *sums, const double *a)
{
#pragma acc parallel loop present(sums[ : rows], a[ : rows * cols])
  for (int i = 0; i < rows; i++)
    {
      double sum = 0;
#pragma acc loop reduction(+ : sum)
      for (int j = 0; j < cols; j++)
        sum += a[i * cols + j];
      sums[i] = sum;
    }
}
