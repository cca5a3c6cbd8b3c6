/* Lambdas, functors and containers hold pointers, which must lead to the
   device's data although no clause names them.  */
/* { dg-additional-options "-std=c++17" } */

#include <memory>
#include <stdexcept>
#include <tuple>
#include <vector>
#include "check.h"

const int n = 100;

template <typename Body>
void
for_all (Body body)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    body (i);
}

template <typename Body>
void
for_all_private (const Body &body)
{
#pragma acc kernels loop independent
  for (int i = 0; i < n; i++)
    body (i);
#pragma acc parallel loop firstprivate(body)
  for (int i = 0; i < n; i++)
    body (i);
}

struct shift
{
  double *values;
  double by[2];

  void
  operator() (int i) const
  {
    values[i] += by[i % 2];
  }
};

template <typename Left> struct sum
{
  const Left &left;
  const shift &right;

  void
  operator() (int i) const
  {
    left (i);
    right (i);
  }
};

struct matrix
{
  std::vector<double> cells = std::vector<double> (n);
  int columns = 10;

  double &
  operator() (int i, int j)
  {
    return cells.at (i * columns + j);
  }

  void
  double_cells ()
  {
#pragma acc kernels
    for (size_t i = 0; i < cells.size (); i++)
      cells[i] *= 2;
  }
};

static void
lambdas ()
{
  std::vector<double> v (n, 1);
  double *a = v.data (), factor = 2;
#pragma acc data copy(a[0 : n])
  {
    for_all ([=] (int i) { a[i] *= factor; });
    for_all ([&] (int i) { a[i] *= factor; });
    for_all_private ([=] (int i) { a[i] *= factor; });
    for_all (shift{ a, { 1, 2 } });
    shift up{ a, { 2, 2 } }, down{ a, { -1, -1 } };
    for_all (sum<sum<shift>>{ { down, up }, down });
  }
  for_all ([&] (int i) { v[i] += v.size (); });
  CHECK (v[0] == 117 && v[n - 1] == 118);
}

static void
containers ()
{
  matrix m;
  double *cells = m.cells.data ();
  auto owned = std::make_unique<int[]> (n);
  int *numbers = owned.get ();
#pragma acc parallel loop copy(cells[0 : n], numbers[0 : n])
  for (int k = 0; k < n; k++)
    {
      auto [i, j] = std::make_tuple (k / 10, k % 10);
      if (i < 0)
        throw std::logic_error ("negative");
      m (i, j) = owned[k] = i + j;
    }
  m.double_cells ();
  CHECK (owned[n - 1] == 18 && m (9, 9) == 36);
}

int
main ()
{
  lambdas ();
  try
    {
      containers ();
    }
  catch (const std::exception &)
    {
      return 1;
    }
  return 0;
}
