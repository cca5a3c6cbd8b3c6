/* Writing OpenACC's 'routine' directive for GCC.  */

#include "directives/openacc.h"

#include <string.h>

static const struct dir_clause *
find_level (const struct dir_directive *d)
{
  static const int levels[] = { ACC_GANG, ACC_WORKER, ACC_VECTOR, ACC_SEQ };
  const struct dir_clause *c = NULL;
  for (size_t i = 0; !c && i < sizeof levels / sizeof *levels; i++)
    c = dir_find (d, levels[i]);
  return c;
}

static const struct dir_token *
bound_token (const struct dir_directive *d)
{
  const struct dir_clause *bind = dir_find (d, ACC_BIND);
  return bind ? bind->arguments[0].value.first : NULL;
}

static unsigned
routine_flags (const struct dir_directive *d)
{
  const struct dir_token *bound = bound_token (d);
  return (dir_find (d, ACC_NOHOST) ? ACC_ROUTINE_NOHOST : 0)
         | (bound && bound->kind == DIR_STRING ? ACC_ROUTINE_BIND_SYMBOL : 0);
}

/* The name in 'bind' goes as a string, since it may be declared later.  */

static void
put_attribute (const struct acc_writer *w, struct dir_tokens *out)
{
  const struct dir_directive *d = w->directive;
  const struct ir_loc *loc = &w->context->loc;
  const struct dir_clause *level = find_level (d);
  const struct dir_token *bound = bound_token (d);

  dir_put (out, loc, "__attribute__((" ACC_ROUTINE_ATTRIBUTE "(%d,%u,",
           level ? level->rule->id : ACC_SEQ, routine_flags (d));
  if (bound && bound->kind == DIR_STRING)
    dir_append (out, *bound);
  else
    dir_put (out, loc, "\"%s\"", bound ? bound->text : "");
  if (d->head.narguments > 0)
    {
      dir_put (out, loc, ",");
      dir_put_span (out, d->head.arguments[0].value);
    }
  dir_put (out, loc, ")))");
}

/* GCC's pragma is only allowed at file scope, and before the function's first
   use.  An attribute can go wherever a declaration can.  */

static void
write_c_routine (struct acc_writer *w, struct dir_output *out)
{
  struct dir_tokens attribute = { 0 };
  put_attribute (w, &attribute);
  if (w->directive->head.narguments == 0)
    out->attributes = attribute;
  else
    acc_put_attribute_alone (w, dir_span_of (&attribute), &out->here);
}

/* Fortran's notes hold nothing but integers, so this one spells the name.  */

static void
note_bind (struct acc_writer *w, const struct dir_token *bound)
{
  bool quoted = bound->kind == DIR_STRING;
  struct dir_tokens letters = { 0 };
  for (size_t i = quoted, n = strlen (bound->text) - quoted; i < n; i++)
    dir_put (&letters, &bound->loc, i == quoted ? "%d" : ",%d",
             (unsigned char) bound->text[i]);
  struct dir_span list = dir_span_of (&letters);
  acc_note (w, &bound->loc,
            ACC_NOTE_CODE (ACC_BIND, routine_flags (w->directive)), &list, 1);
}

static void
write_fortran_routine (struct acc_writer *w, struct dir_output *out)
{
  const struct dir_directive *d = w->directive;
  const struct ir_loc *loc = &w->context->loc;
  const struct dir_clause *level = find_level (d);
  dir_begin (&out->here, loc, "routine");
  dir_put_span (&out->here, d->head.text);
  dir_put (&out->here, loc, "%s", level ? level->rule->name : "seq");
  dir_end (&out->here, loc);

  const struct dir_token *bound = bound_token (d);
  if (bound && (w->context->outside_code || d->head.narguments > 0))
    diag (DIAG_SORRY, &bound->loc,
          "in Fortran, 'bind' must be on a 'routine' directive without a "
          "name, in the procedure itself");
  else if (bound)
    {
      note_bind (w, bound);
      acc_write_notes (w, true, &out->executable);
    }
}

void
acc_write_routine (struct acc_writer *w, struct dir_output *out)
{
  if (in_fortran (w))
    write_fortran_routine (w, out);
  else
    write_c_routine (w, out);
}
