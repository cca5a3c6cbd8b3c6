/* Rewriting the directives of a Fortran source, one by one.  */

#include "directives/fortran.h"
#include "directives/openacc.h"

#include <string.h>
#include <strings.h>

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
separate_keywords (struct dir_tokens raw)
{
  struct dir_tokens tokens = { 0 };
  int depth = 0;
  for (unsigned i = 0; i < raw.count && tokens.count <= DIR_MAX_TOKENS; i++)
    {
      struct dir_token token = raw.items[i];
      depth += (token.text[0] == '(') - (token.text[0] == ')');
      if (depth == 0 && token.kind == DIR_NAME)
        append_keywords (&tokens, token);
      else
        dir_append (&tokens, token);
    }
  return tokens;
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
  struct dir_procedure procedure;
};

static const struct dir_procedure *
procedure_at (const struct dir_context *context)
{
  struct reading *r = context->source;
  dir_read_up_to (r->source, &r->procedure, context->loc.line - 1);
  return &r->procedure;
}

static bool
next_loop_has (struct dir_context *context, enum dir_loop_trait trait)
{
  const struct reading *r = context->source;
  return trait == DIR_NO_DIRECTIVE
         && (procedure_at (context)->is_pure
             || dir_is_irregular_do (r->source, context->loc.line));
}

static unsigned
assumed_size_rank (struct dir_context *context, const char *name)
{
  return dir_assumed_size_rank (procedure_at (context), name);
}

static void
rewrite_directive (struct dir_source *source, unsigned n,
                   struct dir_context *context)
{
  struct dir_tokens tokens = { 0 };
  if (!dir_read_directive (source, n, &tokens))
    return;
  tokens = dir_unfold_concurrent (source, n, separate_keywords (tokens));

  unsigned executable = n;
  context->outside_code = is_declaration (dir_span_of (&tokens))
                          && !dir_find_executable (source, n, &executable);

  struct dir_output out = { 0 };
  dir_translate (&acc_language, dir_span_of (&tokens), context, &out);
  dir_insert_before (source, n, &out.here);
  if (out.executable.count > 0)
    dir_insert_before (source, executable, &out.executable);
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
    if (dir_starts_directive (source, n, &context.loc))
      rewrite_directive (source, n, &context);
}
