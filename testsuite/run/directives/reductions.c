/* Reductions and private copies of what is not a scalar variable.
   { dg-also-c++ } */

#include "check.h"

#include <openacc.h>

enum
{
  N = 300,
  BINS = 40
};

struct totals
{
  double sum;
  int counts[2];
};

static void
small (void)
{
  struct totals t = { 0.5, { 1, 2 } };
  int most[2][2] = { { -1, 1000 }, { -1, -1 } };
#pragma acc parallel loop reduction(+ : t) reduction(max : most)
  for (int i = 0; i < N; i++)
    {
      t.sum += i;
      t.counts[i % 2]++;
      if (i > most[i % 2][i / 2 % 2])
        most[i % 2][i / 2 % 2] = i;
    }
  CHECK (t.sum == N * (N - 1) / 2 + 0.5 && t.counts[1] == 2 + N / 2);
  CHECK (most[0][0] == N - 4 && most[0][1] == 1000 && most[1][1] == N - 1);

#pragma acc kernels loop independent reduction(+ : t.sum)
  for (int i = 0; i < N; i++)
    t.sum -= i * t.counts[0] / (1 + N / 2);
  CHECK (t.sum == 0.5);
}

/* The other elements are read, and keep their values.  */

static void
element (int k)
{
  long a[3] = { 2, 5, 7 };
#pragma acc parallel loop reduction(+ : a[k]) copy(a)
  for (int i = 0; i < N; i++)
    a[k] += a[0] * a[2];
  CHECK (a[0] == 2 && a[1] == 5 + 14 * N && a[2] == 7);
}

static void
long_arrays (int bins)
{
  float sums[BINS] = { 1 }, *p = sums;
  int least[BINS];
  for (int j = 0; j < BINS; j++)
    least[j] = j == 3 ? -5 : N;
#pragma acc parallel loop gang reduction(+ : p[0 : bins])                     \
    reduction(min : least)
  for (int i = 0; i < N; i++)
    {
#pragma acc loop vector
      for (int j = 0; j < bins; j++)
        p[j] += j;
      if (i < least[i % BINS])
        least[i % BINS] = i;
    }
  CHECK (sums[0] == 1 && sums[bins - 1] == N * (bins - 1) && sums[bins] == 0);
  CHECK (least[2] == 2 && least[3] == -5 && least[BINS - 1] == BINS - 1);
}

static void
on_construct (void)
{
  int a[2] = { 10, 20 }, out[4];
#pragma acc parallel num_gangs(3) reduction(+ : a)
  {
    a[0] += 1;
#pragma acc loop gang vector
    for (int i = 0; i < N; i++)
      a[1] += 2;
  }
  int gangs = acc_get_device_type () == acc_device_host ? 1 : 3;
  CHECK (a[0] == 10 + gangs && a[1] == 20 + 2 * N);

#pragma acc parallel loop gang private(a)
  for (int r = 0; r < 4; r++)
    {
      a[0] = r;
      a[1] = 0;
#pragma acc loop vector reduction(+ : a)
      for (int i = 0; i < N; i++)
        a[i % 2] += r;
      out[r] = a[0] - a[1];
    }
  CHECK (out[1] == 1 && out[3] == 3);
}

static void
private_parts (int n)
{
  int a[8] = { 0, 1, 2, 3, 4, 5, 6, 7 }, *p = a, out[4];
#pragma acc parallel loop gang private(p[2 : n])
  for (int r = 0; r < 4; r++)
    {
#pragma acc loop vector
      for (int i = 2; i < 2 + n; i++)
        p[i] = r * i;
      out[r] = p[n + 1];
    }
  CHECK (out[3] == 3 * (n + 1) && a[2] == 2);

#pragma acc parallel loop gang num_gangs(4) firstprivate(p[1 : n])
  for (int r = 0; r < 4; r++)
    out[r] = p[1] += p[n] + r;
  CHECK (out[0] == 1 + n && a[1] == 1);
  CHECK (out[3] == 4 + n || acc_get_device_type () == acc_device_host);
}

int
main (void)
{
  small ();
  element (1);
  long_arrays (BINS - 1);
  on_construct ();
  private_parts (5);
  return 0;
}
