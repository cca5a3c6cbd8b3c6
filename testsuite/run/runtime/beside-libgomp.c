/* libgomp has the routines' names too, and comes first here.  Its threads
   share a device.
   { dg-additional-options "-fopenmp -fopenacc -Wl,--no-as-needed,-lgomp" }
   { dg-devices emu nvidia } */

#include <openacc.h>

#include "check.h"

enum
{
  THREADS = 8,
  N = 500
};

static int table[N], rows[THREADS][N];

int
main (void)
{
  CHECK (acc_get_device_type () != acc_device_host);
  for (int i = 0; i < N; i++)
    table[i] = i;

#pragma omp parallel for num_threads(THREADS)
  for (int t = 0; t < THREADS; t++)
    for (int round = 0; round < 10; round++)
      {
        int *row = rows[t];
        acc_copyin (row, sizeof *rows);
#pragma acc parallel loop copyin(table) present(row[0 : N]) async(t)
        for (int i = 0; i < N; i++)
          row[i] += t * table[i];
        acc_wait (t);
        acc_copyout (row, sizeof *rows);
      }

  for (int t = 0; t < THREADS; t++)
    CHECK_EQ (rows[t][N - 1], 10 * t * (N - 1));
  CHECK (!acc_is_present (table, sizeof table));
  return 0;
}
