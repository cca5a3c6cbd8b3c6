/* Private and firstprivate arrays at each level, small and large.  */

#include "check.h"

enum
{
  ROWS = 9,
  N = 50,
  LARGE = 20000
};

static void
check_reversed (int out[ROWS][N], int line)
{
  for (int r = 0; r < ROWS; r++)
    for (int i = 0; i < N; i++)
      {
        check_equal (out[r][i], r * 100 + N - 1 - i, "out[r][i]", __FILE__,
                     line);
        out[r][i] = -1;
      }
}

#define REVERSE(outer, inner)                                                 \
  PRAGMA (acc parallel loop outer private (row) copyout (out))                \
  for (int r = 0; r < ROWS; r++)                                              \
    {                                                                         \
      PRAGMA (acc loop inner)                                                 \
      for (int i = 0; i < N; i++)                                             \
        row[i] = r * 100 + i;                                                 \
      PRAGMA (acc loop inner)                                                 \
      for (int i = 0; i < N; i++)                                             \
        out[r][i] = row[N - 1 - i];                                           \
    }                                                                         \
  check_reversed (out, __LINE__)

static void
each_level (void)
{
  int row[N] = { 77 }, out[ROWS][N];

  REVERSE (gang num_gangs (2), worker vector);
  REVERSE (gang worker num_workers (4), vector);
  REVERSE (gang vector, seq);
  REVERSE (, );
  CHECK_EQ (row[0], 77);
}

/* More than a block's shared memory holds.  */

static void
large (void)
{
  int out[ROWS][N];

#pragma acc parallel loop gang copyout(out)
  for (int r = 0; r < ROWS; r++)
    {
      double row[LARGE];
#pragma acc loop vector
      for (int i = 0; i < N; i++)
        row[i * (LARGE / N)] = r * 100 + i;
#pragma acc loop vector
      for (int i = 0; i < N; i++)
        out[r][i] = (int) row[(N - 1 - i) * (LARGE / N)];
    }
  check_reversed (out, __LINE__);
}

static void
first_private (void)
{
  int row[N], out[ROWS][N];

  for (int i = 0; i < N; i++)
    row[i] = i - 5;

#pragma acc parallel num_gangs(3) firstprivate(row) copyout(out)
  {
#pragma acc loop vector
    for (int i = 0; i < N; i++)
      row[i] += 5;
#pragma acc loop gang
    for (int r = 0; r < ROWS; r++)
#pragma acc loop vector
      for (int i = 0; i < N; i++)
        out[r][i] = r * 100 + row[N - 1 - i];
  }
  check_reversed (out, __LINE__);
  CHECK_EQ (row[1], -4);
}

static void
initialised_locals (void)
{
  int out[N];

#pragma acc parallel loop copyout(out)
  for (int i = 0; i < N; i++)
    {
      const int primes[] = { 2, 3, 5, 7, 11 };
      int counts[40] = { 0 };
      counts[i % 40] += primes[i % 5];
      out[i] = counts[i % 40] + counts[(i + 1) % 40] + "abc"[i % 3];
    }

  for (int i = 0; i < N; i++)
    CHECK_EQ (out[i], "\2\3\5\7\13"[i % 5] + 'a' + i % 3);
}

int
main (void)
{
  each_level ();
  large ();
  first_private ();
  initialised_locals ();
  return 0;
}
