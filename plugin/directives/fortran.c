/* Joining a Fortran directive's lines, and laying out what it becomes.  */

#include "directives/fortran.h"
#include "directives/openacc.h"

#include <string.h>
#include <strings.h>

#define BLANKS " \t\f"
#define SENTINEL "!$acc"
#define SENTINEL_LENGTH (sizeof SENTINEL - 1)

const char *
dir_after_sentinel (const struct dir_source *source, unsigned n)
{
  const char *text = source->lines[n].text;
  if (!source->fixed_form)
    text += strspn (text, BLANKS);
  if (!*text || !strchr (source->fixed_form ? "!cC*" : "!", *text)
      || strncasecmp (text + 1, SENTINEL + 1, SENTINEL_LENGTH - 1) != 0)
    return NULL;
  return text + SENTINEL_LENGTH;
}

bool
dir_is_comment (const struct dir_source *source, unsigned n)
{
  const char *text = source->lines[n].text;
  size_t indent = strspn (text, BLANKS);
  if (dir_after_sentinel (source, n))
    return false;
  if (!text[indent] || text[0] == '#')
    return true;
  if (source->fixed_form)
    return strchr ("cC*", text[0]) || (text[indent] == '!' && indent != 5);
  return text[indent] == '!';
}

/* A location's LINE is the line's number in SOURCE, plus one.  */

static struct ir_loc
locate (const struct dir_source *source, unsigned n, unsigned column)
{
  return (struct ir_loc) { "", n + 1, column,
                           source->locate ? source->locate (n, column) : 0 };
}

struct place
{
  unsigned line, column;
};

/* A directive's lines as one, with the place of each character.  */
struct joined
{
  char *text;
  struct place *places;
  unsigned length;
  unsigned depth; /* Of parentheses.  */
  char quote;     /* What ends the string that is open, or 0.  */
};

static void
add_character (struct joined *j, char c, struct place place)
{
  unsigned count = j->length;
  IR_PUSH (j->places, count, place);
  IR_PUSH (j->text, j->length, c);
}

bool
dir_ends_here (const char *text)
{
  text += strspn (text, BLANKS);
  return !*text || *text == '!';
}

/* Add line N of SOURCE to J from P on.  Return true if it ends with '&'.  */

static bool
join_line (struct joined *j, const struct dir_source *source, unsigned n,
           const char *p)
{
  for (; *p && (j->quote || *p != '!'); p++)
    {
      /* Sources that are valid in both forms have one in fixed form too.  */
      if (*p == '&' && dir_ends_here (p + 1))
        return true;
      if (j->quote)
        j->quote = *p == j->quote ? 0 : j->quote;
      else if (*p == '"' || *p == '\'')
        j->quote = *p;
      else if (*p == '(')
        j->depth++;
      else if (*p == ')' && j->depth > 0)
        j->depth--;
      else if (source->fixed_form && strchr (BLANKS, *p)
               && (j->depth > 0 || dir_ends_here (p)))
        {
          /* Blanks mean nothing there, even inside a name.  */
          p += strspn (p, BLANKS) - 1;
          continue;
        }
      add_character (j, *p,
                     (struct place) { n, p - source->lines[n].text + 1 });
    }
  return false;
}

static bool
continues_fixed_form (const char *rest)
{
  return rest && *rest && !strchr (BLANKS "0", *rest);
}

/* Join the directive that starts at line N of SOURCE, and drop its lines.
   Return false if it breaks off.  */

static bool
join_directive (struct dir_source *source, unsigned n, struct joined *j)
{
  const char *rest = dir_after_sentinel (source, n);
  rest += source->fixed_form && *rest;
  for (;;)
    {
      struct ir_loc loc = locate (source, n, 1);
      source->lines[n].dropped = true;
      bool promised = join_line (j, source, n, rest);
      do
        n++;
      while (n < source->nlines && dir_is_comment (source, n));
      rest = n < source->nlines ? dir_after_sentinel (source, n) : NULL;

      if (source->fixed_form ? !continues_fixed_form (rest) : !promised)
        return true;
      if (!rest)
        {
          diag (DIAG_ERROR, &loc,
                "expected a line that starts with '" SENTINEL "' after '&'");
          return false;
        }
      size_t indent = source->fixed_form ? 0 : strspn (rest, BLANKS);
      if (source->fixed_form || rest[indent] == '&')
        rest += indent + 1;
    }
}

/* The length of the longest word of a name in TABLE that TEXT starts with.  */

static size_t
longest_keyword (const char *text, const struct dir_rule *table)
{
  size_t longest = 0;
  for (const struct dir_rule *rule = table; rule->name; rule++)
    for (const char *word = rule->name; *word; word += strspn (word, " "))
      {
        size_t length = strcspn (word, " ");
        if (length > longest && strncasecmp (text, word, length) == 0)
          longest = length;
        word += length;
      }
  return longest;
}

/* Append TOKEN to OUT: in pieces if it is keywords that were run together, as
   in 'endparallel'.  */

static void
append_keywords (struct dir_tokens *out, struct dir_token token)
{
  struct dir_tokens pieces = { 0 };
  for (const char *text = token.text; *text;)
    {
      size_t a = longest_keyword (text, acc_language.directives);
      size_t b = longest_keyword (text, acc_language.clauses);
      size_t length = a > b ? a : b;
      if (length == 0)
        {
          dir_append (out, token);
          return;
        }
      struct dir_token piece = token;
      piece.text = memcpy (ir_alloc (length + 1), text, length);
      dir_append (&pieces, piece);
      text += length;
    }
  dir_put_span (out, dir_span_of (&pieces));
}

static struct dir_tokens
tokenise (const struct dir_source *source, struct joined *j)
{
  struct dir_tokens raw = { 0 }, tokens = { 0 };
  IR_PUSH (j->text, j->length, '\0');
  dir_lex (&raw, j->text, DIR_FORTRAN, (struct ir_loc) { 0 });

  int depth = 0;
  for (unsigned i = 0; i < raw.count && tokens.count <= DIR_MAX_TOKENS; i++)
    {
      struct dir_token token = raw.items[i];
      struct place place = j->places[token.loc.column];
      token.loc = locate (source, place.line, place.column);
      token.source = &source->lines[place.line];
      depth += (token.text[0] == '(') - (token.text[0] == ')');
      if (depth == 0 && token.kind == DIR_NAME)
        append_keywords (&tokens, token);
      else
        dir_append (&tokens, token);
    }
  return tokens;
}

/* The lines that are being put before TARGET.  */
struct layout
{
  struct dir_line *target;
  bool fixed_form;
  char *text;
  unsigned length;
  unsigned origin;
};

static void
add_text (struct layout *l, const char *text)
{
  while (*text)
    IR_PUSH (l->text, l->length, *text++);
}

static void
start_line (struct layout *l, const struct ir_loc *loc, const char *prefix)
{
  l->text = NULL;
  l->length = 0;
  l->origin = loc->line - 1;
  add_text (l, prefix);
}

static void
finish_line (struct layout *l)
{
  IR_PUSH (l->text, l->length, '\0');
  struct dir_new_line line = { l->text, l->origin };
  IR_PUSH (l->target->before, l->target->nbefore, line);
}

/* gfortran's messages show the user's own line, with a mark under the column
   that they found in ours.  So move to where the user wrote TOKEN, on a
   continuation line if this one is already past it.  */

static void
move_to (struct layout *l, const struct dir_token *token)
{
  unsigned column = token->loc.column;
  if (l->origin != token->loc.line - 1 || column <= l->length)
    {
      add_text (l, l->fixed_form ? "" : "&");
      finish_line (l);
      start_line (l, &token->loc, SENTINEL "&");
    }
  while (l->length + 1 < column)
    add_text (l, " ");
}

static void
lay_out (struct layout *l, struct dir_span tokens)
{
  for (unsigned i = 0; i < tokens.count; i++)
    {
      const struct dir_token *token = &tokens.first[i];
      if (token->kind == DIR_END)
        {
          finish_line (l);
          continue;
        }
      if (token->kind == DIR_BEGIN)
        start_line (l, &token->loc, SENTINEL " ");
      else if (token->source && !token[-1].source)
        move_to (l, token);
      else if (token->source && token->spaced)
        {
          add_text (l, " ");
          move_to (l, token);
        }
      else if (token->spaced)
        add_text (l, " ");
      add_text (l, token->text);
    }
}

static void
insert_before (struct dir_source *source, unsigned n,
               const struct dir_tokens *tokens)
{
  struct layout l
      = { .target = &source->lines[n], .fixed_form = source->fixed_form };
  lay_out (&l, dir_span_of (tokens));
}

static bool
is_declaration (struct dir_span text)
{
  return text.count > 0
         && (dir_spells (text.first, "declare", DIR_FORTRAN)
             || dir_spells (text.first, "routine", DIR_FORTRAN));
}

/* The SOURCE of a context.  */
struct reading
{
  const struct dir_source *source;
  struct dir_arrays arrays;
};

static bool
next_loop_has (struct dir_context *context, enum dir_loop_trait trait)
{
  const struct reading *r = context->source;
  return trait == DIR_IRREGULAR
         && dir_is_irregular_do (r->source, context->loc.line);
}

static unsigned
assumed_size_rank (struct dir_context *context, const char *name)
{
  struct reading *r = context->source;
  return dir_assumed_size_rank (r->source, &r->arrays, context->loc.line - 1,
                                name);
}

static void
rewrite_directive (struct dir_source *source, unsigned n,
                   struct dir_context *context)
{
  const char *sentinel = dir_after_sentinel (source, n) - SENTINEL_LENGTH;
  context->loc = locate (source, n, sentinel - source->lines[n].text + 1);

  struct joined j = { 0 };
  if (!join_directive (source, n, &j))
    return;
  struct dir_tokens tokens = tokenise (source, &j);

  tokens = dir_unfold_concurrent (source, n, tokens);

  unsigned executable = n;
  context->outside_code = is_declaration (dir_span_of (&tokens))
                          && !dir_find_executable (source, n, &executable);

  struct dir_output out = { 0 };
  dir_translate (&acc_language, dir_span_of (&tokens), context, &out);
  insert_before (source, n, &out.here);
  if (out.executable.count > 0)
    insert_before (source, executable, &out.executable);
}

void
dir_rewrite_fortran (struct dir_source *source)
{
  struct dir_context context
      = { .host = DIR_FORTRAN,
          .warn_nonstandard = source->warn_nonstandard,
          .next_loop_has = next_loop_has,
          .assumed_size_rank = assumed_size_rank,
          .source = &(struct reading) { .source = source } };
  for (unsigned n = 0; n < source->nlines; n++)
    {
      const char *rest = dir_after_sentinel (source, n);
      if (!rest || source->lines[n].dropped)
        continue;
      if (!*rest || strchr (source->fixed_form ? BLANKS "0" : BLANKS, *rest))
        rewrite_directive (source, n, &context);
      else if (source->fixed_form || *rest == '&')
        {
          struct ir_loc loc = locate (source, n, 1);
          diag (DIAG_ERROR, &loc, "this line continues no directive");
          source->lines[n].dropped = true;
        }
    }
}
