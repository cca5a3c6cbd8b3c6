/* An array of more than 4 GiB and 2^32 elements.  { dg-devices nvidia } */

#include "check.h"

int
main (void)
{
  size_t n = ((size_t) 1 << 32) + 12345, tail = n - 100, wrong = 0;
  unsigned char *a = calloc (n, 1);
  CHECK (a);
  a[n - 1] = 5;

#pragma acc data copy(a[0 : n])
  {
#pragma acc kernels
    for (size_t i = 0; i < n; i++)
      a[i] += (unsigned char) (1 + (i >> 30));

#pragma acc update self(a[tail : 100])
    CHECK (a[tail - 1] == 0 && a[tail] == 5 && a[n - 1] == 10);
  }

  for (size_t i = 0; i < n - 1; i++)
    wrong += a[i] != 1 + (i >> 30);
  CHECK_EQ (wrong, 0);
  free (a);
  return 0;
}
