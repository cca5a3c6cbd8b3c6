/* Every form of atomic update, on every size of operand.  { dg-also-c++ } */

#include "check.h"

enum
{
  N = 100
};

#define ATOMIC(statement) PRAGMA (acc atomic update) statement

/* Neighbouring elements show an update that writes too many bytes.  */
#define ARITHMETIC(type)                                                      \
  do                                                                          \
    {                                                                         \
      type x[8] = { 0, 120, 1, 120, 1, 96, 5, 9 };                            \
      PRAGMA (acc parallel loop gang vector copy (x))                         \
      for (int i = 0; i < N; i++)                                             \
        {                                                                     \
          ATOMIC (x[0]++);                                                    \
          ATOMIC (--x[1]);                                                    \
          ATOMIC (x[2] = (i & 1) + x[2]);                                     \
          ATOMIC (x[3] -= i % 4 == 0);                                        \
          ATOMIC (x[4] *= i % 20 ? 1 : 2);                                    \
          ATOMIC (x[5] = x[5] / (i % 25 ? 1 : 2));                            \
          ATOMIC (x[6] = 12 - x[6]);                                          \
        }                                                                     \
      CHECK (x[0] == 100 && x[1] == 20 && x[2] == 51 && x[3] == 95);          \
      CHECK (x[4] == 32 && x[5] == 6 && x[6] == 5 && x[7] == 9);              \
    }                                                                         \
  while (0)

#define BITWISE(type)                                                         \
  do                                                                          \
    {                                                                         \
      type x[5] = { 127, 0, 1, 1, 64 };                                       \
      PRAGMA (acc parallel loop gang vector copy (x))                         \
      for (int i = 0; i < N; i++)                                             \
        {                                                                     \
          ATOMIC (x[0] &= ~(1 << i % 3));                                     \
          ATOMIC (x[1] = x[1] | 1 << i % 5);                                  \
          ATOMIC (x[2] ^= i == 9 ? 6 : 0);                                    \
          ATOMIC (x[3] <<= i % 20 == 0);                                      \
          ATOMIC (x[4] >>= i % 25 == 0);                                      \
        }                                                                     \
      CHECK (x[0] == 120 && x[1] == 31 && x[2] == 7);                         \
      CHECK (x[3] == 32 && x[4] == 4);                                        \
    }                                                                         \
  while (0)

int
main (void)
{
  ARITHMETIC (signed char);
  ARITHMETIC (unsigned short);
  ARITHMETIC (int);
  ARITHMETIC (unsigned long);
  ARITHMETIC (float);
  ARITHMETIC (double);
  BITWISE (unsigned char);
  BITWISE (short);
  BITWISE (unsigned);
  BITWISE (long);

  /* The operation is done in the wider type.  */
  int rounded = 0;
  float narrow = 0;
#pragma acc parallel loop copy(rounded, narrow)
  for (int i = 0; i < N; i++)
    {
      ATOMIC (rounded += 1.75);
      ATOMIC (narrow += 0.25);
    }
  CHECK (rounded == N && narrow == 25);

  /* A loop with no directive adds in its own order: each 1 is rounded away. */
  float sums[2] = { 0 };
#pragma acc parallel loop
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < N; j++)
      {
        ATOMIC (sums[i] += j ? 1.0f : 0x1p24f);
      }
  CHECK (sums[0] == 0x1p24f && sums[1] == 0x1p24f);
  return 0;
}
