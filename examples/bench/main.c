/* Runs one case and prints "NAME SECONDS DIGEST"; with no argument, lists the
   cases. SECONDS is the median wall time of a call. DIGEST is taken after the
   first call. */
#include "kernels.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum
{
  MAX_RUNS = 21
};

static double seconds, digest;

static double
now (void)
{
  struct timespec t;
  clock_gettime (CLOCK_MONOTONIC, &t);
  return (double) t.tv_sec + 1e-9 * (double) t.tv_nsec;
}

/* A fixed pseudo-random number in [0.5, 1.5) for each key. */
static double
noise (uint64_t key)
{
  key = (key ^ key >> 31) * 0x9e3779b97f4a7c15u;
  key = (key ^ key >> 29) * 0xbf58476d1ce4e5b9u;
  return 0.5 + (double) (key >> 11) * 0x1p-53;
}

static int
ascending (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b)
         - (*(const double *) a < *(const double *) b);
}

/* Declares NAME, a host array of COUNT elements, each VALUE at index i. */
#define HOST(type, name, count, value)                                        \
  const size_t name##_count = (count);                                        \
  type *name = malloc (name##_count * sizeof (type));                         \
  for (size_t i = 0; i < name##_count; i++)                                   \
  name[i] = (type) (value)

/* The same, plus d_NAME, its handle on the device. */
#define DEVICE(type, name, count, value)                                      \
  HOST (type, name, count, value);                                            \
  type *d_##name = to_device (name, name##_count * sizeof (type))

#define RANDOM noise (i + ((uint64_t) __LINE__ << 40))

/* Squares weighted by position: shows a wrong or misplaced row, though not one
 * element. */
#define DIGEST_HOST(name)                                                     \
  for (size_t i = 0; i < name##_count; i++)                                   \
  digest += (double) name[i] * (double) name[i] * noise (i)

#define DIGEST(name)                                                          \
  to_host (name, d_##name, name##_count * sizeof *name);                      \
  DIGEST_HOST (name)

#define MEASURE(call, take_digest)                                            \
  do                                                                          \
    {                                                                         \
      double runs[MAX_RUNS], begin;                                           \
      int done = 0;                                                           \
      call;                                                                   \
      take_digest;                                                            \
      for (begin = now (); done < MAX_RUNS && now () - begin < 1; done++)     \
        {                                                                     \
          double start = now ();                                              \
          call;                                                               \
          runs[done] = now () - start;                                        \
        }                                                                     \
      qsort (runs, (size_t) done, sizeof *runs, ascending);                   \
      seconds = runs[done / 2];                                               \
    }                                                                         \
  while (0)

static void
run_triad (int n)
{
  DEVICE (double, a, n, 0);
  DEVICE (double, b, n, RANDOM);
  DEVICE (double, c, n, RANDOM);
  MEASURE (triad (n, d_a, d_b, d_c, 0.4), DIGEST (a));
}

static void
run_dot (int n)
{
  DEVICE (double, a, n, RANDOM);
  DEVICE (double, b, n, RANDOM);
  double sum;
  MEASURE (sum = dot (n, d_a, d_b), digest = sum);
}

static void
run_jacobi (int n)
{
  DEVICE (double, next, n *n, 0);
  DEVICE (double, cur, n *n, RANDOM);
  double err;
  MEASURE (err = jacobi (n, d_next, d_cur), DIGEST (next));
  digest *= err;
}

static void
run_heat3d (int n)
{
  DEVICE (float, next, n *n *n, 0);
  DEVICE (float, cur, n *n *n, RANDOM);
  MEASURE (heat3d (n, d_next, d_cur), DIGEST (next));
}

static void
run_blur (int n)
{
  DEVICE (float, out, n *n, 0);
  DEVICE (float, in, n *n, RANDOM);
  DEVICE (float, weights, 25, RANDOM);
  MEASURE (blur (n, d_out, d_in, d_weights), DIGEST (out));
}

static void
run_transpose (int n)
{
  DEVICE (float, out, n *n, 0);
  DEVICE (float, in, n *n, RANDOM *(double) (i % 7));
  MEASURE (transpose (n, d_out, d_in), DIGEST (out));
}

static void
run_gemv (int n)
{
  DEVICE (double, y, n, 0);
  DEVICE (double, a, n *n, RANDOM - 1);
  DEVICE (double, x, n, RANDOM);
  MEASURE (gemv (n, d_y, d_a, d_x), DIGEST (y));
}

static void
run_sgemm (int n)
{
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
run_spmv (int n)
{
  int rows = n * n * n;
  DEVICE (double, y, rows, 0);
  DEVICE (int, start, rows + 1, 27 * i);
  DEVICE (int, col, 27 * rows, stencil_column (i, (size_t) n));
  DEVICE (double, val, 27 * rows, RANDOM - 1);
  DEVICE (double, x, rows, RANDOM);
  MEASURE (spmv (rows, d_y, d_start, d_col, d_val, d_x), DIGEST (y));
}

static void
run_nbody (int n)
{
  DEVICE (float, acc, 3 * n, 0);
  DEVICE (float, body, 4 * n, RANDOM);
  MEASURE (nbody (n, d_acc, d_body), DIGEST (acc));
}

static void
run_options (int n)
{
  DEVICE (double, call, n, 0);
  DEVICE (double, spot, n, 100 * RANDOM);
  DEVICE (double, strike, n, 100 * RANDOM);
  DEVICE (double, years, n, RANDOM);
  MEASURE (options (n, d_call, d_spot, d_strike, d_years), DIGEST (call));
}

static void
run_histogram (int n)
{
  DEVICE (unsigned, bins, 256, 7);
  DEVICE (unsigned char, data, n, 256 * (RANDOM - 0.5));
  MEASURE (histogram (n, d_bins, d_data), DIGEST (bins));
}

static void
run_launch_sync (int n)
{
  DEVICE (float, a, n, RANDOM);
  MEASURE (launch_sync (1000, n, d_a), DIGEST (a));
}

static void
run_launch_async (int n)
{
  DEVICE (float, a, n, RANDOM);
  MEASURE (launch_async (1000, n, d_a), DIGEST (a));
}

static void
run_small_regions (int n)
{
  HOST (float, a, n, RANDOM);
  MEASURE (small_regions (1000, n, a), DIGEST_HOST (a));
}

static void
run_round_trip (int n)
{
  HOST (float, a, n, RANDOM);
  MEASURE (round_trip (n, a), DIGEST_HOST (a));
}

static const struct
{
  const char *name;
  void (*run) (int n);
  int n;
} cases[] = {
  { "triad", run_triad, 1 << 26 },
  { "dot", run_dot, 1 << 26 },
  { "jacobi", run_jacobi, 8192 },
  { "heat3d", run_heat3d, 512 },
  { "blur", run_blur, 8192 },
  { "transpose", run_transpose, 8192 },
  { "gemv", run_gemv, 8192 },
  { "sgemm", run_sgemm, 4096 },
  { "spmv", run_spmv, 128 },
  { "nbody", run_nbody, 1 << 16 },
  { "options", run_options, 1 << 24 },
  { "histogram", run_histogram, 1 << 27 },
  { "launch_sync", run_launch_sync, 4096 },
  { "launch_async", run_launch_async, 4096 },
  { "small_regions", run_small_regions, 4096 },
  { "round_trip", run_round_trip, 1 << 27 },
};

int
main (int argc, char **argv)
{
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    {
      if (argc < 2)
        {
          puts (cases[i].name);
        }
      else if (strcmp (argv[1], cases[i].name) == 0)
        {
          cases[i].run (cases[i].n);
          printf ("%s %.9f %.12e\n", cases[i].name, seconds, digest);
          return 0;
        }
    }
  if (argc >= 2)
    fprintf (stderr, "no case named %s\n", argv[1]);
  return argc >= 2;
}
