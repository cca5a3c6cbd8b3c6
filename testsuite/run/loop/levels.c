/* Each iteration runs once, under every way to spread the levels over one, two
   and three loops.  */

#include "check.h"

enum
{
  A = 5,
  B = 6,
  C = 37
};
static int hits[A][B][C], rounds;

static void
check_hits (const char *clauses)
{
  rounds++;
  for (int i = 0; i < A * B * C; i++)
    check_equal (((int *) hits)[i], rounds, clauses, __FILE__, __LINE__);
}

/* Without a gang loop, each gang would run the whole nest.  */
#define NEST(size, outer, middle, inner)                                      \
  PRAGMA (acc parallel loop outer size copy (hits))                           \
  for (int a = 0; a < A; a++)                                                 \
    {                                                                         \
      PRAGMA (acc loop middle)                                                \
      for (int b = 0; b < B; b++)                                             \
        {                                                                     \
          PRAGMA (acc loop inner)                                             \
          for (int c = 0; c < C; c++)                                         \
            hits[a][b][c]++;                                                  \
        }                                                                     \
    }                                                                         \
  check_hits (#outer "/" #middle "/" #inner)

int
main (void)
{
  NEST (, , , );
  NEST (, gang, worker, vector);
  NEST (, gang, seq, seq);
  NEST (, gang, , );
  NEST (, gang, vector, seq);
  NEST (, gang, seq, worker);
  NEST (, gang, seq, worker vector);
  NEST (, gang worker, seq, vector);
  NEST (, gang vector, seq, seq);
  NEST (, gang worker vector, seq, seq);
  NEST (num_gangs (4), seq, gang (static : 1), vector);
  NEST (, , , vector);
  NEST (, independent, seq, independent);
  NEST (, gang, auto, auto);
  NEST (num_gangs (1), worker, seq, vector);
  NEST (num_gangs (1), seq, worker, seq);
  NEST (num_gangs (1), seq, seq, vector);
  NEST (num_gangs (1), worker vector, seq, seq);
  NEST (num_gangs (1), seq, seq, seq);
  return 0;
}
