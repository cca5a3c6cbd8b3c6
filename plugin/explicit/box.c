/* Widening the section of one iteration to that of a whole block.  */

#include "explicit/buffer.h"

static bool
varies (const struct sharing *sh, ir_value e)
{
  for (unsigned i = 0; i < ir_op_arity (e->op); i++)
    if (varies (sh, e->arg[i]))
      return true;
  return e->op == IR_THREAD_ID
         || (e->op == IR_VAR && ir_set_has (&sh->varying, e->var));
}

void
find_varying (struct sharing *sh)
{
  for (bool grew = true; grew;)
    {
      grew = false;
      IR_WALK (s, &sh->kernel->func->body)
        for (unsigned i = 0; i < (s->kind == IR_FOR ? 2 : s->nargs); i++)
          for (unsigned d = 0; d < s->ndefs && varies (sh, s->args[i]); d++)
            grew |= ir_set_add (&sh->varying, s->defs[d]);
    }
}

static bool
is_uniform (const struct sharing *sh, const struct poly *p)
{
  struct ir_map atoms = { 0 };
  poly_add_atoms (&atoms, p);
  IR_FOR_EACH_KEY (struct atom, atom, &atoms)
    if (varies (sh, atom->value))
      return false;
  return true;
}

/* The greatest or least value of BOUND among the threads; or null.  */

static const struct poly *
widen (struct sharing *sh, const struct ir_stmt *marker, ir_value bound,
       bool upwards, bool only_active)
{
  struct expander *x = &sh->subscripts.x;
  const struct poly *p = expand (x, bound);
  for (struct partition **around = partitions_around (sh->kernel, marker);
       p && *around; around++)
    {
      const struct partition *loop = *around;
      if (loop->thread->op == IR_INT)
        continue;
      struct atom *thread = expand (x, loop->thread)->terms->atoms[0];
      const struct poly *slope = poly_coefficient (p, thread);
      if (!slope || !poly_is_constant (slope))
        return NULL;
      ir_value last = only_active ? loop->last_thread
                                  : ir_with (IR_SUB, loop->nthreads, 1);
      bool at_last = (poly_constant_term (slope) > 0) == upwards;
      p = poly_replace (p, thread, expand (x, at_last ? last : ir_i64 (0)));
    }
  return p && is_uniform (sh, p) ? p : NULL;
}

/* Later statements must see the values that P's variables have at MARKER.  */

static const struct poly *
freeze (struct sharing *sh, struct ir_stmt *marker, const struct poly *p)
{
  struct expander *x = &sh->subscripts.x;
  struct ir_builder b = ir_before (marker);
  return all_stable (x->flow, poly_value (p))
             ? p
             : expand (x, ir_let (&b, poly_value (p)));
}

/* A function without a shape of its own has that of the kernel's variable.  */

static bool
complete_shape (struct sharing *sh, const struct ir_stmt *marker,
                struct section *section)
{
  if (section->rank == 0 || !ir_is_int (section->extent[0], 0))
    return true;

  struct explicit_kernel *k = sh->kernel;
  struct object *object = object_at (k, sh->memory, section->address);
  const struct poly *offset
      = object ? distance (&sh->subscripts, ir_use (object->pointer),
                           section->address)
               : NULL;
  if (!offset || offset->nterms != 0 || !shape_like (object, section))
    {
      diag (DIAG_ERROR, marker->loc, "pointer '%s' has no shape",
            section->name);
      return false;
    }
  for (unsigned d = 0; d < section->rank; d++)
    section->extent[d] = object->shape.extent[d];
  return true;
}

static bool
is_narrow (const struct sharing *sh, ir_value e)
{
  e = look_through (sh->subscripts.x.flow, e);
  return e->op == IR_SEXT
         || (e->op == IR_INT && e->value == (int32_t) e->value);
}

bool
read_box (struct sharing *sh, struct ir_stmt *marker, unsigned *next,
          bool only_active, struct box *box)
{
  struct section *section = &box->section;
  *section = read_section (marker, next);
  if (!complete_shape (sh, marker, section))
    return false;

  struct layout *layout = &box->layout;
  *layout = layout_of (&sh->subscripts, section);
  for (unsigned d = 0; d < layout->rank; d++)
    {
      int64_t unit = d == layout->rank - 1 ? section->element : 1;
      ir_value first = section->rank ? section->first[d] : ir_i64 (0);
      ir_value last = section->rank ? section->last[d] : ir_i64 (0);
      const struct poly *low = widen (sh, marker, first, false, only_active);
      const struct poly *high = widen (sh, marker, last, true, only_active);
      ir_value extent = section->rank ? section->extent[d] : ir_i64 (1);
      enum ir_type type
          = is_narrow (sh, first) && is_narrow (sh, extent) ? IR_I32 : IR_I64;
      box->first[d] = low ? ir_resize (type, poly_value (low), true) : NULL;
      box->extent[d] = ir_resize (type, extent, true);

      low = poly_scale (low, unit);
      box->end[d] = poly_scale (poly_add (high, poly_constant (1)), unit);
      const struct poly *size = poly_sub (box->end[d], low);
      if (!size || varies (sh, section->address))
        {
          diag (DIAG_ERROR, marker->loc,
                "the bounds of '%s' are not linear in the indices of the "
                "loops 'over_thread'",
                section->name);
          return false;
        }
      if (poly_is_constant (size) && poly_constant_term (size) > 0)
        layout->window[d] = poly_constant_term (size);
      layout->origin[d] = freeze (sh, marker, low);
      layout->extent[d] = freeze (sh, marker, layout->extent[d]);
    }

  struct ir_builder b = ir_before (marker);
  if (!all_stable (sh->subscripts.x.flow, section->address))
    section->address = ir_let (&b, section->address);
  return true;
}
