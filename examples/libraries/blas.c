/* Multiply matrices with cuBLAS between two OpenACC loops.  All three share a
   queue, so the host waits only once.  */

#include <cublas_v2.h>
#include <openacc.h>
#include <stdio.h>

enum
{
  N = 512,
  QUEUE = 1
};

static double a[N * N], product[N * N];

int
main (void)
{
  /* This makes our GPU the current one for cuBLAS too.  */
  acc_init (acc_device_nvidia);

  cublasHandle_t blas;
  if (cublasCreate (&blas) != CUBLAS_STATUS_SUCCESS
      || cublasSetStream (blas, acc_get_cuda_stream (QUEUE))
             != CUBLAS_STATUS_SUCCESS)
    return 1;

  const double one = 1, zero = 0;
  double trace = 0;
  cublasStatus_t status;
#pragma acc data create(a, product)
  {
#pragma acc parallel loop async(QUEUE)
    for (int i = 0; i < N * N; i++)
      a[i] = i % N == i / N ? 2 : 1;

#pragma acc host_data use_device(a, product)
    status = cublasDgemm (blas, CUBLAS_OP_N, CUBLAS_OP_N, N, N, N, &one, a, N,
                          a, N, &zero, product, N);

#pragma acc parallel loop reduction(+ : trace) async(QUEUE)
    for (int i = 0; i < N; i++)
      trace += product[i * N + i];
#pragma acc wait(QUEUE)
  }

  cublasDestroy (blas);
  printf ("trace %.0f, expected %d\n", trace, N * (N + 3));
  return status != CUBLAS_STATUS_SUCCESS || trace != N * (N + 3);
}
