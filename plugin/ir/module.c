/* Variables, slots, globals and functions.  */

#include "ir/ir.h"

#include <string.h>

static unsigned last_id;

struct ir_var *
ir_new_var (enum ir_type type, const char *name)
{
  struct ir_var *var = IR_NEW (struct ir_var);
  *var = (struct ir_var) { .id = ++last_id, .type = type, .name = name };
  return var;
}

struct ir_slot *
ir_new_slot (const char *name, uint64_t size, unsigned align)
{
  struct ir_slot *slot = IR_NEW (struct ir_slot);
  *slot = (struct ir_slot) {
    .id = ++last_id, .name = name, .size = size, .align = align
  };
  return slot;
}

struct ir_global *
ir_new_global (struct ir_module *module, const char *name, uint64_t size,
               unsigned align)
{
  struct ir_global *global = IR_NEW (struct ir_global);
  *global = (struct ir_global) { .next = module->globals,
                                 .id = ++last_id,
                                 .name = name,
                                 .size = size,
                                 .align = align };
  module->globals = global;
  return global;
}

struct ir_global *
ir_new_string (struct ir_module *module, const char *text)
{
  struct ir_global *global
      = ir_new_global (module, NULL, strlen (text) + 1, 1);
  global->bytes = (const unsigned char *) ir_strdup (text);
  return global;
}

struct ir_func *
ir_new_func (struct ir_module *module, enum ir_func_kind kind,
             const char *symbol, enum ir_type result)
{
  struct ir_func *func = IR_NEW (struct ir_func);
  *func = (struct ir_func) {
    .kind = kind, .symbol = symbol, .name = symbol, .result = result
  };
  struct ir_func **end = &module->funcs;
  while (*end)
    end = &(*end)->next;
  *end = func;
  return func;
}

struct ir_func *
ir_find_func (const struct ir_module *module, const char *symbol)
{
  struct ir_func *func = module->funcs;
  while (func && strcmp (func->symbol, symbol) != 0)
    func = func->next;
  return func;
}

struct ir_param *
ir_add_param (struct ir_func *func, struct ir_var *var)
{
  struct ir_param param = { .var = var, .word = func->nparams };
  IR_PUSH (func->params, func->nparams, param);
  return &func->params[func->nparams - 1];
}
