/* Where the values of variables are needed.

   Only the few variables that are not stable raise the question, so each
   query searches the control flow afresh and nothing goes out of date.  */

#include "analysis/flow.h"
#include "ir/rewrite.h"

struct search
{
  const struct ir_list *scope; /* Null for the whole function.  */
  unsigned stamp;
  struct ir_stmt **pending;
  unsigned npending, capacity;
};

static void
visit (struct search *search, struct ir_stmt *s)
{
  if (!s || s->mark == search->stamp)
    return;
  s->mark = search->stamp;
  if (search->npending == search->capacity)
    search->pending = ir_grow ((void *) search->pending, search->capacity++,
                               sizeof (struct ir_stmt *));
  search->pending[search->npending++] = s;
}

/* Where control goes when S is done.  */

static struct ir_stmt *
follower (const struct search *search, const struct ir_stmt *s)
{
  while (!s->next)
    {
      struct ir_stmt *owner = s->list->owner;
      if (!owner || s->list == search->scope)
        return NULL;
      if (owner->kind == IR_FOR)
        return owner;
      s = owner;
    }
  return s->next;
}

static void
visit_successors (struct search *search, struct ir_stmt *s)
{
  if (s->kind == IR_GOTO)
    visit (search, s->target);
  else if (s->kind != IR_RETURN && s->kind != IR_TRAP)
    {
      visit (search, s->body.first);
      visit (search, s->orelse.first);
      if (!s->body.first || !s->orelse.first)
        visit (search, follower (search, s));
    }
}

static bool
reaches_read (struct search *search, struct ir_stmt *start,
              const struct ir_var *var)
{
  static unsigned last_stamp;
  search->stamp = ++last_stamp;
  visit (search, start);
  while (search->npending)
    {
      struct ir_stmt *s = search->pending[--search->npending];
      if (ir_reads (s, var))
        return true;
      if (!ir_assigns (s, var))
        visit_successors (search, s);
    }
  return false;
}

bool
live_after (struct ir_stmt *s, const struct ir_var *var)
{
  struct search search = { 0 };
  return reaches_read (&search, follower (&search, s), var);
}

bool
live_into (struct ir_list *list, const struct ir_var *var)
{
  struct search search = { .scope = list };
  return reaches_read (&search, list->first, var);
}
