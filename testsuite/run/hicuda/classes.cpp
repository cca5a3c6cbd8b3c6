/* Members, templates, references and lambdas.
   { dg-env ACCRT_EMU_CHECK race,uninit } */

#include "check.h"

struct sized
{
  int n;
};

template <typename T> struct series : sized
{
  series (T *values, int count) : sized{ count }, data (values)
  {
#pragma hicuda shape data[n]
#pragma hicuda global alloc data[*] copyin
#pragma hicuda constant copyin weights[*]
#pragma hicuda global alloc total clear
  }

  ~series ()
  {
#pragma hicuda shape data[n]
#pragma hicuda global copyout data[*]
#pragma hicuda global free data total
#pragma hicuda constant remove weights
  }

  T
  scaled (T x) const
  {
    return factor * x;
  }

  T
  transform ()
  {
#pragma hicuda kernel transform tblock(n / 2) thread(2)
#pragma hicuda loop_partition over_tblock over_thread
    for (int i = 0; i < this->n; i++)
      {
        data[i] = scaled (data[i]) + weights[i % 3];
#pragma acc atomic
        total += data[i];
      }
#pragma hicuda kernel_end
#pragma hicuda global copyout total
    return total;
  }

  T *data;
  T factor = 2, weights[3] = { 1, 2, 3 }, total = -1;
};

template <typename T, int N>
static void
reverse (T (&a)[N])
{
#pragma hicuda global alloc a[*] copyin
#pragma hicuda kernel reverse tblock(1) thread(N)
#pragma hicuda shared alloc a[*] copyin
#pragma hicuda barrier
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < N / 2; i++)
    {
      T first = a[i];
      a[i] = a[N - 1 - i];
      a[N - 1 - i] = first;
    }
#pragma hicuda barrier
#pragma hicuda shared copyout a[*]
#pragma hicuda shared remove a
#pragma hicuda kernel_end
#pragma hicuda global copyout a[*]
#pragma hicuda global free a
}

int
main ()
{
  int a[6] = { 1, 1, 1, 1, 1, 1 };
  CHECK_EQ (series<int> (a, 6).transform (), 24);
  CHECK_EQ (a[5], 5);

  struct
  {
    short x;
    char y;
  } pairs[3] = { { 1, 2 }, { 3, 4 }, { 5, 6 } };
  reverse (a);
  reverse (pairs);
  CHECK (a[0] == 5 && pairs[0].y == 6);

  constexpr int step = 2;
  [&] {
#pragma hicuda global alloc a[*] copyin
#pragma hicuda kernel lambda tblock(1) thread(step)
#pragma hicuda loop_partition over_thread
    for (unsigned char i = 0; i < 6; i += step)
      a[i] = 0;
#pragma hicuda kernel_end
#pragma hicuda global copyout a[*]
#pragma hicuda global free a
  }();
  CHECK (a[4] == 0 && a[5] == 3);
  return 0;
}
