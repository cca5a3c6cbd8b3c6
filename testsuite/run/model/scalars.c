/* Values of every size reach a region, and scalars follow the implicit data
   rules.  { dg-also-c++ } */

#include <stdbool.h>
#include "check.h"

enum colour
{
  RED,
  GREEN = 77
};
struct odd
{
  char tag[3];
};
struct flags
{
  unsigned low : 3;
  int middle : 11;
  unsigned long long high : 40;
};
union pun
{
  float real;
  unsigned bits;
};

static void
by_value (signed char c, unsigned short s, long long l, float f, double d,
          bool b, enum colour e, __int128 wide)
{
  double out[9];

#pragma acc parallel loop copyout(out)
  for (int i = 0; i < 9; i++)
    out[i] = i == 0   ? c
             : i == 1 ? s
             : i == 2 ? l
             : i == 3 ? f
             : i == 4 ? d
             : i == 5 ? b
             : i == 6 ? (int) e
             : i == 7 ? (double) (long) (wide >> 64)
                      : (double) (long) wide;

  CHECK (out[0] == -5 && out[1] == 65000 && out[2] == -0x1p40);
  CHECK (out[3] == 0.5 && out[4] == 1e300 && out[5] == 1 && out[6] == 77);
  CHECK (out[7] == 3 && out[8] == 9);
}

static void
aggregates (void)
{
  struct odd odd[5] = { { { 1, 2, 3 } } };
  struct flags flags = { 5, -300, 1ULL << 39 };
  union pun pun = { 1.0F };

#pragma acc serial
  {
    odd[4] = odd[0];
    odd[4].tag[1]++;
    flags.low += 4;
    flags.middle *= 2;
    flags.high |= 3;
    pun.bits += 1 << 23;
  }

  CHECK (odd[4].tag[0] == 1 && odd[4].tag[1] == 3 && odd[4].tag[2] == 3);
  CHECK (flags.low == 1 && flags.middle == -600);
  CHECK (flags.high == (1ULL << 39 | 3));
  CHECK_EQ (pun.real, 2);
}

static int global = 4;

static void
implicit_rules (void)
{
  int untouched = 1, copied = 1, present = 1, seen = 0;

#pragma acc parallel num_gangs(1) copy(seen)
  {
    untouched += global;
    global = 9;
    seen = untouched + global;
  }
  CHECK (untouched == 1 && global == 4 && seen == 14);

#pragma acc kernels
  copied += global++;
  CHECK (copied == 5 && global == 5);

#pragma acc data copy(present)
#pragma acc parallel num_gangs(1)
  present = 8;
  CHECK_EQ (present, 8);
}

int
main (void)
{
  by_value (-5, 65000, -(1LL << 40), 0.5F, 1e300, true, GREEN,
            (__int128) 3 << 64 | 9);
  aggregates ();
  implicit_rules ();
  return 0;
}
