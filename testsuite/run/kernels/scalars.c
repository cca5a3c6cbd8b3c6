/* What 'kernels' must work out about scalars and small arrays.
   { dg-also-c++ } */

#include "check.h"

enum
{
  H = 37,
  W = 53
};

static int in[H * W], out[H * W];

static void
last_values (int n)
{
  int always = -1, sometimes = -1, never = -1;
#pragma acc kernels
  for (int j = 0; j < H; j++)
    for (int i = 0; i < n; i++)
      {
        always = in[j * W + i];
        if (always == 7)
          sometimes = j * W + i;
        if (always < 0)
          never = 1;
        out[j * W + i] = always;
      }
  int expected = -1;
  for (int p = 0; p < H * W; p++)
    expected = p % W < n && in[p] == 7 ? p : expected;
  CHECK_EQ (always, n ? in[(H - 1) * W + n - 1] : -1);
  CHECK_EQ (sometimes, expected);
  CHECK_EQ (never, -1);
}

static void
reductions (void)
{
  int most = -5, odd = 3;
  double least = 1e9, rest = 0;
#pragma acc kernels
  for (int p = 0; p < H * W; p++)
    {
      double x = in[p] + 2;
      if (in[p] > most)
        most = in[p];
      least = x < least ? x : least;
      if (in[p] % 2)
        odd++;
      rest = rest - x;
    }
  int sum = 0, count = 3;
  for (int p = 0; p < H * W; p++)
    {
      sum += in[p] + 2;
      count += in[p] % 2;
    }
  CHECK_EQ (most, 22);
  CHECK_EQ (least, 2);
  CHECK_EQ (odd, count);
  CHECK_EQ (rest, -sum);
}

static void
from_nan (void)
{
  double kept = __builtin_nan (""), replaced = kept;
#pragma acc kernels
  for (int j = 0; j < H; j++)
    for (int i = 0; i < W; i++)
      {
        double x = in[j * W + i];
        kept = x > kept ? x : kept;
        replaced = replaced > x ? replaced : x;
      }
  CHECK (__builtin_isnan (kept));
  CHECK_EQ (replaced, 22);
}

/* These look like reductions, but each step shows or the order matters.  */

static void
recurrences (void)
{
  int sum = 0, best = -1, where = -1;
  unsigned hash = 1;
  int spare[H * W];
#pragma acc kernels
  {
    for (int p = 0; p < H * W; p++)
      out[p] = sum += in[p];
    for (int p = 0; p < H * W; p++)
      hash = hash * 3 + (unsigned) in[p];
    for (int p = 0; p < H * W; p++)
      if (in[p] > best)
        {
          best = in[p];
          where = p;
        }
    for (int p = 0; p < H * W; p++)
      spare[p] = p;
  }
  unsigned expected = 1;
  for (int p = 0, total = 0; p < H * W; p++)
    {
      CHECK_EQ (out[p], total += in[p]);
      CHECK (p >= where || in[p] < best);
      expected = expected * 3 + (unsigned) in[p];
    }
  CHECK_EQ (hash, expected);
  CHECK_EQ (in[where], 22);
  CHECK_EQ (spare[where], where);
}

static void
counters (int h, int w)
{
  int k = 5;
#pragma acc kernels
  for (int j = 0; j < h; j++)
    for (int i = 0; i < w; i++)
      out[k++] = j * 100 + i;
  CHECK_EQ (k, 5 + (w > 0 ? h * w : 0));
  for (int p = 5; p < k; p++)
    CHECK (out[p] == (p - 5) / w * 100 + (p - 5) % w);
}

static void
temporary_array (void)
{
  int near[4] = { 0, 0, 0, -9 };
#pragma acc kernels
  for (int j = 0; j < H; j++)
    for (int i = 1; i < W - 1; i++)
      {
        for (int q = 0; q < 3; q++)
          near[q] = in[j * W + i + q - 1];
        out[j * W + i] = near[0] * near[1] - near[2];
      }
  for (int p = 0; p < H * W; p++)
    if (p % W && p % W < W - 1)
      CHECK_EQ (out[p], in[p - 1] * in[p] - in[p + 1]);
  CHECK_EQ (near[2], in[H * W - 1]);
  CHECK_EQ (near[3], -9);
}

int
main (void)
{
  for (int p = 0; p < H * W; p++)
    in[p] = p * 7 % 23;
  last_values (W - 3);
  last_values (0);
  reductions ();
  from_nan ();
  recurrences ();
  counters (H - 1, W - 2);
  counters (H - 1, -2);
  temporary_array ();
  return 0;
}
