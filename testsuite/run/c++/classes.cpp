/* Member functions, operators, constructors and references in device code. */

#include "check.h"

const int n = 70;

struct vec2
{
  double x, y;

  vec2 (double x = 0, double y = 0) : x (x), y (y) {}
  vec2
  operator+ (const vec2 &other) const
  {
    return { x + other.x, y + other.y };
  }
  vec2 &
  operator*= (double factor)
  {
    x *= factor;
    y *= factor;
    return *this;
  }
};

class field
{
public:
  explicit field (int size) : size (size), cells (new vec2[size])
  {
#pragma acc enter data copyin(this[0 : 1]) copyin(cells[0 : size])
  }

  ~field ()
  {
#pragma acc exit data delete (cells[0 : size]) delete (this[0 : 1])
    delete[] cells;
  }

  vec2 &
  operator[] (int i)
  {
    return cells[i];
  }

  void
  advance (const vec2 &step)
  {
#pragma acc parallel loop present(this[0 : 1]) copyin(step)
    for (int i = 0; i < size; i++)
      ((*this)[i] = cells[i] + step) *= i;
  }

  double
  total () const
  {
    double sum = 0;
#pragma acc parallel loop present(this[0 : 1]) reduction(+ : sum)
    for (int i = 0; i < size; i++)
      sum += cells[i].x + cells[i].y;
    return sum;
  }

private:
  int size;
  vec2 *cells;
};

/* Counts its own destruction.  */
struct guard
{
  int &count;
  ~guard () { count++; }
};

static void
references (int (&counts)[n], int &total, const int &weight)
{
#pragma acc parallel loop copy(counts) reduction(+ : total)
  for (int i = 0; i < n; i++)
    {
      guard outer{ counts[i] };
      if (i % 2)
        continue;
      guard inner{ counts[i] };
      total += weight;
    }
}

int
main ()
{
  field f (n);
  f.advance (vec2 (1, 2));
  CHECK_EQ (2 * f.total (), 3 * n * (n - 1));

  int counts[n] = {}, total = 1;
  references (counts, total, 3);
  CHECK_EQ (total, 106);
  for (int i = 0; i < n; i++)
    CHECK_EQ (counts[i], 2 - i % 2);
  return 0;
}
