/* libm's functions agree with the host's, in both precisions.  */

#include <complex.h>
#include <math.h>
#include "check.h"

enum
{
  N = 8,
  MAX_RESULTS = 80
};

/* F (name) gives the function of the precision under test.  */
#define FUNCTIONS(F, X)                                                       \
  X (F (acos) (x));                                                           \
  X (F (asin) (x));                                                           \
  X (F (atan) (y));                                                           \
  X (F (atan2) (x, y));                                                       \
  X (F (cos) (y));                                                            \
  X (F (sin) (y));                                                            \
  X (F (tan) (x));                                                            \
  X (F (acosh) (x + 1));                                                      \
  X (F (asinh) (y));                                                          \
  X (F (atanh) (x));                                                          \
  X (F (cosh) (y));                                                           \
  X (F (sinh) (y));                                                           \
  X (F (tanh) (y));                                                           \
  X (F (exp) (y));                                                            \
  X (F (exp2) (y));                                                           \
  X (F (expm1) (x));                                                          \
  X (F (log) (x));                                                            \
  X (F (log10) (x));                                                          \
  X (F (log1p) (x));                                                          \
  X (F (log2) (x));                                                           \
  X (F (logb) (y));                                                           \
  X (F (ilogb) (y));                                                          \
  X (F (ldexp) (x, 3));                                                       \
  X (F (scalbn) (x, -2));                                                     \
  X (F (frexp) (y, &whole));                                                  \
  X (whole);                                                                  \
  X (F (modf) (y, &part));                                                    \
  X (part);                                                                   \
  X (F (cbrt) (y));                                                           \
  X (F (fabs) (y));                                                           \
  X (F (hypot) (x, y));                                                       \
  X (F (pow) (x, y));                                                         \
  X (F (sqrt) (x));                                                           \
  X (F (erf) (x));                                                            \
  X (F (erfc) (x));                                                           \
  X (F (lgamma) (x));                                                         \
  X (F (tgamma) (x));                                                         \
  X (F (ceil) (y));                                                           \
  X (F (floor) (y));                                                          \
  X (F (nearbyint) (y));                                                      \
  X (F (rint) (y));                                                           \
  X (F (lrint) (y));                                                          \
  X (F (llrint) (y));                                                         \
  X (F (round) (y));                                                          \
  X (F (lround) (y));                                                         \
  X (F (llround) (y));                                                        \
  X (F (trunc) (y));                                                          \
  X (F (fmod) (y, x));                                                        \
  X (F (remainder) (y, x));                                                   \
  X (F (remquo) (y, x, &whole));                                              \
  X (F (copysign) (x, y));                                                    \
  X (F (nextafter) (x, y));                                                   \
  X (F (fdim) (y, x));                                                        \
  X (F (fmax) (x, y));                                                        \
  X (F (fmin) (x, y));                                                        \
  X (F (fma) (x, y, x));                                                      \
  X (!!signbit (y));                                                          \
  X (!!isfinite (y));                                                         \
  X (fpclassify (y) == FP_NORMAL);                                            \
  X (F (cabs) (x + y * I));                                                   \
  X (F (carg) (x + y * I));                                                   \
  X (F (cimag) (F (cexp) (x + y * I)));                                       \
  X (F (creal) (F (csqrt) (x + y * I)));                                      \
  X (F (cimag) (F (clog) (x + y * I)));                                       \
  X (F (creal) (F (cpow) (x + y * I, x)));                                    \
  X (F (creal) (F (csin) (x + y * I)));                                       \
  X (F (cimag) ((x + y * I) / (y - x * x * I)));                              \
  X (F (creal) ((x + y * I) * (y - x * I)))

#define DOUBLE(name) name
#define FLOAT(name) name##f
#define STORE(call) *out++ = (call)
#define NAME(call) *name++ = #call

static void
in_double (double *out, double x, double y)
{
  int whole;
  double part;
  FUNCTIONS (DOUBLE, STORE);
}

static void
in_float (double *out, float x, float y)
{
  int whole;
  float part;
  FUNCTIONS (FLOAT, STORE);
}

static void
compare (const double *got, const double *expected, double tolerance)
{
  const char *names[MAX_RESULTS], **name = names;

  FUNCTIONS (DOUBLE, NAME);
  for (int k = 0; k < name - names; k++)
    if (!(fabs (got[k] - expected[k]) <= tolerance * fabs (expected[k])))
      check_equal (got[k], expected[k], names[k], __FILE__, __LINE__);
}

int
main (void)
{
  double doubles[N][MAX_RESULTS], floats[N][MAX_RESULTS],
      expected[MAX_RESULTS];

#pragma acc parallel loop copyout(doubles, floats)
  for (int i = 0; i < N; i++)
    {
      in_double (doubles[i], (2 * i + 1) / 16.0, i * 1.25 - 4.5);
      in_float (floats[i], (2 * i + 1) / 16.0, i * 1.25 - 4.5);
    }

  for (int i = 0; i < N; i++)
    {
      in_double (expected, (2 * i + 1) / 16.0, i * 1.25 - 4.5);
      compare (doubles[i], expected, 1e-13);
      in_float (expected, (2 * i + 1) / 16.0, i * 1.25 - 4.5);
      compare (floats[i], expected, 2e-5);
    }
  return 0;
}
