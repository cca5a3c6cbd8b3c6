/* Directives and clauses that came after OpenACC 2.6.  { dg-also-c++ } */

#include "check.h"

#include <accel.h>

#if _OPENACC != 202506
#error "_OPENACC is not that of version 3.4"
#endif

enum
{
  N = 12
};

static void
devices (int zero)
{
  acc_device_t type = acc_get_device_type ();
#pragma acc init device_num(0)
#pragma acc set default_async(4) if (zero)
  CHECK (acc_get_default_async () != 4);
#pragma acc set device_type(host)
  CHECK_EQ (acc_get_device_type (), acc_device_host);
  acc_set_device_type (type);
#pragma acc shutdown
#pragma acc init if (!zero)
#pragma acc set device_num(zero) default_async(4)
  CHECK (acc_get_default_async () == 4 && acc_get_device_type () == type);
}

static void
self_and_queues (int zero)
{
  int on_host[3], a = 1;
  int offloads = acc_get_device_type () != acc_device_host;
#pragma acc serial self copyout(on_host[0 : 1])
  on_host[0] = acc_on_device (acc_device_host);
#pragma acc serial self(zero) if (!zero) copyout(on_host[1 : 1])
  on_host[1] = acc_on_device (acc_device_host);
#pragma acc serial if (zero) self(zero) copyout(on_host[2 : 1])
  on_host[2] = acc_on_device (acc_device_host);
  CHECK (on_host[0] && on_host[1] == !offloads && on_host[2]);

#pragma acc data copy(a) async(1) wait(queues : 2, 3)
#pragma acc serial device_type(radeon) async(7) dtype(*) async(1)
  a *= 5;
#pragma acc wait(1) if (zero)
#pragma acc wait(devnum:zero:queues : 1) async(2)
#pragma acc wait(2)
  CHECK_EQ (a, 5);
}

static void
loops (void)
{
  int a[N][N], count = 0;
#pragma acc parallel num_gangs(2, 3) copyout(a)
#pragma acc loop gang(dim : 2)
  for (int i = 0; i < N; i++)
#pragma acc loop gang(dim : 1) vector
    for (int j = 0; j < N; j++)
      a[i][j] = i - j;
#pragma acc parallel loop collapse(force : 2) copy(count)
  for (int i = 0; i < N; i++)
    {
      int scale = i + 1;
      for (int j = 0; j < N; j++)
        a[i][j] *= scale;
#pragma acc atomic if (i >= 0)
      count++;
    }
  CHECK (count == N && a[3][1] == 8 && a[N - 1][N - 2] == N);

#pragma acc kernels loop seq device_type(nvidia) independent gang(static : *)
  for (int i = 1; i < N; i++)
    {
#pragma acc cache(readonly : a[i][0 : 2])
      a[i][0] = a[i][1];
    }
  CHECK_EQ (a[3][0], 8);
}

#pragma acc routine gang(dim : 1)
static void
bump_row (int *row)
{
#pragma acc loop gang(dim : 1)
  for (int j = 0; j != N; j++)
    row[j]++;
}

static void
rows_and_members (void)
{
  struct
  {
    int grid[N][N], *row;
  } s = { { { 0 } }, s.grid[1] };
  void *grid, *row;
#pragma acc data copy(s.grid)
  {
#pragma acc parallel loop gang(dim : 2) num_gangs(3, 2)
    for (int i = 0; i < N; i++)
      bump_row (s.grid[i]);
#pragma acc host_data use_device(s.grid, s.row[0 : N])
    grid = s.grid, row = s.row;
    CHECK (grid == acc_deviceptr (s.grid) && row == acc_deviceptr (s.row));
  }
  for (int i = 0; i < N * N; i++)
    CHECK_EQ (s.grid[i / N][i % N], 1);
}

#pragma acc routine seq bind(on_device)
static int
where (int x)
{
  return x + 1;
}

int
on_device (int x)
{
  return x + 2;
}

/* After its definition, which GCC does not allow.  */
#pragma acc routine(on_device) seq nohost

int
main (void)
{
  devices (0);
  self_and_queues (0);
  loops ();
  rows_and_members ();

  int result;
#pragma acc serial copyout(result)
  result = where (10);
  CHECK_EQ (where (10), 11);
  CHECK_EQ (result, acc_get_device_type () == acc_device_host ? 11 : 12);
  return 0;
}
