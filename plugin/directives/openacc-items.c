/* Writing the variables of OpenACC's clauses for GCC.  */

#include "directives/openacc.h"

static void
keep_item (struct acc_writer *w, const struct dir_clause *c,
           struct dir_span item)
{
  /* gfortran ignores 'device_resident' in a procedure.  */
  bool creates = in_fortran (w) && c->rule->id == ACC_DEVICE_RESIDENT;
  dir_put (&w->clauses, c->loc, "%s(", creates ? "create" : c->rule->name);
  dir_put_span (&w->clauses, item);
  w->keeps_item = true;
  dir_put (&w->clauses, &item.first[item.count - 1].loc, ")");
}

/* Whether the variable of ITEM was named before it in a data clause.  */

static bool
named_earlier (const struct acc_writer *w, const struct dir_item *item)
{
  const struct dir_directive *d = w->directive;
  const struct dir_token *name = item->text.first;
  for (const struct dir_clause *c = d->clauses;; c++)
    for (unsigned i = 0; i < c->nitems; i++)
      if (&c->items[i] == item)
        return false;
      else if (c->rule->id <= ACC_DEVICE
               && dir_spells (c->items[i].text.first, name->text, DIR_FORTRAN))
        return true;
}

/* Whether ITEM has several subscripts, and so may have gaps.  */

static bool
has_dimensions (const struct dir_item *item)
{
  if (item->nsubscripts == 0)
    return false;
  struct dir_parser p = dir_parser_of (item->subscripts[0].first, DIR_FORTRAN);
  dir_take_until (&p, ",");
  return dir_peek (&p);
}

/* gfortran refuses a variable that is named twice, a pointer in 'deviceptr',
   and a section that it sees to have gaps.  The C and C++ parsers refuse much
   that depends on types, and what they make of the rest changes with every
   release.  The C++ parser refuses a parameter in 'declare'.  */

static bool
data_needs_note (const struct acc_writer *w, const struct dir_clause *c,
                 const struct dir_item *item)
{
  if (acc_modifiers (c))
    return true;
  if (directive_id (w) == ACC_DECLARE)
    return item->nsubscripts > 0 || w->context->host == DIR_CXX;
  if (!in_fortran (w))
    return true;
  if (item->text.first->kind != DIR_NAME || c->rule->id == ACC_ATTACH
      || c->rule->id == ACC_DETACH)
    return false;
  return c->rule->id == ACC_DEVICEPTR || named_earlier (w, item)
         || (has_dimensions (item) && directive_id (w) != ACC_UPDATE);
}

/* gfortran refuses an assumed-size array without bounds.  Where no size is
   needed, its first element serves: write a note on that, and return true.  */

static bool
note_first_element (struct acc_writer *w, int id, const struct dir_item *item)
{
  const struct dir_token *name = item->text.first;
  bool needs_size
      = id != ACC_PRESENT && id != ACC_DEVICEPTR && id != ACC_USE_DEVICE;
  if (needs_size || !w->context->assumed_size_rank
      || (id == ACC_USE_DEVICE ? item->base : item->text).count != 1)
    return false;
  unsigned rank = w->context->assumed_size_rank (w->context, name->text);
  if (rank == 0)
    return false;

  struct dir_tokens element = { 0 };
  dir_append (&element, *name);
  for (unsigned n = 1; n <= rank; n++)
    dir_put (&element, &name->loc, "%clbound(%s,%u)", n == 1 ? '(' : ',',
             name->text, n);
  dir_put (&element, &name->loc, ")");
  acc_note_item (w, ACC_NOTE_CODE (id, 0),
                 &(struct dir_item) { .text = dir_span_of (&element) });
  return true;
}

static void
write_data_item (struct acc_writer *w, const struct dir_clause *c,
                 const struct dir_item *item)
{
  /* What is declared for the whole program is there from its start.  No bound
     could be evaluated then, and the memory starts out zero.  */
  if (directive_id (w) == ACC_DECLARE
      && (w->context->outside_code || c->rule->id == ACC_LINK))
    keep_item (w, c, item->base);
  else if (data_needs_note (w, c, item))
    acc_note_item (w, ACC_NOTE_CODE (c->rule->id, acc_modifiers (c)), item);
  else
    keep_item (w, c, item->text);
}

static void
write_private_item (struct acc_writer *w, const struct dir_clause *c,
                    const struct dir_item *item)
{
  /* A copy of a whole Fortran array serves as one of any part.  */
  if (in_fortran (w))
    keep_item (w, c, item->base);
  else if (item->text.count == 1)
    keep_item (w, c, item->text);
  else
    acc_note_item (w, ACC_NOTE_CODE (c->rule->id, 0), item);
}

/* GCC refuses a member, and in C++ a name alone may be one.  */

static void
write_use_device (struct acc_writer *w, const struct dir_clause *c,
                  const struct dir_item *item)
{
  struct dir_item whole = { .text = item->base, .base = item->base };
  if (item->nsubscripts > 1)
    acc_note_item (w, ACC_NOTE_CODE (ACC_USE_DEVICE, 0), item);
  else if (w->context->host == DIR_CXX || item->base.count > 1)
    acc_note_item (w, ACC_NOTE_CODE (ACC_USE_DEVICE, 0), &whole);
  else
    keep_item (w, c, item->base);
}

void
acc_write_items (struct acc_writer *w, const struct dir_clause *c)
{
  for (unsigned i = 0; i < c->nitems; i++)
    if (!note_first_element (w, c->rule->id, &c->items[i]))
      switch (c->rule->id)
        {
        case ACC_REDUCTION:
          acc_note_item (w, ACC_NOTE_CODE (ACC_REDUCTION, c->words),
                         &c->items[i]);
          break;
        case ACC_PRIVATE:
        case ACC_FIRSTPRIVATE:
          write_private_item (w, c, &c->items[i]);
          break;
        case ACC_USE_DEVICE:
          write_use_device (w, c, &c->items[i]);
          break;
        default:
          write_data_item (w, c, &c->items[i]);
        }
}

void
acc_mark_statics (const struct acc_writer *w, struct dir_tokens *out)
{
  const struct dir_directive *d = w->directive;
  for (const struct dir_clause *c = d->clauses; c < d->clauses + d->nclauses;
       c++)
    for (unsigned i = 0; i < c->nitems && ACC_IS_FOR_STATICS (c->rule->id);
         i++)
      if (c->items[i].nsubscripts == 0)
        {
          struct dir_tokens attribute = { 0 };
          dir_put (&attribute, c->loc,
                   "__attribute__((" ACC_DECLARE_ATTRIBUTE "(");
          dir_put_span (&attribute, c->items[i].text);
          dir_put (&attribute, c->loc, ")))");
          acc_put_attribute_alone (w, dir_span_of (&attribute), out);
        }
}
