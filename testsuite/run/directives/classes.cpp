// Directives in places and on things that only C++ has.

#include "check.h"

#include <array>
#include <complex>
#include <numeric>
#include <vector>

#pragma acc routine vector
template <typename T, bool twice = (sizeof (T) > 4)>
[[nodiscard]] T
total (const T *p, int n)
{
  T sum = 0;
#pragma acc loop vector reduction(+ : sum)
  for (int i = 0; i < n; i++)
    sum += p[i];
  return twice ? 2 * sum : sum;
}

#pragma acc routine seq
extern "C" int
triple (int x)
{
  return 3 * x;
}

#pragma acc routine seq
auto negated = [] (int x) { return -x; };

template <int N> struct histogram
{
  int bins[N] = {};
  long seen = 0;
  int step = 1;

#pragma acc routine seq
  static int
  bin (int i)
  {
    return i % N;
  }

  int weight () const;
#pragma acc routine(weight) seq

  void
  count (int n)
  {
#pragma acc parallel loop reduction(+ : bins, seen) firstprivate(this->step)
    for (int i = 0; i < n; i++)
      {
        bins[bin (i)] += step;
        seen++;
      }
  }
};

static void
ranges ()
{
  int a[5] = { 1, 2, 3, 4, 5 };
  std::array<int, 3> b = { 1, 2, 3 };
  int sum = 0;
  auto add =
#pragma acc routine seq
      [] (int x, int y) noexcept { return x + y; };
#pragma acc parallel loop
  for (int &x : a)
    x = add (triple (x), negated (1));
#pragma acc kernels loop independent reduction(+ : sum)
  for (const auto &x : b)
    sum += x * a[4];
  CHECK (a[0] == 2 && sum == 6 * 14);

  std::vector<int> v (700);
  std::iota (v.begin (), v.end (), 0);
  int *data = v.data ();
#pragma acc parallel loop copy(data[0 : 700])
  for (int &x : v)
    x *= 2;
  for (int i = 0; i < 700; i++)
    CHECK_EQ (v[i], 2 * i);
}

int
main ()
{
  histogram<3> few;
  histogram<50> many;
  few.count (100);
  many.count (120);
  CHECK (few.bins[0] == 34 && few.seen == 100 && many.bins[19] == 3);

  std::complex<double> z (1, 0);
  std::complex<double> &product = z;
#pragma acc parallel loop reduction(* : product)
  for (int i = 0; i < 6; i++)
    product *= std::complex<double> (1, 1);
  CHECK (z == std::complex<double> (0, -8));

  long values[4] = { 1, 2, 3, 4 }, sums[2];
#pragma acc parallel loop gang
  for (int i = 0; i < 2; i++)
    sums[i] = total (values + 2 * i, 2);
  CHECK (sums[0] == 6 && sums[1] == 14);

  ranges ();
  return 0;
}
