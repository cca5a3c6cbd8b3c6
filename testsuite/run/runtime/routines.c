/* The runtime routines, on a device with its own memory.
   { dg-devices emu nvidia } { dg-also-c++ } { dg-env ACCRT_EMU_DEVICES 2 } */

#include <accel.h>

#include "check.h"

enum
{
  N = 300
};

static int a[N], b[N];

static void
increment (int *p, int queue)
{
#pragma acc parallel loop present(p[0 : N]) async(queue)
  for (int i = 0; i < N; i++)
    p[i]++;
}

static void
counts (void)
{
  a[7] = 1;
  int *d = (int *) acc_copyin (a, sizeof a);
  CHECK (acc_create (a + 1, 8) == d + 1);
  CHECK (acc_deviceptr (a + 5) == d + 5 && acc_hostptr (d + 5) == a + 5);
  CHECK (acc_is_present (a + 5, 0) && !acc_is_present (a + 1, sizeof a));
  increment (a, acc_async_sync);

  acc_copyout (a, sizeof a);
  CHECK (acc_is_present (a, sizeof a) && a[7] == 1);
#pragma acc data copy(a)
  {
    acc_pcopyin (a, sizeof a);
    acc_delete_finalize (a, sizeof a);
    CHECK (acc_is_present (a, sizeof a));
  }
  CHECK (!acc_is_present (a, sizeof a) && a[7] == 2);
  CHECK (!acc_copyin (NULL, 0));
}

static void
attachments (void)
{
  struct
  {
    int *p;
  } s = { a };
  int *seen;
  acc_copyin (&s, sizeof s);
  acc_copyin (a, sizeof a);
  acc_attach ((void **) &s.p);
  acc_attach ((void **) &s.p);
  for (int attached = 2; attached >= 0; attached--)
    {
      acc_memcpy_from_device (&seen, acc_deviceptr (&s), sizeof seen);
      CHECK (seen == (attached ? acc_deviceptr (a) : a));
      acc_update_self (&s, sizeof s);
      CHECK (s.p == a);
      acc_detach ((void **) &s.p);
    }
  acc_delete (a, sizeof a);
  acc_delete (&s, sizeof s);
}

static void
queues (void)
{
  a[0] = 0;
  acc_set_default_async (4);
  CHECK_EQ (acc_get_default_async (), 4);
  acc_copyin_async (a, sizeof a, acc_async_noval);
  increment (a, 4);
  acc_wait_all_async (5);
  increment (a, 5);
  acc_copyout_async (a, sizeof a, 5);
  while (!acc_async_test (5))
    continue;
  CHECK (acc_async_test_all () && a[0] == 2);
  acc_set_default_async (acc_async_default);
  CHECK_EQ (acc_get_default_async (), 0);
}

static void
devices (void)
{
  acc_device_t type = acc_get_device_type ();
  int last = acc_get_num_devices (type) - 1;
  a[0] = 10;
  acc_copyin (a, sizeof a);
  acc_set_device_num (last, type);
  CHECK_EQ (acc_get_device_num (type), last);
  acc_create (b, sizeof b);
  acc_memcpy_d2d (b, a, sizeof a, last, 0);
  increment (b, 1);
  acc_wait_device (1, last);
  acc_copyout (b, sizeof b);
  CHECK_EQ (b[0], 11);

  acc_shutdown (type);
  acc_init_device (0, type);
  CHECK (!acc_is_present (a, sizeof a));
  CHECK (acc_get_property (0, type, acc_property_free_memory) > 0);
  CHECK (!acc_get_property (0, type, acc_property_shared_memory_support));

  acc_set_device_type (acc_device_host);
  CHECK (acc_is_present (a, sizeof a) && acc_deviceptr (a) == a);
  increment (a, 1);
  CHECK_EQ (a[0], 11);
  acc_set_device_type (type);
}

int
main (void)
{
  counts ();
  attachments ();
  queues ();
  devices ();
  counts ();
  return 0;
}
