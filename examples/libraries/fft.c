/* Differentiate a sine with cuFFT.  The signal is OpenACC's data; its spectrum
   is in memory from cudaMalloc, which a loop reaches through 'deviceptr'.  */

#include <cuda_runtime_api.h>
#include <cufft.h>
#include <math.h>
#include <openacc.h>
#include <stdio.h>

enum
{
  N = 4096,
  WAVES = 3,
  QUEUE = 1
};

static double signal[N];

int
main (void)
{
  acc_init (acc_device_nvidia);

  cufftHandle forward, backward;
  cufftDoubleComplex *spectrum;
  if (cudaMalloc ((void **) &spectrum, (N / 2 + 1) * sizeof *spectrum)
      || cufftPlan1d (&forward, N, CUFFT_D2Z, 1)
      || cufftPlan1d (&backward, N, CUFFT_Z2D, 1)
      || cufftSetStream (forward, acc_get_cuda_stream (QUEUE))
      || cufftSetStream (backward, acc_get_cuda_stream (QUEUE)))
    return 1;

  for (int i = 0; i < N; i++)
    signal[i] = sin (2 * M_PI * WAVES * i / N);

  int failures = 0;
#pragma acc data copy(signal)
  {
#pragma acc host_data use_device(signal)
    failures += cufftExecD2Z (forward, signal, spectrum) != CUFFT_SUCCESS;

#pragma acc parallel loop deviceptr(spectrum) async(QUEUE)
    for (int k = 0; k <= N / 2; k++)
      {
        double real = spectrum[k].x;
        spectrum[k].x = -spectrum[k].y * k / N;
        spectrum[k].y = real * k / N;
      }

#pragma acc host_data use_device(signal)
    failures += cufftExecZ2D (backward, spectrum, signal) != CUFFT_SUCCESS;
#pragma acc wait(QUEUE)
  }

  double error = 0;
  for (int i = 0; i < N; i++)
    error += fabs (signal[i] - WAVES * cos (2 * M_PI * WAVES * i / N)) / N;
  printf ("mean error %.1e\n", error);

  cufftDestroy (forward);
  cufftDestroy (backward);
  cudaFree (spectrum);
  return failures || !(error < 1e-9);
}
