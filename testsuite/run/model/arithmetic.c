/* Integer and floating-point operations give the host's results.  */

#include <limits.h>
#include <stdint.h>
#include "check.h"

enum
{
  N = 12,
  RESULTS = 32
};

static const int64_t values[N] = { 0,         1,
                                   -1,        7,
                                   -13,       255,
                                   INT_MAX,   INT_MIN + 1,
                                   1LL << 32, -(1LL << 53) - 1,
                                   INT64_MAX, 0x123456789abcdef };

#pragma acc routine seq
static void
compute (int64_t *r, int64_t a, int64_t b)
{
  uint64_t x = a, y = b, difference;
  int64_t large;
  int small;

  *r++ = b ? a / b : 0;
  *r++ = b ? a % b : 0;
  *r++ = y ? x / y + x % y : 0;
  *r++ = (int) a / 7 + (int) a % 16;
  *r++ = (int8_t) a * (uint16_t) b;
  *r++ = a >> (y & 63);
  *r++ = x >> (y & 63) | x << (-y & 63);
  *r++ = (uint32_t) x << (y & 31);
  *r++ = (unsigned __int128) x * y >> 64;
  *r++ = (__int128) a * b / 1000003;
  *r++ = (a < b) + 2 * (x < y) + 4 * ((int) a >= (int) b);
  *r++ = a < 0 ? -a : a;
  *r++ = __builtin_popcountll (x) + __builtin_parity (x);
  *r++ = x ? __builtin_clzll (x) * 64 + __builtin_ctzll (x) : -1;
  *r++ = __builtin_ffs (a);
  *r++ = __builtin_bswap64 (x) ^ __builtin_bswap32 (y) ^ __builtin_bswap16 (y);
  *r++ = __builtin_add_overflow (a, b, &small);
  *r++ = small;
  *r++ = __builtin_mul_overflow (a, b, &large);
  *r++ = __builtin_sub_overflow (x, y, &difference);
  *r++ = (int64_t) ((double) a / 3);
  *r++ = (uint64_t) ((float) x / 5);
  *r++ = (int) ((float) (int16_t) a / 0.7F);
  *r++ = (double) a / (double) b > 0;
  *r++ = __builtin_isnan ((double) a / (double) b);
  *r++ = !((float) a / (float) b <= 1);
}

int
main (void)
{
  static int64_t got[N][N][RESULTS];

#pragma acc parallel loop collapse(2) copy(got) copyin(values)
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      compute (got[i][j], values[i], values[j]);

  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      {
        int64_t expected[RESULTS] = { 0 };
        compute (expected, values[i], values[j]);
        for (int k = 0; k < RESULTS; k++)
          if (got[i][j][k] != expected[k])
            {
              printf ("result %d differs for values %d and %d\n", k, i, j);
              return 1;
            }
      }
  return 0;
}
