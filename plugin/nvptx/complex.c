/* The helpers of <complex.h>, as formulas over the real functions.  The
   inverse functions follow Kahan's "Branch cuts for complex elementary
   functions", which gets the signs of zeros right.  */

#include "nvptx/library.h"

#include <math.h>
#include <string.h>

struct complex
{
  ir_value re, im;
};

/* The helper that is being made.  */
static struct
{
  struct ir_module module;
  struct ir_builder code;
  enum ir_type type;
} making;

#define ADD(a, b) ir_binary (IR_ADD, a, b)
#define SUB(a, b) ir_binary (IR_SUB, a, b)
#define MUL(a, b) ir_binary (IR_MUL, a, b)
#define DIV(a, b) ir_binary (IR_DIV, a, b)
#define LESS(a, b) ir_binary (IR_LT, a, b)
#define BOTH(a, b) ir_binary (IR_AND, a, b)
#define EITHER(a, b) ir_binary (IR_OR, a, b)
#define NEG(a) ir_unary (IR_NEG, a)
#define ABS(a) ir_unary (IR_ABS, a)
#define NUMBER(x) ir_real (making.type, x)
#define IS(a, x) ir_binary (IR_EQ, a, NUMBER (x))
#define IS_NAN(a) ir_binary (IR_NE, a, a)
#define IS_INFINITE(a) IS (ABS (a), INFINITY)
#define COMPLEX(re, im) ((struct complex) { re, im })

/* The real function NAME of A and, unless it is null, B.  */

static ir_value
call (const char *name, ir_value a, ir_value b)
{
  struct ir_func *f = ir_new_func (
      &making.module, IR_LIBRARY,
      ir_format ("%s%s", name, a->type == IR_F32 ? "f" : ""), a->type);
  return ir_call (&making.code, f, b ? 2 : 1, (ir_value[]) { a, b });
}

#define OF(name, a) call (name, a, NULL)

static struct complex
choose (ir_value condition, struct complex a, struct complex b)
{
  return COMPLEX (ir_select (condition, a.re, b.re),
                  ir_select (condition, a.im, b.im));
}

static struct complex
scaled (ir_value factor, struct complex z)
{
  return COMPLEX (MUL (factor, z.re), MUL (factor, z.im));
}

static struct complex
conjugate (struct complex z)
{
  return COMPLEX (z.re, NEG (z.im));
}

static struct complex
times (struct complex a, struct complex b)
{
  return COMPLEX (SUB (MUL (a.re, b.re), MUL (a.im, b.im)),
                  ADD (MUL (a.re, b.im), MUL (a.im, b.re)));
}

static struct complex
times_i (struct complex z)
{
  return COMPLEX (NEG (z.im), z.re);
}

static struct complex
over_i (struct complex z)
{
  return COMPLEX (z.im, NEG (z.re));
}

static ir_value
is_infinite (struct complex z)
{
  return EITHER (IS_INFINITE (z.re), IS_INFINITE (z.im));
}

/* Products and quotients.  Where the plain formula gives only NaNs, C's Annex
   G wants an infinite operand to count as a direction.  */

static ir_value
direction_part (ir_value infinite, ir_value x)
{
  ir_value unit = ir_select (IS_INFINITE (x), NUMBER (1), NUMBER (0));
  return ir_select (EITHER (infinite, IS_NAN (x)), call ("copysign", unit, x),
                    x);
}

static struct complex
direction (struct complex z)
{
  return COMPLEX (direction_part (is_infinite (z), z.re),
                  direction_part (is_infinite (z), z.im));
}

static ir_value
is_lost (struct complex z)
{
  return BOTH (IS_NAN (z.re), IS_NAN (z.im));
}

static struct complex
product (struct complex a, struct complex b)
{
  struct complex z = times (a, b);
  return choose (
      BOTH (is_lost (z), EITHER (is_infinite (a), is_infinite (b))),
      scaled (NUMBER (INFINITY), times (direction (a), direction (b))), z);
}

/* Smith's method, which squares nothing and so does not overflow early.  */

static struct complex
plain_quotient (struct complex a, struct complex b)
{
  ir_value steep = LESS (ABS (b.re), ABS (b.im));
  a = choose (steep, over_i (a), a);
  b = choose (steep, over_i (b), b);
  ir_value slope = DIV (b.im, b.re);
  ir_value divisor = ADD (b.re, MUL (b.im, slope));
  return COMPLEX (DIV (ADD (a.re, MUL (a.im, slope)), divisor),
                  DIV (SUB (a.im, MUL (a.re, slope)), divisor));
}

static struct complex
converted (struct complex z, enum ir_type type)
{
  if (z.re->type == type)
    return z;
  return COMPLEX (ir_convert (IR_FLOAT_RESIZE, type, z.re),
                  ir_convert (IR_FLOAT_RESIZE, type, z.im));
}

static struct complex
quotient (struct complex a, struct complex b)
{
  struct complex z = converted (
      plain_quotient (converted (a, IR_F64), converted (b, IR_F64)),
      making.type);
  struct complex way = times (direction (a), conjugate (direction (b)));
  ir_value any_nan = EITHER (is_lost (a), is_lost (b));
  struct complex special
      = choose (BOTH (IS (b.re, 0), IS (b.im, 0)),
                scaled (call ("copysign", NUMBER (INFINITY), b.re), a),
                choose (ir_binary (IR_NE, is_infinite (a), is_infinite (b)),
                        scaled (ir_select (is_infinite (a), NUMBER (INFINITY),
                                           NUMBER (0)),
                                way),
                        z));
  return choose (BOTH (is_lost (z), ir_unary (IR_NOT, any_nan)), special, z);
}

/* Exponentials and roots.  */

/* X * Y, but a zero Y wins over an infinite X.  */

static ir_value
times_or_zero (ir_value x, ir_value y)
{
  return MUL (ir_select (IS (y, 0), call ("copysign", NUMBER (1), x), x), y);
}

static struct complex
exponential (struct complex z)
{
  ir_value size = OF ("exp", z.re);
  ir_value re = MUL (size, OF ("cos", z.im));
  return COMPLEX (re, times_or_zero (size, OF ("sin", z.im)));
}

static struct complex
logarithm (struct complex z)
{
  ir_value big = ir_binary (IR_MAX, ABS (z.re), ABS (z.im));
  ir_value small = ir_binary (IR_MIN, ABS (z.re), ABS (z.im));
  ir_value size = call ("hypot", z.re, z.im);

  /* Near the unit circle, SIZE has lost the digits that matter.  */
  ir_value excess = ADD (MUL (SUB (big, NUMBER (1)), ADD (big, NUMBER (1))),
                         MUL (small, small));
  ir_value near = MUL (OF ("log1p", excess), NUMBER (0.5));
  ir_value far = OF ("log", size);
  ir_value is_near
      = BOTH (LESS (NUMBER (0.75), size), LESS (size, NUMBER (2)));
  return COMPLEX (ir_select (is_near, near, far), call ("atan2", z.im, z.re));
}

static struct complex
power (struct complex z, struct complex w)
{
  return choose (BOTH (IS (w.re, 0), IS (w.im, 0)),
                 COMPLEX (NUMBER (1), NUMBER (0)),
                 choose (BOTH (BOTH (IS (z.re, 0), IS (z.im, 0)),
                               LESS (NUMBER (0), w.re)),
                         COMPLEX (NUMBER (0), NUMBER (0)),
                         exponential (times (w, logarithm (z)))));
}

static struct complex
root (struct complex z)
{
  /* Scale by a square, to keep the sum from overflow and underflow.  */
  ir_value large = LESS (NUMBER (1), ADD (ABS (z.re), ABS (z.im)));
  struct complex s
      = scaled (ir_select (large, NUMBER (0x1p-2), NUMBER (0x1p60)), z);
  ir_value mean
      = MUL (ADD (ABS (s.re), call ("hypot", s.re, s.im)), NUMBER (0.5));
  ir_value major = MUL (ir_unary (IR_SQRT, mean),
                        ir_select (large, NUMBER (2), NUMBER (0x1p-30)));
  ir_value minor
      = ir_select (IS (major, 0), major,
                   ir_select (IS_INFINITE (z.im), ABS (z.im),
                              DIV (ABS (z.im), ADD (major, major))));
  struct complex r = choose (LESS (z.re, NUMBER (0)), COMPLEX (minor, major),
                             COMPLEX (major, minor));
  return COMPLEX (r.re, call ("copysign", r.im, z.im));
}

/* Hyperbolic functions.  The circular ones are these turned by I.  */

static struct complex
hyperbolic (struct complex z, const char *along, const char *across)
{
  ir_value first = OF (along, z.re);
  ir_value second = OF (across, z.re);
  ir_value re = times_or_zero (OF ("cos", z.im), first);
  return COMPLEX (re, times_or_zero (second, OF ("sin", z.im)));
}

static struct complex
hyperbolic_sine (struct complex z)
{
  return hyperbolic (z, "sinh", "cosh");
}

static struct complex
hyperbolic_cosine (struct complex z)
{
  return hyperbolic (z, "cosh", "sinh");
}

static struct complex
hyperbolic_tangent (struct complex z)
{
  ir_value t = OF ("tan", z.im);
  ir_value s = OF ("sinh", z.re);
  ir_value c = OF ("cosh", z.re);
  ir_value secant2 = ADD (NUMBER (1), MUL (t, t));
  ir_value divisor = ADD (NUMBER (1), MUL (secant2, MUL (s, s)));
  ir_value re = ir_select (IS_INFINITE (MUL (divisor, NUMBER (4))),
                           call ("copysign", NUMBER (1), z.re),
                           DIV (MUL (secant2, MUL (c, s)), divisor));
  return COMPLEX (re, DIV (t, divisor));
}

static struct complex
inverse_hyperbolic_tangent (struct complex z)
{
  ir_value x = ABS (z.re), below = SUB (NUMBER (1), x);
  ir_value y2 = MUL (z.im, z.im);
  ir_value re
      = OF ("log1p", MUL (NUMBER (4), DIV (x, ADD (MUL (below, below), y2))));
  ir_value im = call ("atan2", ADD (z.im, z.im),
                      SUB (MUL (below, ADD (NUMBER (1), x)), y2));
  return COMPLEX (call ("copysign", MUL (re, NUMBER (0.25)), z.re),
                  MUL (im, NUMBER (0.5)));
}

static struct complex
inverse_cosine (struct complex z)
{
  struct complex a = root (COMPLEX (SUB (NUMBER (1), z.re), NEG (z.im)));
  struct complex b = root (COMPLEX (ADD (NUMBER (1), z.re), z.im));
  ir_value re = MUL (NUMBER (2), call ("atan2", a.re, b.re));
  return COMPLEX (re, OF ("asinh", times (conjugate (b), a).im));
}

static struct complex
inverse_hyperbolic_cosine (struct complex z)
{
  struct complex w = inverse_cosine (z);
  return COMPLEX (ABS (w.im), call ("copysign", w.re, z.im));
}

static struct complex
inverse_sine (struct complex z)
{
  struct complex a = root (COMPLEX (SUB (NUMBER (1), z.re), NEG (z.im)));
  struct complex b = root (COMPLEX (ADD (NUMBER (1), z.re), z.im));
  ir_value re = call ("atan2", z.re, times (a, b).re);
  return COMPLEX (re, OF ("asinh", times (conjugate (a), b).im));
}

static struct complex
cosine (struct complex z)
{
  return hyperbolic_cosine (times_i (z));
}

static struct complex
projection (struct complex z)
{
  return choose (
      is_infinite (z),
      COMPLEX (NUMBER (INFINITY), call ("copysign", NUMBER (0), z.im)), z);
}

/* Real results have a null imaginary part.  */

static struct complex
modulus (struct complex z)
{
  return COMPLEX (call ("hypot", z.re, z.im), NULL);
}

static struct complex
phase (struct complex z)
{
  return COMPLEX (call ("atan2", z.im, z.re), NULL);
}

static const struct formula
{
  const char *name;
  struct complex (*unary) (struct complex);
  struct complex (*binary) (struct complex, struct complex);
  bool turned; /* It is UNARY (I * z) / I.  */
  bool is_real;
} formulas[] = {
  { "cabs", .unary = modulus, .is_real = true },
  { "cacos", .unary = inverse_cosine },
  { "cacosh", .unary = inverse_hyperbolic_cosine },
  { "carg", .unary = phase, .is_real = true },
  { "casin", .unary = inverse_sine },
  { "casinh", .unary = inverse_sine, .turned = true },
  { "catan", .unary = inverse_hyperbolic_tangent, .turned = true },
  { "catanh", .unary = inverse_hyperbolic_tangent },
  { "ccos", .unary = cosine },
  { "ccosh", .unary = hyperbolic_cosine },
  { "cexp", .unary = exponential },
  { "clog", .unary = logarithm },
  { "conj", .unary = conjugate },
  { "cpow", .binary = power },
  { "cproj", .unary = projection },
  { "csin", .unary = hyperbolic_sine, .turned = true },
  { "csinh", .unary = hyperbolic_sine },
  { "csqrt", .unary = root },
  { "ctan", .unary = hyperbolic_tangent, .turned = true },
  { "ctanh", .unary = hyperbolic_tangent },
  { "complex_product", .binary = product },
  { "complex_quotient", .binary = quotient },
};

static ir_value
parameter (struct ir_func *f, enum ir_type type)
{
  return ir_use (ir_add_param (f, ir_new_var (type, NULL))->var);
}

static struct complex
complex_parameter (struct ir_func *f)
{
  ir_value re = parameter (f, making.type);
  return COMPLEX (re, parameter (f, making.type));
}

static struct ir_func *
make (const struct formula *formula, const char *name)
{
  making.module = (struct ir_module) { 0 };
  struct ir_func *f = ir_new_func (&making.module, IR_ROUTINE, name,
                                   formula->is_real ? making.type : IR_VOID);
  f->exported = !strchr (name, '_');
  f->effects = formula->is_real ? IR_NO_EFFECT : IR_WRITES_ARGUMENTS;
  making.code = ir_at_end (&f->body, NULL);

  ir_value result = formula->is_real ? NULL : parameter (f, IR_PTR);
  struct complex z = complex_parameter (f);
  if (formula->binary)
    z = formula->binary (z, complex_parameter (f));
  else
    z = formula->turned ? over_i (formula->unary (times_i (z)))
                        : formula->unary (z);

  if (formula->is_real)
    ir_emit (&making.code, IR_RETURN, NULL, 1, &z.re);
  else
    ir_emit (&making.code, IR_STORE, NULL, 3,
             (ir_value[]) { result, z.re, z.im });
  return f;
}

struct ir_func *
make_complex_helper (const char *name)
{
  for (size_t i = 0; i < sizeof formulas / sizeof *formulas; i++)
    if (names_precision (name, formulas[i].name, &making.type))
      return make (&formulas[i], name);
  return NULL;
}
