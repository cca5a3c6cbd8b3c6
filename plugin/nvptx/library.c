/* Calls of the C library: which names there are, and those that ask the system
   for something.  */

#include "nvptx/library.h"

#include <string.h>

/* Of a string that is printed with a precision.  */
#define LONGEST_PREFIX 511

struct call
{
  unsigned nargs;
  LLVMValueRef *args;
};

static LLVMValueRef
argument (struct emitter *e, struct call call, unsigned i, enum ir_type type)
{
  return emit_argument (e, call.nargs, call.args, i, type);
}

/* As one of the IR's constants, which the emulator lets device code read.  */

static LLVMValueRef
readable_text (struct emitter *e, const char *text)
{
  return emit_generic (e,
                       ir_global_address (ir_new_string (&e->helpers, text)));
}

/* A structure has the layout that vprintf expects: each argument aligned to
   its size.  */

static LLVMValueRef
print (struct emitter *e, LLVMValueRef format, unsigned nargs,
       LLVMValueRef *args)
{
  LLVMTypeRef *types = IR_NEW_ARRAY (LLVMTypeRef, nargs + 1);
  for (unsigned i = 0; i < nargs; i++)
    {
      LLVMTypeKind kind = llvm.GetTypeKind (llvm.TypeOf (args[i]));
      if (kind == LLVMFloatTypeKind)
        args[i] = emit_coerce (e, args[i], emit_type (e, IR_F64));
      else if (kind == LLVMIntegerTypeKind
               && llvm.GetIntTypeWidth (llvm.TypeOf (args[i])) < 32)
        args[i] = emit_coerce (e, args[i], emit_type (e, IR_I32));
      types[i] = llvm.TypeOf (args[i]);
    }

  LLVMValueRef buffer = llvm.ConstNull (emit_type (e, IR_PTR));
  LLVMTypeRef type
      = llvm.StructTypeInContext (e->context, types, nargs, false);
  if (nargs)
    buffer = emit_alloca (e, type, sizeof (uint64_t));
  for (unsigned i = 0; i < nargs; i++)
    llvm.BuildStore (e->builder, args[i],
                     llvm.BuildStructGEP2 (e->builder, type, buffer, i, ""));
  return e->target->service (e, SERVICE_VPRINTF, VALUES (format, buffer));
}

/* The text of the current call's argument I, if that is a constant.  */

static const char *
constant_text (struct emitter *e, unsigned i)
{
  ir_value x = i < e->stmt->nargs ? e->stmt->args[i] : NULL;
  const struct ir_global *g = x && x->op == IR_GLOBAL ? x->global : NULL;
  return g && g->bytes && memchr (g->bytes, 0, g->size)
             ? (const char *) g->bytes
             : NULL;
}

/* At most LENGTH characters of TEXT, as a string on the stack.  */

static LLVMValueRef
prefix_of (struct emitter *e, LLVMValueRef length, LLVMValueRef text)
{
  LLVMValueRef copy
      = emit_alloca (e, emit_bytes_type (e, LONGEST_PREFIX + 1), 1);
  length
      = emit_intrinsic (e, "umin", IR_I64,
                        VALUES (length, emit_int (e, IR_I64, LONGEST_PREFIX)));
  llvm.BuildStore (e->builder, emit_int (e, IR_I8, 0), copy);
  return emit_library_call (e, "strncat", IR_PTR, VALUES (copy, text, length));
}

/* Print the arguments from number NEXT on by FORMAT.  A GPU's printf has no
   sizes 'j', 'z' and 't', and no precision '*'.  */

static LLVMValueRef
print_adapted (struct emitter *e, const char *format, struct call call,
               unsigned next)
{
  char *adapted = ir_alloc (2 * strlen (format) + 1), *end = adapted;
  LLVMValueRef *args = NULL;
  unsigned nargs = 0;
  for (bool converting = false; *format; format++)
    if (converting && strchr ("jzt", *format))
      end = stpcpy (end, "ll");
    else if (converting && strncmp (format, ".*s", 3) == 0
             && next + 1 < call.nargs)
      {
        call.args[next + 1] = prefix_of (e, argument (e, call, next, IR_I64),
                                         argument (e, call, next + 1, IR_PTR));
        next++;
        format++;
      }
    else
      {
        if (converting && strncmp (format, ".*", 2) == 0)
          diag (DIAG_SORRY, e->stmt->loc,
                "a GPU's printf has the precision '*' only for strings");
        bool ends = converting && !strchr ("-+ #0123456789.*hl", *format);
        if (((ends && *format != '%') || (converting && *format == '*'))
            && next < call.nargs)
          IR_PUSH (args, nargs, call.args[next++]);
        converting = converting ? !ends : *format == '%';
        *end++ = *format;
      }
  return print (e, readable_text (e, adapted), nargs, args);
}

static LLVMValueRef
print_from (struct emitter *e, struct call call, unsigned format)
{
  if (constant_text (e, format))
    return print_adapted (e, constant_text (e, format), call, format + 1);
  unsigned n = call.nargs > format ? call.nargs - format - 1 : 0;
  return print (e, argument (e, call, format, IR_PTR), n,
                call.args + call.nargs - n);
}

static LLVMValueRef
call_printf (struct emitter *e, struct call call)
{
  return print_from (e, call, 0);
}

static LLVMValueRef
call_checked_printf (struct emitter *e, struct call call)
{
  return print_from (e, call, 1);
}

static LLVMValueRef
call_puts (struct emitter *e, struct call call)
{
  return print (e, readable_text (e, "%s\n"),
                VALUES (argument (e, call, 0, IR_PTR)));
}

static LLVMValueRef
call_putchar (struct emitter *e, struct call call)
{
  LLVMValueRef character = argument (e, call, 0, IR_I32);
  print (e, readable_text (e, "%c"), VALUES (character));
  return llvm.BuildAnd (e->builder, character, emit_int (e, IR_I32, 0xff), "");
}

static LLVMValueRef
call_malloc (struct emitter *e, struct call call)
{
  return e->target->service (e, SERVICE_MALLOC,
                             VALUES (argument (e, call, 0, IR_I64)));
}

static LLVMValueRef
call_free (struct emitter *e, struct call call)
{
  return e->target->service (e, SERVICE_FREE,
                             VALUES (argument (e, call, 0, IR_PTR)));
}

static LLVMValueRef
call_block_size (struct emitter *e, struct call call)
{
  return e->target->service (e, SERVICE_SIZE,
                             VALUES (argument (e, call, 0, IR_PTR)));
}

static LLVMValueRef
call_assert_fail (struct emitter *e, struct call call)
{
  e->target->stop (
      e, argument (e, call, 0, IR_PTR), argument (e, call, 1, IR_PTR),
      argument (e, call, 2, IR_I32), argument (e, call, 3, IR_PTR));
  return emit_unreachable (e);
}

static LLVMValueRef
call_abort (struct emitter *e, struct call call)
{
  (void) call;
  emit_stop (e, ir_format ("%s was called", e->stmt->callee->symbol));
  return emit_unreachable (e);
}

/* The types are acc_device_not_host, acc_device_nvidia and acc_device_emu.  */

static LLVMValueRef
call_on_device (struct emitter *e, struct call call)
{
  const int types[] = { 4, 5, e->target->is_emulator ? 16 : 5 };
  LLVMValueRef asked = argument (e, call, 0, IR_I32);
  LLVMValueRef answer = emit_int (e, IR_BOOL, false);
  for (size_t i = 0; i < sizeof types / sizeof *types; i++)
    answer = llvm.BuildOr (e->builder, answer,
                           llvm.BuildICmp (e->builder, LLVMIntEQ, asked,
                                           emit_int (e, IR_I32, types[i]), ""),
                           "");
  return answer;
}

static const struct service_function
{
  const char *name;
  LLVMValueRef (*emit) (struct emitter *e, struct call call);
} services[] = {
  { "printf", call_printf },
  { "__printf_chk", call_checked_printf },
  { "puts", call_puts },
  { "putchar", call_putchar },
  { "malloc", call_malloc },
  { "free", call_free },
  { "heap.block_size", call_block_size },
  { "__assert_fail", call_assert_fail },
  { "acc_on_device", call_on_device },
  { "abort", call_abort },
  { "exit", call_abort },
  { "_exit", call_abort },
  { "_Exit", call_abort },
};

/* Functions that do what another does, perhaps with more arguments.  */
static const struct
{
  const char *name, *target;
} aliases[] = {
  { "memcpy", "memmove" },
  { "__memcpy_chk", "memmove" },
  { "__memmove_chk", "memmove" },
  { "__mempcpy_chk", "mempcpy" },
  { "__memset_chk", "memset" },
  { "__stpcpy_chk", "stpcpy" },
  { "__strcat_chk", "strcat" },
  { "__strcpy_chk", "strcpy" },
  { "__strncat_chk", "strncat" },
  { "__strncpy_chk", "strncpy" },
  { "bcmp", "memcmp" },
  { "llabs", "labs" },
  { "llrint", "lrint" },
  { "llrintf", "lrintf" },
  { "llround", "lround" },
  { "llroundf", "lroundf" },
  { "__powidf2", "powi" },
  { "__powisf2", "powif" },
  { "__muldc3", "complex_product" },
  { "__mulsc3", "complex_productf" },
  { "__divdc3", "complex_quotient" },
  { "__divsc3", "complex_quotientf" },

  /* C++'s new and delete.  */
  { "_Znwm", "operator_new" },
  { "_Znam", "operator_new" },
  { "_ZnwmRKSt9nothrow_t", "malloc" },
  { "_ZnamRKSt9nothrow_t", "malloc" },
  { "_ZdlPv", "free" },
  { "_ZdaPv", "free" },
  { "_ZdlPvm", "free" },
  { "_ZdaPvm", "free" },
};

static const char *
resolve (const char *name)
{
  for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++)
    if (strcmp (name, aliases[i].name) == 0)
      return aliases[i].target;
  return name;
}

static const struct service_function *
find_service (const char *name)
{
  for (size_t i = 0; i < sizeof services / sizeof *services; i++)
    if (strcmp (name, services[i].name) == 0)
      return &services[i];
  return NULL;
}

bool
nvptx_library_function (const char *name, enum ir_effects *effects)
{
  const char *target = resolve (name);
  enum ir_type type;
  const struct math_function *math = find_math_function (target, &type);
  if (math || find_service (target))
    {
      *effects = math ? math_effects (math) : IR_ANY_EFFECT;
      return true;
    }

  /* The names that are not exported are ours, and free for the user's use.  */
  const struct ir_func *helper = find_helper (target);
  if (helper)
    *effects = helper->effects;
  return helper && (helper->exported || target != name);
}

static const struct ir_func *
helper_for (struct emitter *e, const char *name)
{
  struct ir_func *helper = ir_find_func (&e->helpers, name);
  if (!helper && (helper = find_helper (name)))
    {
      helper->exported = false;
      helper->next = e->helpers.funcs;
      e->helpers.funcs = helper;
    }
  return helper;
}

LLVMValueRef
emit_library_call (struct emitter *e, const char *name, enum ir_type result,
                   unsigned nargs, LLVMValueRef *args)
{
  name = resolve (name);
  enum ir_type type;
  const struct math_function *math = find_math_function (name, &type);
  const struct service_function *service = find_service (name);
  const struct ir_func *helper = math || service ? NULL : helper_for (e, name);

  LLVMValueRef value = NULL;
  if (math)
    value = emit_math_call (e, math, type, nargs, args);
  else if (service)
    value = service->emit (e, (struct call) { nargs, args });
  else if (helper)
    value = emit_routine_call (e, helper, nargs, args);
  else
    diag (DIAG_SORRY, e->stmt->loc, "'%s' in device code", name);

  if (result == IR_VOID)
    return NULL;
  bool has_value = value && llvm.TypeOf (value) != emit_type (e, IR_VOID);
  return emit_argument (e, has_value, &value, 0, result);
}
