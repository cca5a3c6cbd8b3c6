/* Loops of every direction, step and index type, with bounds known only at run
   time, visit what the sequential loop visits.  { dg-also-c++ } */

#include <limits.h>
#include "check.h"

/* Run the loop on the device and on the host, and compare a count and a sum
   of the indices.  */
#define DEFINE(name, type, test, advance)                                     \
  __attribute__ ((noipa)) static void name (type from, type to, int step)     \
  {                                                                           \
    unsigned long sum = 0, expected_sum = 0;                                  \
    int count = 0, expected_count = 0;                                        \
    PRAGMA (acc parallel loop reduction (+ : sum, count))                     \
    for (type i = from; test; advance)                                        \
      {                                                                       \
        sum += (unsigned long) i * 3;                                         \
        count++;                                                              \
      }                                                                       \
    for (type i = from; test; advance)                                        \
      {                                                                       \
        expected_sum += (unsigned long) i * 3;                                \
        expected_count++;                                                     \
      }                                                                       \
    check_equal (count, expected_count, #name, __FILE__, __LINE__);           \
    check_equal (sum, expected_sum, #name, __FILE__, __LINE__);               \
  }

DEFINE (int_up, int, i < to, i += step)
DEFINE (int_up_to, int, i <= to, i = step + i)
DEFINE (int_down, int, i > to, i -= step)
DEFINE (int_down_to, int, to <= i, i += step)
DEFINE (unsigned_up, unsigned, i < to, i += step)
DEFINE (unsigned_down, unsigned, i > to, i--)
DEFINE (size_down, size_t, i >= to, i -= step)
DEFINE (long_up, long, i <= to, i += step)
DEFINE (short_down, short, i >= to, i -= 3)
DEFINE (byte_up, unsigned char, i < to, ++i)
DEFINE (char_up, signed char, i < to, i += step)

static void
pointer_index (void)
{
  short a[100] = { 0 };

#pragma acc parallel loop copy(a)
  for (short *p = a + 1; p < a + 98; p += 3)
    *p = p - a;
#pragma acc parallel loop copy(a)
  for (short *p = a + 99; p > a + 89; p--)
    *p += 1000;

  for (int i = 0; i < 100; i++)
    CHECK_EQ (a[i], (i % 3 == 1 ? i : 0) + (i >= 90 ? 1000 : 0));
}

int
main (void)
{
  static const int lengths[] = { -4, 0, 1, 31, 33, 257, 1030 };

  for (int k = 0; k < 7; k++)
    for (int step = 1; step < 8; step += 6)
      {
        int n = lengths[k];
        int_up (-9, n - 9, step);
        int_up_to (5, n + 5, step);
        int_down (n, 0, step);
        int_down_to (n - 20, -20, -step);
        unsigned_up (UINT_MAX - 2000, UINT_MAX - 2000 + n, step);
        unsigned_down (INT_MAX + 9U + n, INT_MAX + 9U, step);
        size_down (n + 10, 10, step);
        long_up (1L << 40, (1L << 40) + n, step);
        short_down (n, -7, step);
      }

  size_down (2, -4, 1);
  int_up (INT_MAX - 70, INT_MAX, 1);
  int_up (INT_MIN, INT_MAX - (1 << 26), 1 << 25);
  int_down (INT_MIN + 70, INT_MIN, 1);
  unsigned_up (0, UINT_MAX - (1U << 27), 1 << 26);
  long_up (LONG_MAX - 100, LONG_MAX - 1, 1);
  byte_up (0, 255, 1);
  byte_up (200, 100, 1);
  char_up (-128, 120, 5);
  pointer_index ();
  return 0;
}
