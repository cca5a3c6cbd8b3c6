/* The data and the sizes of each case. */
#include "measure.h"

static void
run_triad (const int *size)
{
  int n = size[0];
  DEVICE (double, a, n, 0);
  DEVICE (double, b, n, RANDOM);
  DEVICE (double, c, n, RANDOM);
  MEASURE (triad (n, d_a, d_b, d_c, 0.4), DIGEST (a));
}

static void
run_dot (const int *size)
{
  int n = size[0];
  DEVICE (double, a, n, RANDOM);
  DEVICE (double, b, n, RANDOM);
  double sum;
  MEASURE (sum = dot (n, d_a, d_b), digest = sum);
}

static void
run_jacobi (const int *size)
{
  int n = size[0];
  DEVICE (double, next, n *n, 0);
  DEVICE (double, cur, n *n, RANDOM);
  double err;
  MEASURE (err = jacobi (n, d_next, d_cur), DIGEST (next));
  digest *= err;
}

static void
run_heat3d (const int *size)
{
  int n = size[0];
  DEVICE (float, next, n *n *n, 0);
  DEVICE (float, cur, n *n *n, RANDOM);
  MEASURE (heat3d (n, d_next, d_cur), DIGEST (next));
}

static void
run_blur (const int *size)
{
  int n = size[0];
  DEVICE (float, out, n *n, 0);
  DEVICE (float, in, n *n, RANDOM);
  DEVICE (float, weights, 25, RANDOM);
  MEASURE (blur (n, d_out, d_in, d_weights), DIGEST (out));
}

static void
run_transpose (const int *size)
{
  int n = size[0];
  DEVICE (float, out, n *n, 0);
  DEVICE (float, in, n *n, RANDOM *(double) (i % 7));
  MEASURE (transpose (n, d_out, d_in), DIGEST (out));
}

static void
run_gemv (const int *size)
{
  int n = size[0];
  DEVICE (double, y, n, 0);
  DEVICE (double, a, n *n, RANDOM - 1);
  DEVICE (double, x, n, RANDOM);
  MEASURE (gemv (n, d_y, d_a, d_x), DIGEST (y));
}

static void
run_sgemm (const int *size)
{
  int n = size[0];
  DEVICE (float, c, n *n, 0);
  DEVICE (float, a, n *n, RANDOM - 1);
  DEVICE (float, b, n *n, RANDOM - 1);
  MEASURE (sgemm (n, d_c, d_a, d_b), DIGEST (c));
}

/* Entry I of a 27-point stencil on a periodic grid of side N. */
static size_t
stencil_column (size_t i, size_t n)
{
  size_t rows = n * n * n, k = i % 27;
  return (i / 27 + rows + k / 9 * n * n + k / 3 % 3 * n + k % 3
          - (n * n + n + 1))
         % rows;
}

static void
run_spmv (const int *size)
{
  int n = size[0];
  int rows = n * n * n;
  DEVICE (double, y, rows, 0);
  DEVICE (int, start, rows + 1, 27 * i);
  DEVICE (int, col, 27 * rows, stencil_column (i, (size_t) n));
  DEVICE (double, val, 27 * rows, RANDOM - 1);
  DEVICE (double, x, rows, RANDOM);
  MEASURE (spmv (rows, d_y, d_start, d_col, d_val, d_x), DIGEST (y));
}

static void
run_nbody (const int *size)
{
  int n = size[0];
  DEVICE (float, acc, 3 * n, 0);
  DEVICE (float, body, 4 * n, RANDOM);
  MEASURE (nbody (n, d_acc, d_body), DIGEST (acc));
}

static void
run_options (const int *size)
{
  int n = size[0];
  DEVICE (double, call, n, 0);
  DEVICE (double, spot, n, 100 * RANDOM);
  DEVICE (double, strike, n, 100 * RANDOM);
  DEVICE (double, years, n, RANDOM);
  MEASURE (options (n, d_call, d_spot, d_strike, d_years), DIGEST (call));
}

static void
run_histogram (const int *size)
{
  int n = size[0];
  DEVICE (unsigned, bins, 256, 7);
  DEVICE (unsigned char, data, n, 256 * (RANDOM - 0.5));
  MEASURE (histogram (n, d_bins, d_data), DIGEST (bins));
}

static void
run_launch_sync (const int *size)
{
  int n = size[0];
  DEVICE (float, a, n, RANDOM);
  MEASURE (launch_sync (1000, n, d_a), DIGEST (a));
}

static void
run_launch_async (const int *size)
{
  int n = size[0];
  DEVICE (float, a, n, RANDOM);
  MEASURE (launch_async (1000, n, d_a), DIGEST (a));
}

static void
run_small_regions (const int *size)
{
  int n = size[0];
  HOST (float, a, n, RANDOM);
  MEASURE (small_regions (1000, n, a), DIGEST_HOST (a));
}

static void
run_round_trip (const int *size)
{
  int n = size[0];
  HOST (float, a, n, RANDOM);
  MEASURE (round_trip (n, a), DIGEST_HOST (a));
}

static void
run_diffusion (const int *size)
{
  int nx = size[0], ny = size[1], points = nx * ny;
  DEVICE (double, next, points, 0);
  DEVICE (double, cur, points, RANDOM);
  DEVICE (double, kappa, points, RANDOM / 8);
  MEASURE (diffusion (nx, ny, d_next, d_cur, d_kappa), DIGEST (next));
}

static void
run_dgemm_nt (const int *size)
{
  int m = size[0], n = size[1], depth = size[2];
  DEVICE (double, c, (m * n), RANDOM);
  DEVICE (double, a, (m * depth), RANDOM - 1);
  DEVICE (double, b, (n * depth), RANDOM - 1);
  MEASURE (dgemm_nt (m, n, depth, d_c, d_a, d_b, 1.5, 0.5), DIGEST (c));
}

static void
run_column_sums (const int *size)
{
  int rows = size[0], cols = size[1];
  DEVICE (double, sums, cols, 0);
  DEVICE (double, a, (rows * cols), RANDOM - 1);
  MEASURE (column_sums (rows, cols, d_sums, d_a), DIGEST (sums));
}

static void
run_stencil27 (const int *size)
{
  int nx = size[0], ny = size[1], nz = size[2], points = nx * ny * nz;
  DEVICE (float, out, points, 0);
  DEVICE (float, in, points, RANDOM);
  DEVICE (float, weights, 27, RANDOM);
  MEASURE (stencil27 (nx, ny, nz, d_out, d_in, d_weights), DIGEST (out));
}

static void
run_lattice (const int *size)
{
  int nx = size[0], ny = size[1];
  DEVICE (float, next, 9 * nx * ny, 0);
  DEVICE (float, cur, 9 * nx * ny, RANDOM);
  MEASURE (lattice (nx, ny, d_next, d_cur, 1.2f), DIGEST (next));
}

static void
run_particles (const int *size)
{
  int n = size[0];
  DEVICE (float, fields, sizeof (struct particle) / sizeof (float) * n,
          RANDOM);
  MEASURE (particles (n, (struct particle *) d_fields, 0.25f),
           DIGEST (fields));
}

static void
run_batched (const int *size)
{
  int count = size[0];
  DEVICE (float, c, 64 * count, 0);
  DEVICE (float, a, 64 * count, RANDOM - 1);
  DEVICE (float, b, 64 * count, RANDOM - 1);
  MEASURE (batched (count, d_c, d_a, d_b), DIGEST (c));
}

static void
run_tridiagonal (const int *size)
{
  int rows = size[0], cols = size[1], points = rows * cols;
  DEVICE (double, x, points, 0);
  DEVICE (double, work, points, 0);
  DEVICE (double, lower, points, RANDOM);
  DEVICE (double, diag, points, 4 + RANDOM);
  DEVICE (double, upper, points, RANDOM);
  DEVICE (double, rhs, points, RANDOM);
  MEASURE (
      tridiagonal (rows, cols, d_x, d_work, d_lower, d_diag, d_upper, d_rhs),
      DIGEST (x));
}

static void
run_rect_transpose (const int *size)
{
  int rows = size[0], cols = size[1];
  DEVICE (double, out, (rows * cols), 0);
  DEVICE (double, in, (rows * cols), RANDOM *(double) (i % 7));
  MEASURE (rect_transpose (rows, cols, d_out, d_in), DIGEST (out));
}

static void
run_row_sums (const int *size)
{
  int rows = size[0], cols = size[1];
  DEVICE (double, sums, rows, 0);
  DEVICE (double, a, (rows * cols), RANDOM - 1);
  MEASURE (row_sums (rows, cols, d_sums, d_a), DIGEST (sums));
}

const struct bench_case cases[] = {
  { "triad", "core", run_triad, "67108864", "1001 100003 5000011" },
  { "dot", "core", run_dot, "67108864", "1001 100003 5000011" },
  { "jacobi", "core", run_jacobi, "8192", "35 257 1001 3001" },
  { "heat3d", "core", run_heat3d, "512", "19 67 201" },
  { "blur", "core", run_blur, "8192", "35 257 1001 3001" },
  { "transpose", "core", run_transpose, "8192", "33 257 1001 3001" },
  { "gemv", "core", run_gemv, "8192", "33 257 1001 3001" },
  { "sgemm", "core", run_sgemm, "4096", "33 129 257 515 1001" },
  { "spmv", "core", run_spmv, "128", "7 21 51" },
  { "nbody", "core", run_nbody, "65536", "101 1001 10007" },
  { "options", "core", run_options, "16777216", "1001 1000003" },
  { "histogram", "core", run_histogram, "134217728", "101 10007 1000003" },
  { "launch_sync", "core", run_launch_sync, "4096", "" },
  { "launch_async", "core", run_launch_async, "4096", "" },
  { "small_regions", "core", run_small_regions, "4096", "" },
  { "round_trip", "core", run_round_trip, "134217728", "" },
  { "diffusion", "shapes", run_diffusion, "8192x6144",
    "35x19 1001x515 11x100003 100003x11" },
  { "dgemm_nt", "shapes", run_dgemm_nt, "4096x3072x2048",
    "33x17x65 515x257x1001 10007x9x301 9x10007x301 2001x2001x5 65x65x20011" },
  { "column_sums", "shapes", run_column_sums, "16384x4096",
    "33x65 1001x1003 100003x17 17x100003" },
  { "stencil27", "shapes", run_stencil27, "512x512x384",
    "19x11x13 201x131x67 7x301x301 1001x1001x5" },
  { "lattice", "shapes", run_lattice, "4096x4096",
    "35x19 1001x515 11x100003" },
  { "particles", "shapes", run_particles, "16777216", "1001 1000003" },
  { "batched", "shapes", run_batched, "1048576", "33 10007" },
  { "tridiagonal", "shapes", run_tridiagonal, "128x262144",
    "19x35 1001x515 7x100003" },
  { "rect_transpose", NULL, run_rect_transpose, NULL,
    "3x1000003 1000003x3 45x20011 3001x1001" },
  { "row_sums", NULL, run_row_sums, NULL,
    "1000003x3 100003x17 17x100003 1001x3001" },
  { NULL, NULL, NULL, NULL, NULL }
};
