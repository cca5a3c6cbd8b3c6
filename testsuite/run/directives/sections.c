/* Data clauses that GCC's own grammar refuses.  { dg-also-c++ }
   { dg-devices emu nvidia }
   { dg-additional-options "-fplugin-arg-accplugin-lenient" } */

#include "check.h"

#include <openacc.h>

enum
{
  R = 6,
  C = 9
};

/* Only the rectangle moves, in either direction.  */

static void
rectangle (int width)
{
  int a[R][C];
  for (int r = 0; r < R; r++)
    for (int c = 0; c < C; c++)
      a[r][c] = -1;
#pragma acc data copyout(a[1 : R - 2][2 : width])
  {
#pragma acc parallel loop collapse(2)
    for (int r = 1; r < R - 1; r++)
      for (int c = 2; c < 2 + width; c++)
        a[r][c] = 10 * r + c;
    a[2][0] = 7;
#pragma acc update self(a[1 : 2][3 : 1])
    CHECK (a[1][3] == 13 && a[2][3] == 23 && a[1][4] == -1 && a[3][3] == -1);
  }
  CHECK (a[2][0] == 7 && a[1][2] == 12 && a[R - 2][1 + width] == 41 + width);
  CHECK (a[1][2 + width] == -1 && a[0][2] == -1);
}

static void
rows (void)
{
  int storage[2][R][C + 3], *planes[2][R],
      **cube[2] = { planes[0], planes[1] };
  for (int i = 0; i < 2 * R; i++)
    planes[i / R][i % R] = storage[i / R][i % R];
#pragma acc enter data create(cube[0 : 2][0 : R][1 : C])
#pragma acc parallel loop collapse(3) present(cube[0 : 2][0 : R][1 : C])
  for (int p = 0; p < 2; p++)
    for (int r = 0; r < R; r++)
      for (int c = 1; c <= C; c++)
        cube[p][r][c] = 100 * p + 10 * r + c;
#pragma acc update self(cube[1][2][1 : C])
  CHECK_EQ (storage[1][2][C], 120 + C);
#pragma acc exit data copyout(cube[0 : 2][0 : R][1 : C])
  CHECK_EQ (storage[0][R - 1][1], 10 * (R - 1) + 1);
  CHECK (cube[1] == planes[1] && !acc_is_present (storage[1][0] + 1, 4));
}

static void
modifiers (void)
{
  int a[2] = { 1, 2 }, b[2] = { 5, 5 };
#pragma acc data copyin(readonly : a)
  {
    a[0] = 3;
#pragma acc serial copyin(always : a) copyout(zero : b)
    b[0] += a[0];
    CHECK (b[0] == 3 && b[1] == 0);
    a[1] = 50;
#pragma acc serial copy(alwaysout, capture : a)
    a[1]++;
    CHECK_EQ (a[1], 3);
  }
}

static void
named_twice (void)
{
  int a[4] = { 1, 2, 3, 4 }, *p = a, sum = 1;
#pragma acc parallel loop copyin(p[0 : 4], sum) copyout(p[0 : 4], sum)        \
    reduction(+ : sum) pcopyin(p[ : 4])
  for (int i = 0; i < 4; i++)
    sum += p[i]++;
  CHECK (sum == 11 && a[3] == 5);
#pragma acc parallel loop copyout(sum) copy(sum) reduction(+ : sum)
  for (int i = 0; i < 4; i++)
    sum += i;
  CHECK_EQ (sum, 17);
}

static void
declared (int *p, int n)
{
#pragma acc declare copy(p[1 : n])
#pragma acc serial present(p[1 : n])
  p[n]++;
  CHECK_EQ (p[n], 0);
}

static void
array_parameter (int n, int a[C])
{
#pragma acc parallel loop copyout(a)
  for (int i = 0; i < n; i++)
    a[i] = i;
}

/* No clause names these, and they have no device copy.  */

static void
product (int n, const int *a, const int *x, int *y)
{
#pragma acc parallel loop
  for (int i = 1; i < n; i++)
    {
      int row = i * n, sum = x[i - 1];
      for (int k = 0; k < n; k++)
        sum += a[row + k] * x[n - 1 - k];
      y[2 * i] = sum;
    }
}

int
main (void)
{
  rectangle (4);
  rows ();
  modifiers ();
  named_twice ();

  int a[C] = { 0 }, x[3] = { 1, 2, 3 }, y[5] = { 9, 9, 9, 9, 9 };
  declared (a, 2);
  CHECK_EQ (a[2], 1);
  array_parameter (C, a);
  CHECK_EQ (a[C - 1], C - 1);
  product (0, a, x, y);
  product (3, a, x, y);
  CHECK (y[0] == 9 && y[2] == 23 && y[3] == 9 && y[4] == 42);
  return 0;
}
