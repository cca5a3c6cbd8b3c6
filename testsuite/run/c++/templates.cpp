/* Regions in templates, in inline functions and in lambdas, and lambdas and
   the standard library in regions.  */

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <limits>
#include <utility>
#include <vector>
#include "check.h"

const int n = 100;

template <typename T, int Lanes, typename Map>
T
sum_of (const T *values, int count, Map map)
{
  T sum = 0;
#pragma acc parallel loop vector_length(Lanes) copyin(values[0 : count])      \
    firstprivate(map) reduction(+ : sum)
  for (int i = 0; i < count; i++)
    sum += map (values[i]);
  return sum;
}

template <typename T> struct negation
{
  T
  operator() (T x) const
  {
    return -x;
  }
};

inline void
standard_library (double *out)
{
#pragma acc parallel loop copyout(out[0 : n])
  for (int i = 0; i < n; i++)
    {
      std::array<int, 3> a = { { i, 50, 7 } };
      if (a[0] > a[1])
        std::swap (a[0], a[1]);
      std::pair<int, float> p (std::max (a[0], a[2]), std::sqrt (4.0F));
      std::complex<double> z (p.first, p.second);
      int sum = 0;
      for (int x : a)
        sum += x;
      auto twice = [&] (double x) { return 2 * x + sum; };
      out[i] = twice ((z * z).imag ())
               + std::min (std::numeric_limits<double>::max (), 0.5);
    }
}

static void
device_heap ()
{
  int sum = 0;

#pragma acc parallel loop reduction(+ : sum)
  for (int i = 0; i < 10; i++)
    {
      int *one = new int (i);
      int *many = new int[i + 1]();
      many[i] = *one;
      sum += many[0] + many[i];
      delete[] many;
      delete one;
    }
  CHECK_EQ (sum, 45);
}

int
main ()
{
  std::vector<float> floats (n, 1.5F);
  std::vector<long> longs (n, 3);
  long offset = 4;

  CHECK_EQ ((sum_of<float, 32> (floats.data (), n, negation<float> ())), -150);
  CHECK_EQ ((sum_of<long, 64> (longs.data (), n,
                               [=] (long x) { return x + offset; })),
            700);

  double out[n];
  standard_library (out);
  for (int i = 0; i < n; i++)
    CHECK_EQ (out[i], 8 * std::max (std::min (i, 50), 7) + i + 57.5);

  auto clear = [] (double *p, int count) {
#pragma acc parallel loop copyout(p[0 : count])
    for (int i = 0; i < count; i++)
      p[i] = 0;
  };
  clear (out, 10);
  CHECK (out[9] == 0 && out[10] != 0);

  device_heap ();
  return 0;
}
