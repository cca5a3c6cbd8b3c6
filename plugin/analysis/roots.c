/* What pointers point into.  */

#include "analysis/memory.h"

static bool
add_root (struct root_set *set, struct root *root)
{
  for (unsigned i = 0; i < set->count; i++)
    if (set->items[i] == root)
      return false;
  IR_PUSH (set->items, set->count, root);
  return true;
}

static struct root *
new_root (struct memory *memory, const void *key, struct root root)
{
  struct root *copy = IR_NEW (struct root);
  *copy = root;
  ir_map_put (&memory->roots, key, copy);
  return copy;
}

static struct root_set *
set_of (struct memory *memory, const struct ir_var *var)
{
  struct root_set *set = ir_map_get (&memory->sets, var);
  if (!set)
    ir_map_put (&memory->sets, var, set = IR_NEW (struct root_set));
  return set;
}

static struct root *
slot_root (struct memory *memory, const struct ir_slot *slot)
{
  struct root *root = ir_map_get (&memory->roots, slot);
  return root ? root
              : new_root (memory, slot,
                          (struct root) { ROOT_LOCAL, .name = slot->name });
}

/* Add the roots of E to SET, and return true if it grew.  */

static bool
gather (struct memory *memory, struct root_set *set, ir_value e)
{
  bool grew = false;
  switch (e->op)
    {
    case IR_INT:
      return e->value && add_root (set, &memory->unknown);
    case IR_VAR:
      for (unsigned i = 0; i < set_of (memory, e->var)->count; i++)
        grew |= add_root (set, set_of (memory, e->var)->items[i]);
      return grew;
    case IR_SLOT:
      return add_root (set, slot_root (memory, e->slot));
    case IR_GLOBAL:
      return add_root (set, e->global->bytes ? &memory->constant
                                             : &memory->unknown);
    case IR_OFFSET:
      return gather (memory, set, e->arg[0]);
    case IR_SELECT:
      grew = gather (memory, set, e->arg[1]);
      return gather (memory, set, e->arg[2]) || grew;
    default:
      return add_root (set, &memory->unknown);
    }
}

struct root_set
roots_of (struct memory *memory, ir_value address)
{
  struct root_set set = { 0 };
  gather (memory, &set, address);
  if (!set.count)
    add_root (&set, &memory->unknown);
  return set;
}

struct root *
root_of (struct memory *memory, ir_value address)
{
  struct root_set set = roots_of (memory, address);
  return set.count == 1 ? set.items[0] : &memory->unknown;
}

static void
seed (struct memory *memory, struct ir_stmt *s)
{
  if (s->kind == IR_DECLARE)
    slot_root (memory, s->slot)->home = s;
  else if (s->kind == IR_ALLOCATE)
    add_root (set_of (memory, s->defs[0]),
              new_root (memory, s,
                        (struct root) { ROOT_LOCAL, .name = s->defs[0]->name,
                                        .home = s }));
  else if (s->kind != IR_ASSIGN)
    for (unsigned i = 0; i < s->ndefs; i++)
      if (s->defs[i]->type == IR_PTR)
        add_root (set_of (memory, s->defs[i]), &memory->unknown);
}

static void
let_escape (struct memory *memory, ir_value pointer)
{
  struct root_set set = roots_of (memory, pointer);
  for (unsigned i = 0; i < set.count; i++)
    set.items[i]->escapes = true;
}

static void
find_conversions (struct memory *memory, ir_value e)
{
  if (e->op == IR_BITCAST && e->arg[0]->type == IR_PTR)
    let_escape (memory, e->arg[0]);
  for (unsigned i = 0; i < ir_op_arity (e->op); i++)
    find_conversions (memory, e->arg[i]);
}

/* Might S keep its argument number I, a pointer?  */

static bool
keeps_argument (const struct ir_stmt *s, unsigned i)
{
  if (s->kind == IR_CALL)
    return s->callee->effects == IR_ANY_EFFECT || s->callee->result == IR_PTR
           || s->callee->kind == IR_ROUTINE;
  return s->kind == IR_RETURN
         || ((s->kind == IR_STORE || s->kind == IR_ATOMIC) && i > 0);
}

static void
find_escapes (struct memory *memory, const struct ir_stmt *s)
{
  for (unsigned i = 0; i < s->nargs; i++)
    {
      find_conversions (memory, s->args[i]);
      if (s->args[i]->type == IR_PTR && keeps_argument (s, i))
        let_escape (memory, s->args[i]);
    }
}

struct memory *
analyze_memory (const struct ir_func *func)
{
  struct memory *memory = IR_NEW (struct memory);
  memory->unknown.kind = ROOT_UNKNOWN;
  memory->constant.kind = ROOT_CONSTANT;
  for (unsigned i = 0; i < func->nparams; i++)
    {
      struct ir_var *var = func->params[i].var;
      if (var->type == IR_PTR)
        add_root (set_of (memory, var),
                  new_root (memory, var,
                            (struct root) { ROOT_POINTER, .name = var->name,
                                            .var = var }));
    }
  IR_WALK (s, &func->body)
    seed (memory, s);
  for (bool grew = true; grew;)
    {
      grew = false;
      IR_WALK (s, &func->body)
        if (s->kind == IR_ASSIGN && s->defs[0]->type == IR_PTR)
          grew |= gather (memory, set_of (memory, s->defs[0]), s->args[0]);
    }
  IR_WALK (s, &func->body)
    find_escapes (memory, s);
  return memory;
}

static bool
reached_by_unknown (const struct root *root)
{
  return root->kind == ROOT_LOCAL ? root->escapes
                                  : root->kind != ROOT_CONSTANT;
}

bool
roots_meet (const struct root *a, const struct root *b)
{
  if (a->kind == ROOT_UNKNOWN)
    return reached_by_unknown (b);
  if (b->kind == ROOT_UNKNOWN)
    return reached_by_unknown (a);
  return a == b && a->kind != ROOT_CONSTANT;
}

bool
meets_any (const struct root *root, const struct ir_map *set)
{
  IR_FOR_EACH_KEY (struct root, other, set)
    if (roots_meet (root, other))
      return true;
  return false;
}
