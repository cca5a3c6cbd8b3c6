/* Unstructured lifetimes, the two reference counts, and device addresses.
   { dg-also-c++ } { dg-devices emu nvidia } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 64
};

static void
add (float *a, float amount)
{
#pragma acc parallel loop present(a[0 : N])
  for (int i = 0; i < N; i++)
    a[i] += amount;
}

static void
counts (float *a)
{
#pragma acc enter data copyin(a[0 : N])
#pragma acc enter data create(a[0 : N])
  acc_copyin (a + 1, sizeof *a);
  add (a, 1);
#pragma acc exit data copyout(a[0 : N])
  CHECK (a[0] == 0 && acc_is_present (a, N * sizeof *a));
#pragma acc exit data copyout(a[0 : N]) finalize
  CHECK (a[0] == 1 && !acc_is_present (a, 1));
#pragma acc exit data delete (a[0 : N])

  /* Neither count ends the other's lifetime.  */
#pragma acc data copy(a[0 : N])
  {
#pragma acc exit data delete (a[0 : N]) finalize
    add (a, 1);
#pragma acc enter data copyin(a[0 : N])
  }
  CHECK_EQ (a[0], 1);
#pragma acc exit data copyout(a[0 : N])
  CHECK (a[N - 1] == 2 && !acc_is_present (a, 1));
}

static void
device_addresses (float *a)
{
  float *device = (float *) acc_malloc (N * sizeof *device), *seen = 0;

#pragma acc parallel loop deviceptr(device)
  for (int i = 0; i < N; i++)
    device[i] = i;

  acc_map_data (a, device, N * sizeof *a);
  add (a, 5);
#pragma acc host_data use_device(a)
  seen = a + 3;
  CHECK (seen == device + 3 && acc_hostptr (seen) == a + 3);
  acc_unmap_data (a);

#pragma acc host_data use_device(a) if_present
  seen = a;
  CHECK (seen == a);

#pragma acc data deviceptr(device)
#pragma acc kernels
  device[0] = device[N - 1];
  acc_memcpy_from_device (a, device, N * sizeof *a);
  CHECK (a[0] == N + 4 && a[1] == 6);
  acc_free (device);

  int array[N];
#pragma acc data create(array)
  {
    void *expected = acc_deviceptr (array);
#pragma acc host_data use_device(array)
    CHECK ((void *) array == expected);
  }
}

/* A copy ends with its variable, but memory that the program knows stays.  */

static void
left_behind (void)
{
  int *where, *other, *device, sum;
  {
    int local[2] = { 1, 2 }, known = 5;
#pragma acc enter data copyin(known)
    acc_copyin (local + 1, sizeof *local);
    where = local + 1;
    other = &known;
    device = (int *) acc_deviceptr (&known);
  }
  if (acc_get_device_type () == acc_device_host)
    return;
  CHECK (!acc_is_present (where, 1) && !acc_is_present (other, 1));
#pragma acc serial deviceptr(device) copyout(sum)
  sum = *device + 1;
  CHECK_EQ (sum, 6);
}

int
main (void)
{
  float a[N] = { 0 };

  counts (a);
  device_addresses (a);
  left_behind ();
  return 0;
}
