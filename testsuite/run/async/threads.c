/* OpenMP threads share a device, its data and its kernels.
   { dg-additional-options "-fopenmp" } */

#include "check.h"

enum
{
  THREADS = 4,
  N = 200,
  ROUNDS = 10
};

static int shared[N];

static int
work (int id)
{
  int own[N], sum = 0;

#pragma acc data copyin(shared) create(own)
  {
#pragma acc parallel loop async(id)
    for (int i = 0; i < N; i++)
      own[i] = shared[i] + id;
#pragma acc parallel loop reduction(+ : sum) wait(id)
    for (int i = 0; i < N; i++)
      sum += own[i];
  }
  return sum;
}

int
main (void)
{
  int total = 0;

#pragma omp parallel for
  for (int i = 0; i < N; i++)
    shared[i] = 2;

#pragma omp parallel for num_threads(THREADS) reduction(+ : total)
  for (int id = 0; id < THREADS; id++)
    for (int round = 0; round < ROUNDS; round++)
      total += work (id) == N * (2 + id);

  CHECK_EQ (total, THREADS * ROUNDS);
  return 0;
}
