/* The memory that a kernel is given: what it is, and what is done to it.  */

#include "explicit/kernel.h"

#include <inttypes.h>
#include <string.h>

/* A global variable of at most this size is left to the runtime, which gives
   functions its copy or its value.  */
#define LARGEST_SCALAR 16

static struct object *
add_object (struct explicit_kernel *k, struct ir_var *pointer, unsigned flags)
{
  struct object *object = IR_NEW (struct object);
  *object = (struct object) { pointer, flags, .traced = true };
  IR_PUSH (k->objects, k->nobjects, object);
  return object;
}

static void
read_object (struct explicit_kernel *k, const struct flow *flow,
             struct ir_stmt *marker)
{
  unsigned next = 2;
  struct section shape = read_section (marker, &next);
  ir_value pointer = look_through (flow, shape.address);
  if (pointer->op != IR_VAR || !follows_from_params (flow, pointer))
    return;

  struct object *object = add_object (k, pointer->var, marker->args[1]->value);
  object->shape = shape;
  for (unsigned d = 0; d < shape.rank; d++)
    if (!(object->host_extent[d] = at_launch (k, flow, shape.extent[d])))
      {
        diag (DIAG_SORRY, marker->loc,
              "the shape of '%s' is not known when the kernel is launched",
              shape.name);
        return;
      }
}

/* The object for GLOBAL, or for its target.  Names alone could mislead, so the
   launcher makes sure.  */

static struct object *
object_for_global (struct explicit_kernel *k, const struct ir_global *global,
                   unsigned flag)
{
  const char *name = global->name ? global->name : "a variable";
  struct object *named = NULL;
  for (unsigned i = 0; i < k->nobjects; i++)
    if (k->objects[i]->global == global)
      return k->objects[i];
    else if ((k->objects[i]->flags & flag)
             && strcmp (k->objects[i]->shape.name, name) == 0)
      named = k->objects[i];
  if (!named && flag == EXPLICIT_GLOBAL && global->size <= LARGEST_SCALAR)
    return NULL;

  ir_value host = ask_job (k, &k->host, "accrt_job_variable", IR_PTR, 1,
                           (ir_value[]) { ir_i32 (global->table_index) });
  if (flag == EXPLICIT_GLOBAL_POINTER)
    host = ir_load (&k->host, IR_PTR, host);
  if (named)
    {
      struct ir_builder b = ir_when (
          &k->host, ir_binary (IR_NE, host, ir_use (named->pointer)));
      ir_emit (&b, IR_TRAP, NULL, 0, NULL);
    }
  else
    {
      named = add_object (k, ir_add_param (k->func, host->var)->var,
                          EXPLICIT_SHAPELESS);
      named->shape.name = name;
    }
  named->global = global;
  return named;
}

static bool
is_host_variable (ir_value e)
{
  return e->op == IR_GLOBAL && !e->global->bytes;
}

static ir_value
replace_globals (struct explicit_kernel *k, ir_value e)
{
  struct object *object
      = is_host_variable (e)
            ? object_for_global (k, e->global, EXPLICIT_GLOBAL)
            : NULL;
  if (object)
    return ir_use (object->pointer);

  ir_value args[3];
  for (unsigned i = 0; i < ir_op_arity (e->op); i++)
    args[i] = replace_globals (k, e->arg[i]);
  return ir_rebuild (e, args);
}

/* Inlined functions reach arrays through global variables too.  */

static void
adopt_globals (struct explicit_kernel *k)
{
  struct ir_map stored = { 0 };
  IR_WALK (s, &k->func->body)
    if (s->kind == IR_STORE && is_host_variable (s->args[0]))
      ir_set_add (&stored, s->args[0]->global);

  IR_WALK (s, &k->func->body)
    {
      if (s->kind == IR_LOAD && s->defs[0]->type == IR_PTR
          && is_host_variable (s->args[0])
          && s->args[0]->global->size == ir_type_size (IR_PTR)
          && !ir_set_has (&stored, s->args[0]->global))
        {
          s->kind = IR_ASSIGN;
          s->args[0] = ir_use (object_for_global (k, s->args[0]->global,
                                                  EXPLICIT_GLOBAL_POINTER)
                                   ->pointer);
        }
      for (unsigned i = 0; i < s->nargs; i++)
        s->args[i] = replace_globals (k, s->args[i]);
    }
}

void
find_objects (struct explicit_kernel *k)
{
  const struct flow *flow = analyze_flow (k->func);
  struct ir_map markers = find_markers (&k->func->body, EXPLICIT_OBJECT);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &markers)
    {
      read_object (k, flow, s);
      ir_remove (s);
    }
  adopt_globals (k);
}

struct object *
object_of_root (const struct explicit_kernel *k, const struct root *root)
{
  for (unsigned i = 0; i < k->nobjects; i++)
    if (root->kind == ROOT_POINTER && k->objects[i]->pointer == root->var)
      return k->objects[i];
  return NULL;
}

struct object *
object_at (const struct explicit_kernel *k, struct memory *memory,
           ir_value address)
{
  return object_of_root (k, root_of (memory, address));
}

bool
shape_like (struct object *object, const struct section *section)
{
  struct section *shape = &object->shape;
  if (object->flags & EXPLICIT_SHAPELESS)
    {
      object->flags &= ~EXPLICIT_SHAPELESS;
      shape->rank = section->rank;
      shape->element = section->element;
      for (unsigned d = 0; d < shape->rank; d++)
        shape->extent[d] = ir_use (ir_new_var (IR_I64, NULL));
    }
  return shape->rank == section->rank && shape->element == section->element;
}

static void
note_touch (struct explicit_kernel *k, struct memory *memory,
            const struct ir_stmt *s, ir_value address, bool writes)
{
  struct root_set roots = roots_of (memory, address);
  for (unsigned r = 0; r < roots.count; r++)
    {
      struct object *object = object_of_root (k, roots.items[r]);
      k->has_unknown_access |= roots.items[r]->kind == ROOT_UNKNOWN;
      if (!object)
        continue;
      object->touched = true;
      object->written |= writes;
      object->traced
          &= roots.count == 1
             && (s->kind != IR_CALL || s->callee->kind == IR_LIBRARY);
      if (writes && (object->flags & EXPLICIT_CONSTANT))
        diag (DIAG_ERROR, s->loc, "'%s' is in constant memory",
              object->shape.name);
      if (writes && (object->flags & EXPLICIT_UNCOPIED))
        diag (DIAG_ERROR, s->loc,
              "this writes '%s', which is read after kernel '%s' and has no "
              "copy in global memory",
              object->shape.name, k->name);
      if (writes && (object->flags & EXPLICIT_KEPT))
        object->flags &= ~EXPLICIT_OPTIONAL;
    }
}

static bool
may_write (const struct ir_stmt *s, unsigned i)
{
  if (s->kind == IR_CALL)
    return s->callee->effects < IR_READS_ARGUMENTS
           && !strstr (s->callee->symbol, "printf");
  return s->kind != IR_LOAD && i == 0
         && !(s->kind == IR_ATOMIC && s->atomic == IR_ATOMIC_LOAD);
}

/* A write to a shared buffer counts as one to its variable, which is simpler
   and costs at most the read-only cache.  */

void
check_objects (struct explicit_kernel *k)
{
  struct memory *memory = analyze_memory (k->func);
  struct subscripter sub = new_subscripter (k, k->func);
  IR_WALK (s, &k->func->body)
    {
      for (unsigned i = 0; i < s->nargs; i++)
        if (is_address (s, i))
          note_touch (k, memory, s, s->args[i], may_write (s, i));
        else if (i >= 2 && is_any_marker (s) && s->args[i]->type == IR_PTR)
          note_touch (k, memory, s, s->args[i],
                      is_marker (s, EXPLICIT_SHARED_OUT));
      k->has_unknown_access |= s->kind == IR_CALL && !is_any_marker (s)
                               && s->callee->kind != IR_LIBRARY;

      const struct object *object = s->kind == IR_LOAD || s->kind == IR_STORE
                                        ? object_at (k, memory, s->args[0])
                                        : NULL;
      if (object && (object->flags & EXPLICIT_BOUNDED) && object->shape.rank)
        check_bounds (&sub, s, object);
    }

  for (unsigned i = 0; i < k->nobjects && k->has_unknown_access; i++)
    {
      struct object *object = k->objects[i];
      if (root_of (memory, ir_use (object->pointer))->escapes)
        {
          object->touched = true;
          object->traced = false;
        }
    }
}
