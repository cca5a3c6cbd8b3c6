/* The functions of libm that LLVM or a math library supplies.  */

#include "nvptx/library.h"

#include <math.h>
#include <string.h>

struct math_function
{
  const char *name; /* In double precision.  */

  /* The result and then the parameters: Real, Int or Void, or a pointer to a
     real or an int in capitals.  */
  const char *signature;
  enum
  {
    IN_BOTH,
    IN_LLVM,
    IN_LIBDEVICE
  } source;
  const char *alias; /* Its name there, if that is another.  */
};

#define UNARY(name) { name, "rr", IN_BOTH, NULL }
#define BINARY(name) { name, "rrr", IN_BOTH, NULL }

/* clang-format off */
static const struct math_function functions[] = {
  { "ceil", "rr", IN_LLVM, NULL },
  { "copysign", "rrr", IN_LLVM, NULL },
  { "fabs", "rr", IN_LLVM, NULL },
  { "floor", "rr", IN_LLVM, NULL },
  { "fma", "rrrr", IN_LLVM, NULL },
  { "fmax", "rrr", IN_LLVM, "maxnum" },
  { "fmin", "rrr", IN_LLVM, "minnum" },
  { "nearbyint", "rr", IN_LLVM, "rint" },
  { "rint", "rr", IN_LLVM, NULL },
  { "roundeven", "rr", IN_LLVM, "rint" },
  { "sqrt", "rr", IN_LLVM, NULL },
  { "trunc", "rr", IN_LLVM, NULL },

  UNARY ("acos"), UNARY ("acosh"), UNARY ("asin"), UNARY ("asinh"),
  UNARY ("atan"), UNARY ("atanh"), UNARY ("cbrt"), UNARY ("cos"),
  UNARY ("cosh"), UNARY ("erf"), UNARY ("erfc"), UNARY ("exp"),
  UNARY ("exp10"), UNARY ("exp2"), UNARY ("expm1"), UNARY ("lgamma"),
  UNARY ("log"), UNARY ("log10"), UNARY ("log1p"), UNARY ("log2"),
  UNARY ("logb"), UNARY ("sin"), UNARY ("sinh"), UNARY ("tan"),
  UNARY ("tanh"), UNARY ("tgamma"),

  BINARY ("atan2"), BINARY ("fdim"), BINARY ("fmod"), BINARY ("hypot"),
  BINARY ("nextafter"), BINARY ("pow"), BINARY ("remainder"),

  { "drem", "rrr", IN_BOTH, "remainder" },
  { "frexp", "rrI", IN_BOTH, NULL },
  { "gamma", "rr", IN_BOTH, "lgamma" },
  { "ldexp", "rri", IN_BOTH, NULL },
  { "modf", "rrR", IN_BOTH, NULL },
  { "pow10", "rr", IN_BOTH, "exp10" },
  { "remquo", "rrrI", IN_BOTH, NULL },
  { "scalbn", "rri", IN_BOTH, "ldexp" },
  { "sincos", "vrRR", IN_BOTH, NULL },

  { "j0", "rr", IN_LIBDEVICE, NULL },
  { "j1", "rr", IN_LIBDEVICE, NULL },
  { "jn", "rir", IN_LIBDEVICE, NULL },
  { "y0", "rr", IN_LIBDEVICE, NULL },
  { "y1", "rr", IN_LIBDEVICE, NULL },
  { "yn", "rir", IN_LIBDEVICE, NULL },
};
/* clang-format on */

/* Under -ffast-math, in single precision: f (x) = OUTER * op (INNER * x).  */
static const struct estimate
{
  const char *name;
  const char *op;
  double inner, outer;
} estimates[] = {
  { "cos", "cos", 1, 1 },       { "sin", "sin", 1, 1 },
  { "exp", "ex2", M_LOG2E, 1 }, { "exp10", "ex2", M_LN10 / M_LN2, 1 },
  { "exp2", "ex2", 1, 1 },      { "log", "lg2", 1, M_LN2 },
  { "log2", "lg2", 1, 1 },      { "log10", "lg2", 1, M_LN2 / M_LN10 },
};

bool
names_precision (const char *name, const char *stem, enum ir_type *type)
{
  size_t length = strlen (stem);
  if (strncmp (name, stem, length) != 0
      || (name[length] && strcmp (name + length, "f") != 0))
    return false;
  *type = name[length] ? IR_F32 : IR_F64;
  return true;
}

const struct math_function *
find_math_function (const char *name, enum ir_type *type)
{
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
    if (names_precision (name, functions[i].name, type))
      return &functions[i];
  return NULL;
}

enum ir_effects
math_effects (const struct math_function *f)
{
  return strpbrk (f->signature, "RI") ? IR_WRITES_ARGUMENTS : IR_NO_EFFECT;
}

static enum ir_type
type_for (char letter, enum ir_type real)
{
  switch (letter)
    {
    case 'r':
      return real;
    case 'i':
      return IR_I32;
    case 'v':
      return IR_VOID;
    default:
      return IR_PTR;
    }
}

/* libclc's functions are overloaded, and named as in C++.  */

static const char *
mangle (const char *name, const char *params, enum ir_type type)
{
  const char *real = type == IR_F32 ? "f" : "d";
  const char *symbol = ir_format ("_Z%zu%s", strlen (name), name);
  for (; *params; params++)
    symbol = ir_format ("%s%s%s", symbol, strchr ("RI", *params) ? "P" : "",
                        strchr ("rR", *params) ? real : "i");
  return symbol;
}

static LLVMValueRef
call_libclc (struct emitter *e, const struct math_function *f,
             const char *name, enum ir_type type, LLVMValueRef *args)
{
  const char *params = f->signature + 1;
  if (f->source == IN_LIBDEVICE)
    {
      diag (DIAG_SORRY, e->stmt->loc,
            "'%s' in device code needs a CUDA toolkit's math library", name);
      diag (DIAG_NOTE, e->stmt->loc, "set CUDA_HOME to the toolkit's folder");
    }
  if (*f->signature != 'v')
    return emit_named_call (e, mangle (name, params, type), type,
                            strlen (params), args);

  /* Its 'sincos' returns the sine.  */
  LLVMValueRef sine = emit_named_call (e, mangle (name, "rR", type), type,
                                       VALUES (args[0], args[2]));
  return llvm.BuildStore (e->builder, sine, args[1]);
}

static LLVMValueRef
scale (struct emitter *e, LLVMValueRef x, double factor)
{
  return llvm.BuildFMul (e->builder, x,
                         llvm.ConstReal (llvm.TypeOf (x), (float) factor), "");
}

/* The GPU's quick estimate of the function NAME at X, or null.  */

static LLVMValueRef
estimate (struct emitter *e, const char *name, LLVMValueRef x)
{
  for (size_t i = 0; i < sizeof estimates / sizeof *estimates; i++)
    if (strcmp (name, estimates[i].name) == 0)
      {
        const struct estimate *f = &estimates[i];
        x = e->target->estimate (e, f->op, scale (e, x, f->inner));
        return scale (e, x, f->outer);
      }
  return NULL;
}

static LLVMValueRef
estimate_call (struct emitter *e, const char *name, LLVMValueRef *args)
{
  if (strcmp (name, "sincos") != 0)
    return estimate (e, name, args[0]);
  llvm.BuildStore (e->builder, estimate (e, "sin", args[0]), args[1]);
  return llvm.BuildStore (e->builder, estimate (e, "cos", args[0]), args[2]);
}

LLVMValueRef
emit_math_call (struct emitter *e, const struct math_function *f,
                enum ir_type type, unsigned nargs, LLVMValueRef *args)
{
  const char *name = f->alias ? f->alias : f->name;
  unsigned nparams = strlen (f->signature) - 1;
  LLVMValueRef actual[3] = { NULL };
  for (unsigned i = 0; i < nparams; i++)
    actual[i] = emit_argument (e, nargs, args, i,
                               type_for (f->signature[i + 1], type));

  if (f->source == IN_LLVM)
    return emit_relaxed (e, emit_intrinsic (e, name, type, nparams, actual));

  LLVMValueRef quick = NULL;
  if (type == IR_F32 && e->ir->fast_math && e->target->estimate
      && !is_helper (e->func))
    quick = estimate_call (e, name, actual);
  if (quick)
    return quick;

  e->needs_math = true;
  if (e->math == MATH_LIBCLC)
    return call_libclc (e, f, name, type, actual);
  return emit_named_call (e,
                          ir_format ("%s%s%s",
                                     e->math == MATH_LIBDEVICE ? "__nv_" : "",
                                     name, type == IR_F32 ? "f" : ""),
                          type_for (*f->signature, type), nparams, actual);
}
