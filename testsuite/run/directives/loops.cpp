// Loops that GCC's own OpenACC parser refuses.  Each must run on the device.

#include "check.h"

#include <array>
#include <openacc.h>
#include <utility>

enum
{
  N = 300
};

static int
place ()
{
  return 1 + acc_on_device (acc_device_not_host);
}

template <typename T>
static void
iterators (T &values, int mark)
{
  using backwards = typename T::reverse_iterator;
  struct
  {
    T *all;
    backwards
    begin ()
    {
      return all->rbegin ();
    }
    backwards
    end ()
    {
      return all->rend ();
    }
  } reversed;

#pragma acc parallel loop copy(values)
  for (int &x : values)
    x = place ();
#pragma acc parallel loop copy(values)
  for (backwards i = values.rbegin (); i < values.rend (); i += 2)
    *i += 10 * place ();
#pragma acc parallel loop copy(values)
  for (auto i = values.rbegin (); i != values.rend (); ++i)
    *i += 100 * (i - values.rbegin ());
#pragma acc parallel copy(values) private(reversed)
  {
    reversed.all = &values;
#pragma acc loop
    for (int &x : reversed)
      x = -x;
  }
  for (int i = 0; i < N; i++)
    CHECK_EQ (-values[N - 1 - i], 100 * i + (i % 2 ? 1 : 11) * mark);
}

static void
nests (int mark)
{
  std::pair<int, int> pairs[3] = { { 1, 2 }, { 3, 4 }, { 5, 6 } };
  int sum = 0, grid[5][7];
#pragma acc parallel loop collapse(2) reduction(+ : sum)
  for (int i = 0; i < N; i++)
    for (const auto &[a, b] : pairs)
      sum += a * b * place ();
  CHECK_EQ (sum, 44 * N * mark);

#pragma acc kernels loop independent tile(2, 4)
  for (unsigned i = 4; i != -1U; i--)
    {
      for (int j{ 0 }; j != 7; j++)
        grid[i][j] = (i + 1) * j * place ();
    }
  CHECK (grid[0][1] == mark && grid[4][6] == 30 * mark);
}

static void
sequential ()
{
  int found[N];
#pragma acc parallel loop
  for (int i = 0; i < N; i++)
    {
      int n = 0;
#pragma acc loop seq
      for (int j = 0; j < N; j++)
        if (j < i)
          {
#pragma acc loop seq
            for (int k = 1; k < 8; k *= 2)
              n++;
          }
        else
          break;
#pragma acc loop seq
      while (n > 10)
        n -= 10;
      found[i] = n;
    }
  CHECK (found[0] == 0 && found[3] == 9 && found[N - 1] == 7);
}

int
main ()
{
  int mark = acc_get_device_type () == acc_device_host ? 1 : 2;
  std::array<int, N> values;
  iterators (values, mark);
  nests (mark);
  sequential ();
  return 0;
}
