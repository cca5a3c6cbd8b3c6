/* What a Fortran procedure's heading and declarations say.

   Only the declaration of an assumed-size array has a name with a parenthesis
   that ends in '*', as in 'a(n, *)', or has 'dimension' with one.  */

#include "directives/fortran.h"
#include "directives/grammar.h"

#include <strings.h>

struct dir_array
{
  const char *name;
  unsigned rank;
};

/* If P is at a parenthesis, take it, and set *RANK to that of the assumed-size
   array that it describes, or to 0.  */

static void
take_shape (struct dir_parser *p, unsigned *rank)
{
  if (!dir_spells (dir_peek (p), "(", DIR_FORTRAN))
    return;
  struct dir_span shape = dir_take_group (p);
  struct dir_parser inside = dir_parser_of (shape, DIR_FORTRAN);
  *rank = 0;
  if (shape.count > 0
      && dir_spells (&shape.first[shape.count - 1], "*", DIR_FORTRAN))
    do
      dir_take_until (&inside, ",");
    while (++*rank && dir_accept (&inside, ","));
}

static void
read_declaration (struct dir_procedure *procedure, struct dir_parser p)
{
  unsigned common_rank = 0;
  bool past_attributes = false;
  while (dir_peek (&p))
    {
      const struct dir_token *token = p.next;
      unsigned rank = past_attributes ? common_rank : 0;
      past_attributes |= dir_spells (token, ":", DIR_FORTRAN);
      if (dir_spells (token, "(", DIR_FORTRAN)
          || dir_spells (token, "[", DIR_FORTRAN))
        dir_take_group (&p);
      else if (p.next++->kind == DIR_NAME)
        {
          take_shape (&p, &rank);
          if (!past_attributes && dir_spells (token, "dimension", DIR_FORTRAN))
            common_rank = rank;
          else if (rank > 0)
            IR_PUSH (procedure->arrays, procedure->narrays,
                     ((struct dir_array) { token->text, rank }));
        }
    }
}

static bool
accept_end_of (struct dir_parser p, const char *what)
{
  return dir_accept (&p, ir_format ("end%s", what))
         || (dir_accept (&p, "end") && dir_accept (&p, what));
}

static bool
ends_procedure (struct dir_parser p)
{
  return accept_end_of (p, "subroutine") || accept_end_of (p, "function")
         || accept_end_of (p, "procedure")
         || (dir_accept (&p, "end") && !dir_peek (&p));
}

static bool
starts_pure_procedure (struct dir_parser p)
{
  bool pure = false;
  for (; p.end - p.next > 1; p.next++)
    if (dir_spells (p.next, "pure", DIR_FORTRAN)
        || dir_spells (p.next, "elemental", DIR_FORTRAN))
      pure = true;
    else if (dir_spells (p.next, "subroutine", DIR_FORTRAN)
             || dir_spells (p.next, "function", DIR_FORTRAN))
      return pure;
  return false;
}

static void
read_statement (struct dir_procedure *procedure, const char *statement)
{
  struct dir_tokens tokens = { 0 };
  dir_lex (&tokens, statement, DIR_FORTRAN, (struct ir_loc) { 0 });
  struct dir_parser p = dir_parser_of (dir_span_of (&tokens), DIR_FORTRAN);
  struct dir_parser rest = p;
  if (dir_bracket_fault (dir_span_of (&tokens))
      || dir_take_until (&rest, "=").count < tokens.count)
    return;

  rest = p;
  dir_accept (&rest, "abstract");
  if (dir_accept (&rest, "interface"))
    procedure->interfaces++;
  else if (procedure->interfaces > 0)
    procedure->interfaces -= accept_end_of (p, "interface");
  else if (ends_procedure (p))
    *procedure = (struct dir_procedure) { .line = procedure->line };
  else if (starts_pure_procedure (p))
    procedure->is_pure = true;
  else
    read_declaration (procedure, p);
}

void
dir_read_up_to (const struct dir_source *source,
                struct dir_procedure *procedure, unsigned n)
{
  while ((procedure->line = dir_next_statement (source, procedure->line)) < n)
    read_statement (procedure, dir_read_statement (source, &procedure->line));
}

unsigned
dir_assumed_size_rank (const struct dir_procedure *procedure, const char *name)
{
  for (unsigned i = 0; i < procedure->narrays; i++)
    if (strcasecmp (procedure->arrays[i].name, name) == 0)
      return procedure->arrays[i].rank;
  return 0;
}
