/* What is passed by value must not be changing under another name.
   { dg-also-c++ } */

#include "check.h"

struct buffer
{
  int used;
  int *front, *back;
};

static void
through_pointer (void)
{
  int x = 1, seen = 0, *p = &x;
#pragma acc serial copy(x, seen)
  {
    *p = 2;
    seen = x;
  }
  CHECK_EQ (seen, 2);
}

static void
member_through_pointer (void)
{
  struct buffer b = { 1, 0, 0 }, *p = &b;
  int seen = 0;
#pragma acc serial copy(b, seen)
  {
    p->used = 2;
    seen = b.used;
  }
  CHECK_EQ (seen, 2);
}

/* A later region sees the pointers that an earlier one left on the device.  */

static void
swapped_on_device (void)
{
  int x[4] = { 0 }, y[4] = { 0 };
  struct buffer b = { 4, x, y };
#pragma acc data copyin(b) copy(b.front[0 : 4], b.back[0 : 4])
  {
#pragma acc serial
    {
      int *old = b.front;
      b.front = b.back;
      b.back = old;
      b.used = 3;
    }
#pragma acc parallel loop
    for (int i = 0; i < b.used; i++)
      b.front[i] = 7;
  }
  CHECK (x[0] == 0 && y[2] == 7 && y[3] == 0);
}

static void
pointer_as_result (void)
{
  short data[2] = { 0 }, *in = data, *out = data;
#pragma acc serial copyin(data) copyout(out) firstprivate(in)
  out = in + 1;
  CHECK (out == data + 1);
}

int
main (void)
{
  through_pointer ();
  member_through_pointer ();
  swapped_on_device ();
  pointer_as_result ();
  return 0;
}
