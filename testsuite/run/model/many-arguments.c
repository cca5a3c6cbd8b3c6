/* A kernel may need more arguments than the 512 that a GPU takes.  */

#include "check.h"

/* clang-format off */
#define FIVE(f, p) f (p##0) f (p##1) f (p##2) f (p##3) f (p##4)
#define FIVE_2(f, p) FIVE (f, p##0) FIVE (f, p##1) FIVE (f, p##2) \
  FIVE (f, p##3) FIVE (f, p##4)
#define FIVE_3(f, p) FIVE_2 (f, p##0) FIVE_2 (f, p##1) FIVE_2 (f, p##2) \
  FIVE_2 (f, p##3) FIVE_2 (f, p##4)
#define ALL(f) FIVE_3 (f, 1) FIVE_3 (f, 2) FIVE_3 (f, 3) FIVE_3 (f, 4) \
  FIVE_2 (f, 50)
/* clang-format on */

#define DECLARE(n) unsigned x##n = seed++;
#define MIX(n) hash = (hash ^ x##n) * 31;

static volatile unsigned seed;

int
main (void)
{
  unsigned got[2][3];
  ALL (DECLARE)
  for (int round = 0; round < 2; round++)
    {
      x5044 += round;
#pragma acc parallel loop copyout(got[round : 1][0 : 3]) async(round)
      for (unsigned i = 0; i < 3; i++)
        {
          unsigned hash = i;
          ALL (MIX)
          got[round][i] = hash;
        }
#pragma acc wait

      unsigned hash = 2;
      ALL (MIX)
      CHECK_EQ (got[round][2], hash);
    }
  return 0;
}
