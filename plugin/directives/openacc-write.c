/* Writing an OpenACC directive for GCC: each clause either in a form that
   every supported GCC accepts, or as notes.  */

#include "directives/openacc.h"

/* Whether the notes say everything, and GCC gets no directive.  */

static bool
stands_alone (const struct acc_writer *w)
{
  int id = directive_id (w);
  if (id >= ACC_WAIT_DIRECTIVE && id <= ACC_SET)
    return true;
  return !in_fortran (w) && id >= ACC_ENTER_DATA && id <= ACC_CACHE;
}

static void
keep_clause (struct acc_writer *w, const struct dir_clause *c)
{
  dir_put (&w->clauses, c->loc, "%s", c->rule->name);
  dir_put_span (&w->clauses, c->text);
}

static void
note_value (struct acc_writer *w, const struct dir_clause *c, int id,
            const struct dir_span *value)
{
  acc_note (w, c->loc, ACC_NOTE_CODE (id, 0), value, value != NULL);
}

static void
note_clause (struct acc_writer *w, const struct dir_clause *c)
{
  note_value (w, c, c->rule->id,
              c->narguments ? &c->arguments[0].value : NULL);
}

static void
put_parenthesised (struct acc_writer *w, const struct ir_loc *loc,
                   const char *before, struct dir_span value)
{
  dir_put (&w->clauses, loc, "%s(", before);
  dir_put_span (&w->clauses, value);
  dir_put (&w->clauses, loc, ")");
}

/* To run on the local device is to run as 'if' does when it is false.  */

static void
write_self (struct acc_writer *w, const struct dir_clause *self)
{
  const struct dir_clause *c = dir_find (w->directive, ACC_IF);
  dir_put (&w->clauses, self->loc, "if(");
  if (c)
    {
      put_parenthesised (w, c->loc, "", c->arguments[0].value);
      dir_put (&w->clauses, c->loc, in_fortran (w) ? ".and." : "&&");
    }
  if (self->narguments > 0)
    put_parenthesised (w, self->loc, in_fortran (w) ? ".not." : "!",
                       self->arguments[0].value);
  else
    dir_put (&w->clauses, self->loc, in_fortran (w) ? ".false." : "0");
  dir_put (&w->clauses, self->loc, ")");
}

static void
write_if (struct acc_writer *w, const struct dir_clause *c)
{
  if (stands_alone (w) || directive_id (w) == ACC_ATOMIC)
    note_clause (w, c);
  else if (!dir_find (w->directive, ACC_SELF))
    keep_clause (w, c);
}

static void
note_wait (struct acc_writer *w, const struct dir_clause *c)
{
  struct dir_span *queues = IR_NEW_ARRAY (struct dir_span, c->narguments + 1);
  unsigned count = 0;
  for (unsigned i = 0; i < c->narguments; i++)
    queues[count++] = c->arguments[i].value;

  bool elsewhere = count > 0 && c->arguments[0].tag == ACC_TAG_DEVNUM;
  acc_note (w, c->loc,
            ACC_NOTE_CODE (elsewhere ? ACC_WAIT_DEVICE : ACC_WAIT, 0), queues,
            count);
}

/* Gangs are one row; 'gang (dim:)' says how loops share it out.  */

static void
write_num_gangs (struct acc_writer *w, const struct dir_clause *c)
{
  if (c->narguments == 1)
    {
      keep_clause (w, c);
      return;
    }
  for (unsigned i = 0; i < c->narguments; i++)
    put_parenthesised (w, c->loc, i == 0 ? "num_gangs(" : "*",
                       c->arguments[i].value);
  dir_put (&w->clauses, c->loc, ")");
}

/* gfortran allows sizes only in 'kernels'.  */

static void
write_level (struct acc_writer *w, const struct dir_clause *c)
{
  dir_put (&w->clauses, c->loc, "%s", c->rule->name);
  for (unsigned i = 0; i < c->narguments; i++)
    {
      const struct dir_argument *a = &c->arguments[i];
      if (a->tag == ACC_TAG_STATIC)
        {
          dir_put (&w->clauses, c->loc, "(static:");
          dir_put_span (&w->clauses, a->value);
          dir_put (&w->clauses, c->loc, ")");
        }
      else
        note_value (w, c, a->tag == ACC_TAG_DIM ? ACC_GANG_DIM : c->rule->id,
                    &a->value);
    }
}

static void
note_devices (struct acc_writer *w, const struct dir_clause *c)
{
  unsigned names
      = c->words == ACC_ANY_DEVICE ? 1u << ACC_NAME_DEFAULT : c->words;
  acc_note (w, c->loc, ACC_NOTE_CODE (ACC_DEVICE_TYPE, names), NULL, 0);
}

static void
write_clause (struct acc_writer *w, const struct dir_clause *c)
{
  switch (c->rule->id)
    {
    case ACC_IF:
      write_if (w, c);
      break;
    case ACC_SELF:
      write_self (w, c);
      break;
    case ACC_WAIT:
      note_wait (w, c);
      break;
    case ACC_NUM_GANGS:
      write_num_gangs (w, c);
      break;
    case ACC_GANG:
    case ACC_WORKER:
    case ACC_VECTOR:
      write_level (w, c);
      break;
    case ACC_DEVICE_TYPE:
      note_devices (w, c);
      break;
    case ACC_DEFAULT:
      if (directive_id (w) == ACC_DATA)
        acc_note (w, c->loc, ACC_NOTE_CODE (ACC_DEFAULT, c->words), NULL, 0);
      else
        keep_clause (w, c);
      break;
    case ACC_COLLAPSE:
      /* Sharing out the outer loop alone is one way to do what 'force' asks,
         and lets other statements stand between the loops.  'tile' already
         joins the loops that it covers.  */
      if (c->words || dir_find (w->directive, ACC_TILE))
        note_clause (w, c);
      else if (!w->stands_in)
        keep_clause (w, c);
      break;
    default:
      if (c->rule->id <= ACC_REDUCTION)
        acc_write_items (w, c);
      else if (stands_alone (w)
               || (c->rule->id == ACC_ASYNC && directive_id (w) == ACC_DATA)
               || (c->rule->id == ACC_IF_PRESENT
                   && directive_id (w) == ACC_HOST_DATA))
        note_clause (w, c);
      else
        keep_clause (w, c);
    }
}

static void
write_head (struct acc_writer *w)
{
  const struct dir_clause *head = &w->directive->head;
  if (directive_id (w) == ACC_WAIT_DIRECTIVE)
    note_wait (w, head);
  if (directive_id (w) != ACC_CACHE)
    return;

  for (unsigned i = 0; i < head->nitems; i++)
    if (in_fortran (w))
      {
        dir_put (&w->clauses, head->loc, i == 0 ? "(" : ",");
        dir_put_span (&w->clauses, head->items[i].text);
      }
    else
      acc_note_item (w, ACC_NOTE_CODE (ACC_CACHED, 0), &head->items[i]);
  if (in_fortran (w))
    dir_put (&w->clauses, head->loc, ")");
}

/* In Fortran the context's state has this bit if the last compute construct
   was a combined one.  Above it is a stack with a bit for each open
   'host_data', which is set if that was written as 'data'.  */
enum
{
  COMBINED = 1,
  AS_DATA = 2
};

/* GCC 13 refuses a 'host_data' whose variables are all in notes.  */

static const char *
name_for_gcc (const struct acc_writer *w)
{
  unsigned *state = &w->context->state;
  if (directive_id (w) == ACC_HOST_DATA)
    {
      if (in_fortran (w))
        *state = (*state & ~COMBINED) << 1 | (w->keeps_item ? 0 : AS_DATA);
      return w->keeps_item ? "host_data" : "data";
    }
  if (directive_id (w) != ACC_END_HOST_DATA)
    return w->directive->head.rule->name;
  bool as_data = *state & AS_DATA;
  *state = *state >> 1 & ~COMBINED;
  return as_data ? "end data" : "end host_data";
}

static void
put_directive (const struct acc_writer *w, struct dir_tokens *out)
{
  dir_begin (out, &w->context->loc, name_for_gcc (w));
  dir_put_span (out, dir_span_of (&w->clauses));
  dir_end (out, &w->context->loc);
}

static void
put_declare (const struct acc_writer *w, struct dir_output *out)
{
  if (w->clauses.count > 0)
    put_directive (w, &out->here);
  if (w->notes.count == 0)
    return;
  if (w->context->host == DIR_CXX)
    {
      acc_mark_statics (w, &out->here);
      acc_write_notes_as_declaration (w, &out->here);
    }
  else
    acc_write_notes (w, true, in_fortran (w) ? &out->executable : &out->here);
}

/* Other compilers let 'end parallel' close 'parallel loop'.  */

static void
write_end (struct acc_writer *w, struct dir_output *out)
{
  if (directive_id (w) == ACC_END_LOOP)
    return;
  if (directive_id (w) == ACC_END_COMPUTE && w->context->state & COMBINED)
    {
      if (w->context->warn_nonstandard)
        diag (DIAG_WARNING, w->directive->head.loc,
              "OpenACC ends a combined construct with '%s loop'",
              w->directive->head.rule->name);
      dir_put (&w->clauses, &w->context->loc, "loop");
    }
  put_directive (w, &out->here);
}

void
acc_write (struct dir_directive *d, bool parsed, struct dir_context *context,
           struct dir_output *out)
{
  struct acc_writer w = { .directive = d, .context = context };
  int id = directive_id (&w);
  if (in_fortran (&w) && id <= ACC_KERNELS_LOOP)
    context->state = (context->state & ~COMBINED)
                     | (id >= ACC_PARALLEL_LOOP ? COMBINED : 0);

  if (!parsed || !acc_check (d, context))
    {
      /* Keep starts and ends paired, so that there is only one error.  */
      if (in_fortran (&w) && (id <= ACC_ATOMIC || id >= ACC_END_COMPUTE))
        put_directive (&w, &out->here);
      return;
    }
  if (id == ACC_ROUTINE)
    {
      acc_write_routine (&w, out);
      return;
    }

  if (acc_is_needless_loop (&w))
    return;

  w.stands_in = acc_needs_stand_in (&w);
  write_head (&w);
  for (unsigned i = 0; i < d->nclauses; i++)
    write_clause (&w, &d->clauses[i]);

  /* gfortran turns 'declare' into a data construct.  This tells them apart. */
  if (id == ACC_DATA && in_fortran (&w) && !dir_find (d, ACC_IF))
    dir_put (&w.clauses, &context->loc, "if(.true.)");

  if (id == ACC_DECLARE)
    put_declare (&w, out);
  else if (id >= ACC_END_COMPUTE)
    write_end (&w, out);
  else
    {
      if (w.notes.count > 0 || stands_alone (&w))
        acc_write_notes (&w, stands_alone (&w), &out->here);
      if (!stands_alone (&w))
        put_directive (&w, &out->here);
      if (w.stands_in)
        acc_put_stand_in (&w, &out->here);
    }
}
