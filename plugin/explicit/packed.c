/* Turning the host's indices into addresses in device copies.  The launcher
   has moved each pointer so that a contiguous copy needs nothing more.  */

#include "explicit/kernel.h"

struct version
{
  struct explicit_kernel *kernel;
  struct subscripter subscripts;
  struct memory *memory;
  bool is_plain;
  struct ir_map inputs; /* For each object, its view's members by offset.  */
};

ir_value
test_presence (struct explicit_kernel *k, struct ir_builder *b,
               ir_value address)
{
  struct ir_var *result = ir_new_var (IR_BOOL, NULL);
  ir_emit (b, IR_CALL, result, 2,
           (ir_value[]) { ir_i64 (EXPLICIT_PRESENCE), address })
      ->callee
      = ir_find_func (k->module, EXPLICIT_MARKER);
  return ir_use (result);
}

static ir_value
input (struct version *v, const struct object *object, size_t offset)
{
  ir_value *members = ir_map_get (&v->inputs, object);
  if (!members)
    {
      members = ir_alloc (sizeof (struct accrt_view));
      ir_map_put (&v->inputs, object, members);
    }
  ir_value *member = &members[offset / sizeof (int64_t)];
  if (!*member)
    *member = view_member (v->kernel, object,
                           offset == VIEW (start) ? IR_PTR : IR_I64, offset);
  return *member;
}

static bool
is_whole (const struct version *v, const struct object *object)
{
  return v->is_plain && (object->flags & EXPLICIT_WHOLE);
}

/* An address in a packed copy, and whether the copy has it.  */
struct place
{
  ir_value address, exists;
};

static struct place
packed_place (struct version *v, struct ir_builder *b,
              const struct object *object, ir_value address)
{
  struct expander *x = &v->subscripts.x;
  bool shapeless = object->flags & EXPLICIT_SHAPELESS;
  struct section shape = object->shape;
  shape.rank = view_rank (object);
  shape.element = shapeless ? 1 : shape.element;
  for (unsigned d = 0; d < shape.rank; d++)
    if (shapeless || !all_stable (x->flow, shape.extent[d]))
      shape.extent[d] = input (v, object, VIEW_BOUND (d, extent));

  struct layout layout = layout_of (&v->subscripts, &shape);
  const struct poly *index[ACCRT_MAX_RANK];
  split_offset (
      &v->subscripts, b, &layout,
      poly_add (distance (&v->subscripts, ir_use (object->pointer), address),
                expand (x, input (v, object, VIEW (offset)))),
      index);

  ir_value offset = ir_i64 (0), exists = ir_bool (true);
  for (unsigned d = 0; d < shape.rank; d++)
    {
      int64_t unit = d == shape.rank - 1 ? shape.element : 1;
      ir_value first = input (v, object, VIEW_BOUND (d, first));
      ir_value count
          = ir_with (IR_MUL, input (v, object, VIEW_BOUND (d, count)), unit);
      ir_value i = poly_value (index[d]);
      offset = ir_add (ir_mul (offset, count), i);
      exists = ir_and (
          exists, ir_binary (IR_ULT, ir_sub (i, ir_with (IR_MUL, first, unit)),
                             count));
    }
  return (struct place) {
    ir_binary (IR_OFFSET, ir_use (object->pointer), offset), exists
  };
}

/* Unless the version is plain, OBJECT's copy may be packed.  Then set RESULT,
   before S, from the place of ADDRESS.  */

static void
if_packed (struct version *v, struct ir_stmt *s, const struct object *object,
           ir_value address, struct ir_var *result)
{
  if (v->is_plain || !may_be_packed (object))
    return;
  struct ir_builder b = ir_before (s);
  b = ir_when (&b, ir_with (IR_NE, input (v, object, VIEW (packed)), 0));
  struct place place = packed_place (v, &b, object, address);
  ir_assign (&b, result,
             result->type == IR_PTR ? place.address : place.exists);
}

static void
lower_presence (struct version *v, struct ir_stmt *s)
{
  ir_value address = s->args[1], exists = ir_bool (true);
  const struct object *object = object_at (v->kernel, v->memory, address);
  if (object && !is_whole (v, object))
    exists = ir_binary (IR_ULT,
                        bytes_between (object->home
                                           ? object->home
                                           : input (v, object, VIEW (start)),
                                       address),
                        input (v, object, VIEW (size)));

  struct ir_builder b = ir_before (s);
  ir_assign (&b, s->defs[0], exists);
  if (object)
    if_packed (v, s, object, address, s->defs[0]);
  ir_remove (s);
}

static void
lower_access (struct version *v, struct ir_stmt *s, unsigned i)
{
  const struct object *object = object_at (v->kernel, v->memory, s->args[i]);
  if (!object)
    return;
  if (v->is_plain)
    s->invariant = s->kind == IR_LOAD && !object->written && !object->home
                   && !v->kernel->has_unknown_access;
  else if (may_be_packed (object))
    {
      struct ir_builder b = ir_before (s);
      ir_value address = ir_let (&b, s->args[i]);
      if_packed (v, s, object, s->args[i], address->var);
      s->args[i] = address;
    }
}

/* The address of OBJECT's copy, or else of a private one with its value.  */

static ir_value
copy_or_private (struct version *v, struct ir_builder *b,
                 const struct object *object)
{
  const struct section *shape = &object->shape;
  ir_value own = ir_slot_address (
      ir_new_slot (shape->name, shape->element, shape->align));
  ir_value given = ir_use (object->pointer);
  ir_value absent = ir_with (IR_EQ, input (v, object, VIEW (found)), 0);
  struct ir_builder then = ir_when (b, absent);
  ir_emit (&then, IR_COPY, NULL, 3,
           (ir_value[]) { own, given, ir_i64 (shape->element) })
      ->align
      = shape->align;
  return ir_select (absent, own, given);
}

/* The copy of OBJECT starts at its home.  */

static ir_value
in_constant_memory (struct version *v, const struct object *object)
{
  if (is_whole (v, object))
    return object->home;
  ir_value bias = bytes_between (input (v, object, VIEW (start)),
                                 ir_use (object->pointer));
  bias = ir_let (&v->kernel->host, bias);

  /* That changes nothing, but shows that wide loads are aligned.  */
  if (v->is_plain)
    bias = ir_with (IR_AND, bias, -element_alignment (object));
  return ir_binary (IR_OFFSET, object->home, bias);
}

static void
move_homes (struct version *v, struct ir_func *func)
{
  struct ir_list start = { 0 };
  struct ir_builder b = ir_at_end (&start, func->loc);
  struct ir_map homes = { 0 };
  for (unsigned i = 0; i < v->kernel->nobjects; i++)
    {
      const struct object *object = v->kernel->objects[i];
      if (object->home)
        ir_map_put (&homes, object->pointer, in_constant_memory (v, object));
      else if ((object->flags & EXPLICIT_OPTIONAL) && object->written)
        ir_map_put (&homes, object->pointer,
                    ir_let (&b, copy_or_private (v, &b, object)));
    }
  ir_substitute_list (&func->body, &homes);
  ir_splice (&func->body, func->body.first, &start);
}

void
address_copies (struct explicit_kernel *k, struct ir_func *func, bool is_plain)
{
  struct version v = { k, new_subscripter (k, func), analyze_memory (func),
                       .is_plain = is_plain };
  struct ir_map all = { 0 };
  IR_WALK (s, &func->body)
    ir_set_add (&all, s);
  IR_FOR_EACH_KEY (struct ir_stmt, s, &all)
    if (is_marker (s, EXPLICIT_PRESENCE))
      lower_presence (&v, s);
    else
      for (unsigned i = 0; i < s->nargs; i++)
        if (is_address (s, i))
          lower_access (&v, s, i);
  move_homes (&v, func);
}
