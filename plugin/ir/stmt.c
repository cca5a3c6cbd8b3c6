/* Statements and their lists.  */

#include "ir/ir.h"

struct ir_stmt *
ir_new_stmt (enum ir_stmt_kind kind, unsigned ndefs, unsigned nargs)
{
  static unsigned last_id;
  struct ir_stmt *s = IR_NEW (struct ir_stmt);
  s->kind = kind;
  s->id = ++last_id;
  s->defs = IR_NEW_ARRAY (struct ir_var *, ndefs);
  s->ndefs = ndefs;
  s->args = IR_NEW_ARRAY (ir_value, nargs);
  s->nargs = nargs;
  s->body.owner = s->orelse.owner = s;
  if (kind == IR_FOR)
    s->loop = IR_NEW (struct ir_loop);
  return s;
}

void
ir_insert (struct ir_list *list, struct ir_stmt *before, struct ir_stmt *s)
{
  s->list = list;
  s->next = before;
  s->prev = before ? before->prev : list->last;
  *(s->prev ? &s->prev->next : &list->first) = s;
  *(before ? &before->prev : &list->last) = s;
}

void
ir_remove (struct ir_stmt *s)
{
  *(s->prev ? &s->prev->next : &s->list->first) = s->next;
  *(s->next ? &s->next->prev : &s->list->last) = s->prev;
  s->list = NULL;
  s->prev = s->next = NULL;
}

void
ir_splice (struct ir_list *list, struct ir_stmt *before, struct ir_list *from)
{
  IR_FOR_EACH_SAFE (s, from)
    {
      ir_remove (s);
      ir_insert (list, before, s);
    }
}

struct ir_stmt *
ir_walk_next (const struct ir_list *root, const struct ir_stmt *s)
{
  if (s->body.first)
    return s->body.first;
  if (s->orelse.first)
    return s->orelse.first;
  while (!s->next)
    {
      const struct ir_list *list = s->list;
      if (list == root)
        return NULL;
      s = list->owner;
      if (list == &s->body && s->orelse.first)
        return s->orelse.first;
    }
  return s->next;
}

struct ir_stmt *
ir_tree_next (const struct ir_stmt *root, const struct ir_stmt *s)
{
  if (s->body.first)
    return s->body.first;
  if (s->orelse.first)
    return s->orelse.first;
  for (; s != root; s = s->list->owner)
    {
      struct ir_stmt *owner = s->list->owner;
      if (s->next)
        return s->next;
      if (s->list == &owner->body && owner->orelse.first)
        return owner->orelse.first;
    }
  return NULL;
}

bool
ir_within (const struct ir_stmt *s, const struct ir_stmt *root)
{
  while (s && s != root)
    s = s->list ? s->list->owner : NULL;
  return s != NULL;
}

struct ir_stmt *
ir_enclosing_loop (const struct ir_stmt *s)
{
  struct ir_stmt *owner = s->list->owner;
  while (owner && owner->kind != IR_FOR)
    owner = owner->list->owner;
  return owner;
}
