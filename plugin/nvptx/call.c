/* Calls as LLVM instructions.  */

#include "ir/rewrite.h"
#include "nvptx/emit.h"

#include <string.h>

/* How many statements find_partner looks through.  */
#define PARTNER_DISTANCE 64

LLVMValueRef
emit_routine_call (struct emitter *e, const struct ir_func *callee,
                   unsigned nargs, LLVMValueRef *args)
{
  LLVMValueRef *actual = IR_NEW_ARRAY (LLVMValueRef, callee->nparams);
  for (unsigned i = 0; i < callee->nparams; i++)
    actual[i] = emit_argument (e, nargs, args, i, callee->params[i].var->type);

  if (e->target->check_call)
    e->target->check_call (e, callee);
  LLVMTypeRef type = emit_routine_type (e, callee);
  LLVMValueRef function = callee->kind == IR_EXTERNAL
                              ? e->target->external (e, callee, type)
                              : emit_function (e, callee);
  return llvm.BuildCall2 (e->builder, type, function, actual, callee->nparams,
                          "");
}

/* A sine and a cosine of one angle share most of their work.  Return the later
   call that S can be done with, if S is the first of such a pair.  */

static const struct ir_stmt *
find_partner (const struct ir_stmt *s)
{
  static const char *const names[] = { "sin", "cos", "sinf", "cosf" };
  const char *wanted = NULL;
  for (int i = 0; i < 4; i++)
    if (strcmp (s->callee->symbol, names[i]) == 0)
      wanted = names[i ^ 1];
  if (!wanted || s->ndefs != 1 || s->nargs != 1 || s->args[0]->op != IR_VAR)
    return NULL;

  const struct ir_stmt *t = s;
  for (int n = 0; t && n < PARTNER_DISTANCE; n++, t = t->next)
    if (t->kind == IR_LABEL || t->body.first || t->orelse.first)
      return NULL;
    else if (t->kind == IR_CALL && t->callee->kind == IR_LIBRARY
             && strcmp (t->callee->symbol, wanted) == 0 && t->nargs == 1
             && t->ndefs == 1 && ir_equal (t->args[0], s->args[0]))
      return t;
    else if (ir_assigns (t, s->args[0]->var))
      return NULL;
  return NULL;
}

/* Return S's result, and leave that of PARTNER for its turn.  */

static LLVMValueRef
emit_pair (struct emitter *e, const struct ir_stmt *s,
           const struct ir_stmt *partner, LLVMValueRef angle)
{
  bool is_single = s->callee->symbol[3];
  LLVMTypeRef type = emit_type (e, is_single ? IR_F32 : IR_F64);
  LLVMValueRef results[]
      = { emit_alloca (e, type, 0), emit_alloca (e, type, 0) };
  emit_library_call (e, is_single ? "sincosf" : "sincos", IR_VOID,
                     VALUES (angle, results[0], results[1]));
  bool is_sine = *s->callee->symbol == 's';
  ir_map_put (&e->locals, partner,
              llvm.BuildLoad2 (e->builder, type, results[is_sine], ""));
  return llvm.BuildLoad2 (e->builder, type, results[!is_sine], "");
}

static LLVMValueRef
call_library (struct emitter *e, const struct ir_stmt *s, LLVMValueRef *args)
{
  if (ir_map_get (&e->locals, s))
    return ir_map_get (&e->locals, s);
  const struct ir_stmt *partner = find_partner (s);
  if (partner)
    return emit_pair (e, s, partner, args[0]);
  return emit_library_call (e, s->callee->symbol, s->callee->result, s->nargs,
                            args);
}

void
emit_call (struct emitter *e, const struct ir_stmt *s)
{
  const struct ir_func *callee = s->callee;
  LLVMValueRef *args = IR_NEW_ARRAY (LLVMValueRef, s->nargs);
  for (unsigned i = 0; i < s->nargs; i++)
    args[i] = emit_generic (e, s->args[i]);

  LLVMValueRef result = callee->kind == IR_LIBRARY
                            ? call_library (e, s, args)
                            : emit_routine_call (e, callee, s->nargs, args);
  if (s->ndefs)
    emit_assign (e, s->defs[0], result);
}
