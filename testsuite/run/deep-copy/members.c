/* Structures with pointers, to any depth.
   { dg-also-c++ } { dg-devices emu nvidia } */

#include <openacc.h>
#include "check.h"

enum
{
  N = 30
};
struct vector
{
  int size;
  int *data;
};
struct mesh
{
  char name[100];
  struct vector x, y;
  struct mesh *finer;
};

static void
members_only (int *a, int *b)
{
  struct mesh m = { "", { N, a }, { N, b }, 0 };

#pragma acc parallel loop copyin(m.x.data[0 : N]) copyout(m.y.data[5 : 10])
  for (int i = 5; i < 15; i++)
    m.y.data[i] = m.x.data[i] + 1;
  CHECK (b[4] == 0 && b[5] == 6 && b[14] == 15 && b[15] == 0);

  /* Copying the structure back leaves the host's pointers in it.  */
#pragma acc data copy(m) copy(m.x.data[0 : N])
#pragma acc serial
  m.x.data[0] = m.x.size--;
  CHECK (m.x.data == a && m.y.data == b && m.x.size == N - 1 && a[0] == N);
}

static void
chain (int *a)
{
  struct mesh meshes[3] = { { "", { 0, 0 }, { 0, 0 }, 0 } };
  struct mesh *top = meshes;
  int sum = 0;

#pragma acc enter data copyin(top[0 : 3])
  for (int k = 0; k < 3; k++)
    {
      struct mesh *m = &meshes[k];
      m->x.data = a + 10 * k;
      m->finer = k < 2 ? m + 1 : 0;
#pragma acc enter data copyin(m->x.data[0 : 10])
      if (m->finer)
        acc_attach ((void **) &m->finer);
    }

#pragma acc parallel loop present(top[0 : 1]) reduction(+ : sum)
  for (int i = 1; i < 10; i++)
    for (struct mesh *m = top; m; m = m->finer)
      sum += m->x.data[i]++;
  CHECK_EQ (sum, 405);

  for (int k = 0; k < 3; k++)
    {
      struct mesh *m = &meshes[k];
#pragma acc exit data copyout(m->x.data[0 : 10])
    }
#pragma acc exit data delete (top[0 : 3])
  CHECK (a[1] == 2 && a[29] == 30 && !acc_is_present (a, 1));
}

static int *
on_device (struct vector *v)
{
  struct vector copy;

  acc_memcpy_from_device (&copy, acc_deviceptr (v), sizeof copy);
  return copy.data;
}

static void
attachment_counter (int *a)
{
  struct vector v = { N, a };

#pragma acc data copyin(v, a[0 : N])
  {
    CHECK (on_device (&v) == a);
#pragma acc enter data attach(v.data)
#pragma acc enter data attach(v.data)
#pragma acc exit data detach(v.data)
    CHECK (on_device (&v) == acc_deviceptr (a));
#pragma acc exit data detach(v.data)
    CHECK (on_device (&v) == a);

#pragma acc data attach(v.data)
    CHECK (on_device (&v) == acc_deviceptr (a));
    CHECK (on_device (&v) == a);

    acc_attach ((void **) &v.data);
    acc_attach ((void **) &v.data);
#pragma acc exit data detach(v.data) finalize
    CHECK (on_device (&v) == a);
  }
}

int
main (void)
{
  int a[N], b[N] = { 0 };

  for (int i = 0; i < N; i++)
    a[i] = i;
  members_only (a, b);
  chain (a);
  attachment_counter (a);
  return 0;
}
