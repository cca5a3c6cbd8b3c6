/* Partitioned loops inside every kind of control flow.  Each function runs on
   the device and, through a false 'if' clause, in order on the host.  */

#include <string.h>
#include "check.h"

enum
{
  ROWS = 11,
  COLUMNS = 70
};
typedef unsigned table[ROWS][COLUMNS];

static void
branches (table a, int offload)
{
#pragma acc parallel loop gang worker num_workers(4)                          \
    copy(a[0 : ROWS]) if (offload)
  for (int r = 0; r < ROWS; r++)
    {
      if (a[r][0] % 4 == 0)
        continue;
      if (a[r][1] & 1)
        {
#pragma acc loop vector
          for (int c = 0; c < COLUMNS; c++)
            a[r][c] += c;
        }
      else
        {
          a[r][2] = 5;
#pragma acc loop vector
          for (int c = 3; c < 3 + 6 * r; c++)
            a[r][c] *= a[r][2];
        }
      a[r][0] += a[r][COLUMNS - 1];
    }
}

static void
switches (table a, int offload)
{
#pragma acc parallel loop gang num_workers(2) copy(a[0 : ROWS]) if (offload)
  for (int r = 0; r < ROWS; r++)
    switch (r % 5)
      {
      case 0:
#pragma acc loop vector
        for (int c = 0; c < COLUMNS; c++)
          a[r][c] ^= 0x55;
        /* Fall through.  */
      case 1:
#pragma acc loop worker
        for (int c = 0; c < COLUMNS; c++)
          a[r][c] += 3;
        break;
      case 3:
        a[r][7] = 0;
        break;
      default:
#pragma acc loop worker vector
        for (int c = 0; c < COLUMNS; c++)
          switch (a[r][c] % 3)
            {
            case 0:
              continue;
            case 1:
              a[r][c] = 1;
              break;
            default:
              a[r][c] *= 2;
            }
      }
}

/* Each row takes its own number of rounds.  */

static void
converge (table a, int offload)
{
#pragma acc parallel loop gang worker num_workers(3) vector_length(64)        \
    copy(a[0 : ROWS]) if (offload)
  for (int r = 0; r < ROWS; r++)
    {
      unsigned rounds = 0;
      for (;;)
        {
          unsigned sum = 0;
#pragma acc loop vector reduction(+ : sum)
          for (int c = 0; c < COLUMNS; c++)
            sum += a[r][c] >>= 1;
          if (sum < 40U * r + 1)
            break;
          rounds++;
        }
      a[r][0] = rounds;
    }
}

/* The loop made of gotos has two entries.  */

static void
jumps (table a, int offload)
{
#pragma acc parallel loop gang copy(a[0 : ROWS]) if (offload)
  for (int r = 0; r < ROWS; r++)
    {
      int left = r % 4;
      if (r & 1)
        goto middle;
    top:
#pragma acc loop vector
      for (int c = 0; c < COLUMNS; c++)
        a[r][c] += left;
    middle:
      a[r][1] += a[r][2];
      if (a[r][1] % 7 == 0)
        goto done;
      if (left-- > 0)
        goto top;
      a[r][3] = 1;
    done:;
    }
}

static void
divergent_lanes (table a, int offload)
{
#pragma acc parallel loop collapse(2) copy(a[0 : ROWS]) if (offload)
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      {
        unsigned x = a[r][c] + 1, steps = 0;
        while (x != 1)
          {
            do
              {
                x = x & 1 ? 3 * x + 1 : x / 2;
                if (++steps > 60)
                  goto enough;
              }
            while (x > 1000);
          }
      enough:
        a[r][c] = steps;
      }
}

static void
compare (void (*function) (table, int), const char *name)
{
  table got, expected;

  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      got[r][c] = expected[r][c] = (r * 37 + c * 101) % 503;
  function (got, 1);
  function (expected, 0);
  check_true (memcmp (got, expected, sizeof got) == 0, name, __FILE__,
              __LINE__);
}

int
main (void)
{
  compare (branches, "branches");
  compare (switches, "switches");
  compare (converge, "converge");
  compare (jumps, "jumps");
  compare (divergent_lanes, "divergent_lanes");
  return 0;
}
