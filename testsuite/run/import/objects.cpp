/* Virtual functions, the heap and the standard library's inline code.  */

#include <algorithm>
#include <array>
#include <complex>
#include <numeric>
#include "check.h"

const int n = 16;

struct shape
{
  virtual ~shape () = default;
  virtual int area () const = 0;
};

struct square : shape
{
  int side;
  explicit square (int side) : side (side) {}
  int
  area () const override
  {
    return side * side;
  }
};

struct line : shape
{
  int
  area () const override
  {
    return -1;
  }
};

static int
evaluate (int k)
{
  shape *s = k & 1 ? static_cast<shape *> (new square (k)) : new line;
  int area = s->area ();
  delete s;

  std::array<int, 5> values = { k, 7, -k, 3, k * k };
  std::reverse (values.begin (), values.end ());
  for (int &value : values)
    value = std::max (value, -2);
  std::complex<double> z (k, 1);
  return area + 100 * std::accumulate (values.begin (), values.end (), 0)
         + values.at (k % 5) + static_cast<int> (std::real (z * z));
}

int
main ()
{
  int got[n];

#pragma acc parallel loop copyout(got)
  for (int k = 0; k < n; k++)
    got[k] = evaluate (k);

  for (int k = 0; k < n; k++)
    CHECK_EQ (got[k], evaluate (k));
  return 0;
}
