/* Readers for the common kinds of argument.  */

#include "directives/grammar.h"

bool
dir_open (struct dir_parser *p, const struct dir_clause *c,
          struct dir_parser *inside)
{
  if (!dir_spells (dir_peek (p), "(", p->host))
    return dir_expected (p, c, "'('");
  *inside = dir_parser_of (dir_take_group (p), p->host);
  return true;
}

/* Take one of the keywords of C's rule, and return its index; or report what
   stands in its place, and return -1.  */

static int
take_word (struct dir_parser *p, struct dir_clause *c)
{
  const struct dir_token *token = dir_peek (p);
  if (!token || token->kind != DIR_NAME)
    {
      dir_expected (p, c, "a keyword");
      return -1;
    }

  struct dir_suggestion s = { .typed = token->text };
  const char *const *words = c->rule->words;
  for (int i = 0; words && words[i]; i++)
    if (!dir_accept (p, words[i]))
      dir_consider (&s, words[i]);
    else if (c->words & (1u << i))
      {
        diag (DIAG_ERROR, &token->loc, "'%s' appears twice in '%s'", words[i],
              c->rule->name);
        return -1;
      }
    else
      {
        c->words |= 1u << i;
        return i;
      }

  diag (DIAG_ERROR, &token->loc, "'%s' is not a keyword of '%s'%s",
        token->text, c->rule->name, dir_hint (&s));
  return -1;
}

static bool
expect_end (const struct dir_parser *p, const struct dir_clause *c)
{
  return !dir_peek (p) || dir_expected (p, c, "')'");
}

bool
dir_read_keyword (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_parser inside;
  return dir_open (p, c, &inside) && take_word (&inside, c) >= 0
         && expect_end (&inside, c);
}

/* Commas are left alone: in C++ they may separate a template's arguments.  */

bool
dir_read_expression (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_parser inside;
  if (!dir_open (p, c, &inside))
    return false;
  if (!dir_peek (&inside))
    return dir_expected (&inside, c, "an expression");
  struct dir_argument a = { -1, { inside.next, inside.end - inside.next } };
  IR_PUSH (c->arguments, c->narguments, a);
  return true;
}

static bool
take_argument (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_argument a = { .tag = -1 };
  if (p->end - p->next >= 2 && p->next->kind == DIR_NAME
      && dir_spells (p->next + 1, ":", p->host))
    {
      if ((a.tag = take_word (p, c)) < 0)
        return false;
      p->next++;
    }
  a.value = dir_take_until (p, ",");
  if (a.value.count == 0)
    return dir_expected (p, c, "an expression");
  IR_PUSH (c->arguments, c->narguments, a);
  return true;
}

bool
dir_take_arguments (struct dir_parser *p, struct dir_clause *c)
{
  do
    if (!take_argument (p, c))
      return false;
  while (dir_accept (p, ","));

  unsigned most = c->rule->max_arguments;
  if (most == 0 || c->narguments <= most)
    return true;
  diag (DIAG_ERROR, &c->arguments[most].value.first->loc,
        "'%s' takes at most %u argument%s", c->rule->name, most,
        most == 1 ? "" : "s");
  return false;
}

bool
dir_read_arguments (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_parser inside;
  return dir_open (p, c, &inside) && dir_take_arguments (&inside, c);
}

static bool
take_name (struct dir_parser *p, const struct dir_clause *c)
{
  const struct dir_token *token = dir_peek (p);
  if (!token || token->kind != DIR_NAME)
    return dir_expected (p, c, "a variable");
  p->next++;
  return true;
}

static bool
take_subscript (struct dir_parser *p, const struct dir_clause *c,
                struct dir_item *item)
{
  struct dir_span group = dir_take_group (p);
  struct dir_parser inside = dir_parser_of (group, p->host);
  struct dir_subscript s = { .first = group };
  if (group.count == 0)
    return dir_expected (&inside, c, "a subscript");
  if (p->host != DIR_FORTRAN)
    {
      s.first = dir_take_until (&inside, ":");
      s.is_range = dir_accept (&inside, ":");
      s.second = dir_take_until (&inside, ":");
      if (dir_peek (&inside))
        return dir_expected (&inside, c, "']'");
    }
  IR_PUSH (item->subscripts, item->nsubscripts, s);
  return true;
}

/* Take what starts an item: a name; in C also an expression in parentheses;
   in Fortran also a common block.  */

static bool
take_root (struct dir_parser *p, const struct dir_clause *c)
{
  if (p->host == DIR_FORTRAN && dir_accept (p, "/"))
    return take_name (p, c)
           && (dir_accept (p, "/") || dir_expected (p, c, "'/'"));
  if (p->host != DIR_FORTRAN && dir_spells (dir_peek (p), "(", p->host))
    {
      dir_take_group (p);
      return true;
    }
  if (p->host == DIR_CXX)
    dir_accept (p, "::");
  return take_name (p, c);
}

static bool
accept_selector (struct dir_parser *p)
{
  if (p->host == DIR_FORTRAN)
    return dir_accept (p, "%");
  return dir_accept (p, ".") || dir_accept (p, "->")
         || (p->host == DIR_CXX && dir_accept (p, "::"));
}

static bool
has_range (const struct dir_item *item)
{
  for (unsigned i = 0; i < item->nsubscripts; i++)
    if (item->subscripts[i].is_range)
      return true;
  return false;
}

bool
dir_take_item (struct dir_parser *p, struct dir_clause *c)
{
  const char *bracket = p->host == DIR_FORTRAN ? "(" : "[";
  const struct dir_token *first = p->next;
  struct dir_item item;
  if (!take_root (p, c))
    return false;
  for (;;)
    {
      item = (struct dir_item) { .base = { first, p->next - first } };
      while (dir_spells (dir_peek (p), bracket, p->host))
        if (!take_subscript (p, c, &item))
          return false;
      if (!accept_selector (p))
        break;
      if (has_range (&item))
        {
          diag (DIAG_ERROR, &p->next[-1].loc,
                "cannot select a member of a subarray in '%s'", c->rule->name);
          return false;
        }
      if (!take_name (p, c))
        return false;
    }
  item.text = (struct dir_span) { first, p->next - first };
  IR_PUSH (c->items, c->nitems, item);
  return true;
}

bool
dir_take_items (struct dir_parser *p, struct dir_clause *c)
{
  do
    if (!dir_take_item (p, c))
      return false;
  while (dir_accept (p, ","));
  return !dir_peek (p) || dir_expected (p, c, "',' or ')'");
}

static bool
take_modifiers (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_parser ahead = *p;
  struct dir_parser list
      = dir_parser_of (dir_take_until (&ahead, ":"), p->host);
  if (!dir_accept (&ahead, ":"))
    return true;

  *p = ahead;
  do
    if (take_word (&list, c) < 0)
      return false;
  while (dir_accept (&list, ","));
  return !dir_peek (&list) || dir_expected (&list, c, "':'");
}

bool
dir_read_items (struct dir_parser *p, struct dir_clause *c)
{
  struct dir_parser inside;
  return dir_open (p, c, &inside) && take_modifiers (&inside, c)
         && dir_take_items (&inside, c);
}
