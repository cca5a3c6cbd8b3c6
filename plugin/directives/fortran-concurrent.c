/* 'do concurrent' under a 'loop' directive, which gfortran refuses.

     name: do concurrent (i = 1:n, j = 1:m, mask)

   becomes two collapsed loops, of which the inner has the name and the user's
   'end do'.  What is not understood here is left for gfortran to report.  */

#include "directives/fortran.h"
#include "directives/grammar.h"

struct concurrent
{
  struct dir_span name;  /* With its colon; or empty.  */
  const char **controls; /* As a plain 'do' has them.  */
  unsigned ncontrols;
  struct dir_span mask;
};

/* Read 'i = first:last[:step]', or else the mask.  */

static void
read_control (struct concurrent *loop, struct dir_span text)
{
  struct dir_parser p = dir_parser_of (text, DIR_FORTRAN);
  const char *control = dir_span_text (dir_take_until (&p, ":"));
  if (!dir_peek (&p))
    {
      loop->mask = text;
      return;
    }
  while (dir_accept (&p, ":"))
    control = ir_format ("%s, %s", control,
                         dir_span_text (dir_take_until (&p, ":")));
  IR_PUSH (loop->controls, loop->ncontrols, control);
}

static bool
read_head (struct concurrent *loop, const char *statement)
{
  struct dir_tokens tokens = { 0 };
  dir_lex (&tokens, statement, DIR_FORTRAN, (struct ir_loc) { 0 });
  struct dir_span all = dir_span_of (&tokens);
  struct dir_parser p = dir_parser_of (all, DIR_FORTRAN);
  if (all.count > 2 && dir_spells (all.first + 1, ":", DIR_FORTRAN))
    {
      loop->name = dir_slice (all, 0, 2);
      p.next += 2;
    }
  if (!(dir_accept (&p, "do") ? dir_accept (&p, "concurrent")
                              : dir_accept (&p, "doconcurrent"))
      || !dir_spells (dir_peek (&p), "(", DIR_FORTRAN)
      || dir_bracket_fault (all))
    return false;

  struct dir_parser inside = dir_parser_of (dir_take_group (&p), DIR_FORTRAN);
  do
    read_control (loop, dir_take_until (&inside, ","));
  while (!loop->mask.count && dir_accept (&inside, ","));
  return loop->ncontrols > 0 && !dir_peek (&inside) && !dir_peek (&p);
}

static void
put_before (struct dir_line *line, unsigned origin, const char *statement)
{
  struct dir_new_line added = { ir_format ("      %s", statement), origin };
  IR_PUSH (line->before, line->nbefore, added);
}

/* Unfold the statement at line FIRST, and return the number of its loops.  */

static unsigned
unfold (struct dir_source *source, unsigned first)
{
  struct concurrent loop = { 0 };
  unsigned body = first;
  if (first == source->nlines || source->lines[first].dropped
      || !read_head (&loop, dir_read_statement (source, &body)))
    return 0;
  unsigned after = dir_after_do_body (source, body);
  if (after == source->nlines)
    return 0;

  for (unsigned n = first; n < body; n++)
    source->lines[n].dropped = true;
  for (unsigned i = loop.ncontrols; i-- > 0;)
    {
      put_before (&source->lines[first], first,
                  ir_format ("%s do %s",
                             i == 0 ? dir_span_text (loop.name) : "",
                             loop.controls[i]));
      if (i > 0)
        put_before (&source->lines[after], after - 1, "end do");
    }
  if (loop.mask.count)
    put_before (
        &source->lines[first], first,
        ir_format ("if (.not. (%s)) cycle", dir_span_text (loop.mask)));
  return loop.ncontrols;
}

/* The number of the words in D's name, if the last is 'loop'; else 0.  */

static unsigned
length_of_loop_name (struct dir_span d)
{
  for (unsigned i = 0; i < 2 && i < d.count; i++)
    if (dir_spells (&d.first[i], "loop", DIR_FORTRAN))
      return dir_spells (d.first, "end", DIR_FORTRAN) ? 0 : i + 1;
  return 0;
}

static bool
joins_loops (struct dir_span d)
{
  int depth = 0;
  for (const struct dir_token *t = d.first; t < d.first + d.count; t++)
    {
      depth += (t->text[0] == '(') - (t->text[0] == ')');
      if (depth == 0
          && (dir_spells (t, "collapse", DIR_FORTRAN)
              || dir_spells (t, "tile", DIR_FORTRAN)))
        return true;
    }
  return false;
}

struct dir_tokens
dir_unfold_concurrent (struct dir_source *source, unsigned n,
                       struct dir_tokens directive)
{
  struct dir_span d = dir_span_of (&directive);
  unsigned words = length_of_loop_name (d);
  unsigned depth = words ? unfold (source, dir_next_statement (source, n)) : 0;
  if (depth < 2 || joins_loops (d))
    return directive;

  struct dir_tokens collapsed = { 0 };
  dir_put_span (&collapsed, dir_slice (d, 0, words));
  dir_put (&collapsed, &d.first->loc, "collapse(%u)", depth);
  dir_put_span (&collapsed, dir_slice (d, words, d.count));
  return collapsed;
}
