/* Code that was compiled for format 1 still runs.  It has no image for the
   emulator, so its kernel runs on a GPU or on the mock driver.  */

#include <openacc.h>

#include "../../run/check.h"

enum
{
  N = 1000
};

extern int factor;
long scale_and_sum (int *a, int n);

int
main (void)
{
  int a[N];
  for (int i = 0; i < N; i++)
    a[i] = i;
  CHECK (getenv ("ACC_DEVICE_TYPE")
         || acc_get_num_devices (acc_device_nvidia));

  /* A GPU keeps the initial value.  */
  factor = 5;
  long expected = acc_get_device_type () == acc_device_host ? 5 : 3;
  CHECK (scale_and_sum (a, N) == expected * N * (N - 1) / 2);
  for (int i = 0; i < N; i++)
    CHECK_EQ (a[i], expected * i);
  return 0;
}
