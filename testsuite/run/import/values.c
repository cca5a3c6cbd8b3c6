/* Bit-fields, aggregates passed by value, constants that hold addresses, and
   GCC's builtins give the host's results.  */

#include <complex.h>
#include <math.h>
#include <stdint.h>
#include "check.h"

enum
{
  N = 12,
  RESULTS = 24
};

struct bits
{
  unsigned low : 3;
  int middle : 11;
  _Bool flag : 1;
  unsigned long wide : 41;
};

struct __attribute__ ((packed)) unaligned
{
  char tag;
  long number;
};

struct triple
{
  int a[3];
};

static const char *const names[] = { "zero", "one", "two" };
static const struct triple primes = { { 2, 3, 5 } };

/* Recursion keeps these from being inlined.  */

static struct triple
rotate (struct triple t, int times)
{
  int first = t.a[0];

  t.a[0] = t.a[1];
  t.a[1] = t.a[2];
  t.a[2] = first;
  return times ? rotate (t, times - 1) : t;
}

static double complex
turn (double complex z, int times)
{
  return times ? turn (z, times - 1) * I : z;
}

static void
members (long *out, int k)
{
  struct bits b[2] = { { k, -k * 100, k & 1, 0x123456789abUL * k } };
  b[k & 1].middle += 1000;
  b[0].wide <<= 3;
  out[0] = b[0].low + b[0].middle + b[0].flag + b[1].middle;
  out[1] = b[0].wide;

  struct unaligned u[2] = { { 1, k }, { 2, -k } };
  out[2] = u[k & 1].number;

  struct triple t = primes;
  out[3] = rotate (t, k).a[0] + 10 * t.a[0];
  out[4] = names[k % 3][1];

  union
  {
    float real;
    uint32_t word;
  } pun = { k };
  out[5] = pun.word;
}

static void
builtins (long *out, int k)
{
  unsigned x = 0x9e3779b9U * (k + 1);
  int sum;
  __int128 big = (__int128) k << 70 | x;
  double complex z = turn (k + 2 * I, k) / (1 + I);

  out[0] = __builtin_popcount (x) + 100 * __builtin_clz (x >> k | 1);
  out[1] = __builtin_ctzl (4UL << k) + 100 * __builtin_ffs (k);
  out[2] = __builtin_bswap32 (x) + (x << 5 | x >> 27);
  out[3] = __builtin_add_overflow (x, k, &sum) + 2L * sum;
  out[4] = __builtin_mul_overflow (k, 300000000, &sum);
  out[5] = (long) (big * 3 >> 64);
  out[6] = lround (2 * creal (z)) + 1000 * lround (2 * cimag (z));
  out[7] = isnan (sqrt (k - 3.0)) + 2 * !!signbit (3.0F - k)
           + 4 * isfinite (1.0 / k);
  out[8] = (long) __builtin_powi (2, k - 2);
  out[9] = isinf (
      cabs (__builtin_complex ((double) INFINITY, (double) NAN) * (k + I)));

  int lengths[k + 1];
  for (int i = 0; i <= k; i++)
    lengths[i] = i * i;
  out[10] = lengths[k / 2];
}

int
main (void)
{
  static long got[N][RESULTS];
  int total = 0;

#pragma acc parallel loop copy(got, total)
  for (int k = 0; k < N; k++)
    {
      members (got[k], k);
      builtins (got[k] + 6, k);
      __atomic_fetch_sub (&total, k, __ATOMIC_RELAXED);
    }

  CHECK_EQ (total, -N * (N - 1) / 2);
  for (int k = 0; k < N; k++)
    {
      long expected[RESULTS] = { 0 };
      members (expected, k);
      builtins (expected + 6, k);
      for (int i = 0; i < RESULTS; i++)
        CHECK_EQ (got[k][i], expected[i]);
    }
  return 0;
}
