/* Heat spreads over a plate whose rows are shared among MPI ranks.  Each rank
   updates its two edge rows first, and exchanges them with its neighbours
   while another queue updates the rest.

   Usage: heat [SIZE [STEPS]].  The checksum does not depend on the number of
   ranks.  */

#include <inttypes.h>
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef OPEN_MPI
#include <mpi-ext.h>
#endif

enum queue
{
  EDGES = 1,
  INTERIOR
};

/* One rank's rows are 1 to ROWS.  Rows 0 and ROWS + 1 mirror the neighbours'.
 */
struct part
{
  long first, rows, width;
  int above, below;
};

static bool
mpi_takes_device_pointers (void)
{
#if defined MPIX_CUDA_AWARE_SUPPORT && MPIX_CUDA_AWARE_SUPPORT
  return MPIX_Query_cuda_support ();
#else
  return false;
#endif
}

/* Update rows FROM up to TO.  */

static void
relax (double *next, const double *now, long width, long from, long to,
       enum queue queue)
{
#pragma acc parallel loop collapse(2) present(next, now) async(queue)
  for (long i = from; i < to; i++)
    for (long j = 1; j < width - 1; j++)
      next[i * width + j]
          = 0.25
            * (now[(i - 1) * width + j] + now[(i + 1) * width + j]
               + now[i * width + j - 1] + now[i * width + j + 1]);
}

static void
swap_rows (double *u, const struct part *p)
{
  int w = (int) p->width;
  double *last = u + p->rows * w;
  MPI_Sendrecv (u + w, w, MPI_DOUBLE, p->above, 0, last + w, w, MPI_DOUBLE,
                p->below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv (last, w, MPI_DOUBLE, p->below, 1, u, w, MPI_DOUBLE, p->above,
                1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void
exchange (double *u, const struct part *p)
{
  long w = p->width;
  long last = p->rows * w;
  if (mpi_takes_device_pointers ())
    {
#pragma acc wait(EDGES)
#pragma acc host_data use_device(u)
      swap_rows (u, p);
      return;
    }

#pragma acc update self(u[w : w]) async(EDGES)
#pragma acc update self(u[last : w]) async(EDGES)
#pragma acc wait(EDGES)
  swap_rows (u, p);
#pragma acc update device(u[0 : w]) async(EDGES)
#pragma acc update device(u[last + w : w]) async(EDGES)
}

/* Return which of A and B holds the result.  */

static double *
solve (double *a, double *b, const struct part *p, int steps)
{
  long size = (p->rows + 2) * p->width;
  double *now = a, *next = b;
#pragma acc data copy(a[0 : size], b[0 : size])
  for (int step = 0; step < steps; step++)
    {
      relax (next, now, p->width, 1, 2, EDGES);
      relax (next, now, p->width, p->rows, p->rows + 1, EDGES);
      relax (next, now, p->width, 2, p->rows, INTERIOR);
      exchange (next, p);
#pragma acc wait

      double *old = now;
      now = next;
      next = old;
    }
  return now;
}

static double *
new_plate (const struct part *p)
{
  double *u = malloc ((p->rows + 2) * p->width * sizeof *u);
  if (!u)
    abort ();
  for (long i = 0; i < p->rows + 2; i++)
    for (long j = 0; j < p->width; j++)
      u[i * p->width + j] = (double) ((p->first + i) * j % 101);
  return u;
}

/* Adding the bits as integers gives the same sum in any order.  */

static uint64_t
checksum (const double *u, const struct part *p)
{
  uint64_t sum = 0, total = 0, bits;
  for (long i = p->width; i < (p->rows + 1) * p->width; i++)
    {
      memcpy (&bits, &u[i], sizeof bits);
      sum += bits;
    }
  MPI_Reduce (&sum, &total, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  return total;
}

int
main (int argc, char **argv)
{
  int rank, ranks;
  MPI_Init (&argc, &argv);
  MPI_Comm_rank (MPI_COMM_WORLD, &rank);
  MPI_Comm_size (MPI_COMM_WORLD, &ranks);
  long size = argc > 1 ? atol (argv[1]) : 4096;
  int steps = argc > 2 ? atoi (argv[2]) : 1000;
  if (size < ranks)
    {
      fprintf (stderr, "heat: each rank needs a row\n");
      MPI_Abort (MPI_COMM_WORLD, 1);
    }

  long first = size * rank / ranks;
  struct part p = { .first = first,
                    .rows = size * (rank + 1) / ranks - first,
                    .width = size + 2,
                    .above = rank > 0 ? rank - 1 : MPI_PROC_NULL,
                    .below = rank + 1 < ranks ? rank + 1 : MPI_PROC_NULL };
  double *a = new_plate (&p);
  double *b = new_plate (&p);
  uint64_t sum = checksum (solve (a, b, &p, steps), &p);
  if (rank == 0)
    printf ("checksum %016" PRIx64 "\n", sum);

  free (a);
  free (b);
  MPI_Finalize ();
  return 0;
}
