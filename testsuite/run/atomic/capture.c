/* Atomic captures hand each value to exactly one iteration.
   { dg-also-c++ } */

#include "check.h"

enum
{
  N = 120
};

/* The loop must capture each of FIRST to FIRST + N - 1 once.  */
#define TICKETS(type, start, first, ...)                                      \
  do                                                                          \
    {                                                                         \
      type x = start;                                                         \
      int taken[N] = { 0 };                                                   \
      PRAGMA (acc parallel loop copy (x, taken))                              \
      for (int i = 0; i < N; i++)                                             \
        {                                                                     \
          type v;                                                             \
          PRAGMA (acc atomic capture)                                         \
          __VA_ARGS__;                                                        \
          taken[(int) v - first]++;                                           \
        }                                                                     \
      for (int i = 0; i < N; i++)                                             \
        CHECK_EQ (taken[i], 1);                                               \
    }                                                                         \
  while (0)

static void
exchange (void)
{
  double slot = -1, sum = 0;

#pragma acc parallel loop copy(slot) reduction(+ : sum)
  for (int i = 0; i < N; i++)
    {
      double old;
#pragma acc atomic capture
      {
        old = slot;
        slot = i;
      }
      sum += old;
    }
  CHECK_EQ (2 * (sum + slot + 1), N * (N - 1));
}

static void
read_and_write (void)
{
  long shared = 0;
  int torn = 0;

#pragma acc parallel loop copy(shared) reduction(+ : torn)
  for (int i = 1; i <= N; i++)
    {
      long seen;
#pragma acc atomic write
      shared = i * 0x100000001;
#pragma acc atomic read
      seen = shared;
      torn += seen == 0 || seen >> 32 != (int) seen;
    }
  CHECK (torn == 0 && shared != 0);
}

static void
histogram (void)
{
  struct
  {
    char pad;
    int bins[7];
  } h = { 0, { 0 } };

#pragma acc parallel loop copy(h)
  for (int i = 0; i < 7000; i++)
    {
#pragma acc atomic
      h.bins[i * 3 % 7]++;
    }
  for (int b = 0; b < 7; b++)
    CHECK_EQ (h.bins[b], 1000);
}

int
main (void)
{
  TICKETS (int, 0, 0, v = x++);
  TICKETS (unsigned char, 0, 1, v = ++x);
  TICKETS (short, N, 1, v = x--);
  TICKETS (long, N, 0, v = x -= 1);
  TICKETS (float, 0, 1, v = x = 1 + x);
  TICKETS (double, 0, 0, {
    v = x;
    x += 1;
  });
  TICKETS (unsigned, 0, 1, {
    x = x + 1;
    v = x;
  });
  exchange ();
  read_and_write ();
  histogram ();
  return 0;
}
