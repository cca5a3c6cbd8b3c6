/* Macros that test all the reduction operators of a type in one loop.  */

#include "check.h"

enum
{
  N = 203
};

/* In the order of the lists of results below.  */
static const char *const operators[]
    = { "+", "*", "min", "max", "&&", "||", "&", "|", "^" };

/* The starting values are not the identities, and must take part.  */
#define ARITHMETIC_START(type)                                                \
  type sum = 3, product = 3, low = 50, high = -50, all = 1, any = 0

#define ARITHMETIC_STEP(type)                                                 \
  sum += (type) (i % 7 - 3);                                                  \
  product *= (type) (i % 50 == 1 ? 2 : 1);                                    \
  low = (type) (i % 90 + 5) < low ? (type) (i % 90 + 5) : low;                \
  high = (type) (-3 - i % 40) > high ? (type) (-3 - i % 40) : high;           \
  all = all && i != N - 2;                                                    \
  any = any || i == 131

#define ARITHMETIC_CLAUSES                                                    \
  reduction (+ : sum) reduction (* : product) reduction (min : low)           \
      reduction (max : high) reduction (&& : all) reduction (|| : any)

#define ARITHMETIC_RESULTS sum, product, low, high, all, any

#define INTEGER_START(type)                                                   \
  ARITHMETIC_START (type);                                                    \
  type common = (type) ~2, either = 1, parity = 5

#define INTEGER_STEP(type)                                                    \
  ARITHMETIC_STEP (type);                                                     \
  common &= (type) ~(i == 77 ? 16 : 0);                                       \
  either |= (type) (1ULL << (i % 20 * 3));                                    \
  parity ^= (type) (i * 0x9e3779b97f4a7c15)

#define INTEGER_CLAUSES                                                       \
  ARITHMETIC_CLAUSES reduction (& : common) reduction (| : either)            \
      reduction (^ : parity)

#define INTEGER_RESULTS ARITHMETIC_RESULTS, common, either, parity

/* Define a function that compares the reductions of KIND with a plain loop. */
#define DEFINE(name, type, kind, levels)                                      \
  static void name (void)                                                     \
  {                                                                           \
    type expected[9];                                                         \
    {                                                                         \
      kind##_START (type);                                                    \
      for (int i = 0; i < N; i++)                                             \
        {                                                                     \
          kind##_STEP (type);                                                 \
        }                                                                     \
      type results[9] = { kind##_RESULTS };                                   \
      for (int k = 0; k < 9; k++)                                             \
        expected[k] = results[k];                                             \
    }                                                                         \
    kind##_START (type);                                                      \
    PRAGMA (acc parallel loop levels kind##_CLAUSES)                          \
    for (int i = 0; i < N; i++)                                               \
      {                                                                       \
        kind##_STEP (type);                                                   \
      }                                                                       \
    type results[9] = { kind##_RESULTS };                                     \
    for (int k = 0; k < 9; k++)                                               \
      check_equal (results[k], expected[k], #name, operators[k], 0);          \
  }

#define DEFINE_LEVELS(name, type, kind)                                       \
  DEFINE (name##_default, type, kind, )                                       \
  DEFINE (name##_gang, type, kind, gang num_gangs (5))                        \
  DEFINE (name##_worker, type, kind, worker num_gangs (1) num_workers (3))    \
  DEFINE (name##_vector, type, kind, vector num_gangs (1) vector_length (64)) \
  static void name (void)                                                     \
  {                                                                           \
    name##_default ();                                                        \
    name##_gang ();                                                           \
    name##_worker ();                                                         \
    name##_vector ();                                                         \
  }
