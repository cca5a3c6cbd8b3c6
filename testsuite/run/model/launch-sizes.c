/* Results do not depend on the launch sizes, even on sizes that the device
   cannot give, and each size is evaluated once.  */

#include "check.h"

enum
{
  A = 3,
  B = 10,
  C = 75
};
static int cells[A][B][C], rounds, evaluations;

static void
check_cells (void)
{
  rounds++;
  for (int i = 0; i < A * B * C; i++)
    CHECK_EQ (((int *) cells)[i], rounds * i);
}

static int
counted (int value)
{
  evaluations++;
  return value;
}

#define NEST(gangs, workers, lanes)                                           \
  PRAGMA (acc parallel loop gang num_gangs (gangs) num_workers (workers)      \
              vector_length (lanes) copy (cells))                             \
  for (int a = 0; a < A; a++)                                                 \
    {                                                                         \
      PRAGMA (acc loop worker)                                                \
      for (int b = 0; b < B; b++)                                             \
        {                                                                     \
          int base = (a * B + b) * C;                                         \
          PRAGMA (acc loop vector)                                            \
          for (int c = 0; c < C; c++)                                         \
            cells[a][b][c] += base + c;                                       \
        }                                                                     \
    }                                                                         \
  check_cells ()

static void
run_time_sizes (int gangs, int workers, int lanes)
{
  evaluations = 0;
  NEST (counted (gangs), counted (workers), counted (lanes));
  CHECK_EQ (evaluations, 3);
}

int
main (void)
{
  NEST (1, 1, 1);
  NEST (2, 3, 32);
  NEST (7, 8, 128);
  NEST (1, 32, 32);
  NEST (2, 1, 1024);

  run_time_sizes (1, 1, 1);
  run_time_sizes (2, 5, 7);
  run_time_sizes (5, 2, 96);
  run_time_sizes (2, 100, 5000);

#pragma acc kernels copy(cells) num_gangs(2) num_workers(2) vector_length(64)
#pragma acc loop independent gang(static : 2)
  for (int a = 0; a < A; a++)
#pragma acc loop independent worker
    for (int b = 0; b < B; b++)
#pragma acc loop independent vector
      for (int c = 0; c < C; c++)
        cells[a][b][c] += (a * B + b) * C + c;
  check_cells ();

#pragma acc kernels loop independent gang(2) copy(cells)
  for (int a = 0; a < A; a++)
#pragma acc loop independent worker(4)
    for (int b = 0; b < B; b++)
#pragma acc loop independent vector(length : 32)
      for (int c = 0; c < C; c++)
        cells[a][b][c] += (a * B + b) * C + c;
  check_cells ();
  return 0;
}
