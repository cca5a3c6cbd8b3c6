/* Calls as LLVM instructions.  */

#include "nvptx/emit.h"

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

void
emit_call (struct emitter *e, const struct ir_stmt *s)
{
  const struct ir_func *callee = s->callee;
  LLVMValueRef *args = IR_NEW_ARRAY (LLVMValueRef, s->nargs);
  for (unsigned i = 0; i < s->nargs; i++)
    args[i] = emit_generic (e, s->args[i]);

  LLVMValueRef result
      = callee->kind == IR_LIBRARY
            ? emit_library_call (e, callee->symbol, callee->result, s->nargs,
                                 args)
            : emit_routine_call (e, callee, s->nargs, args);
  if (s->ndefs)
    emit_assign (e, s->defs[0], result);
}
