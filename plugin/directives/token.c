/* Making, comparing and listing tokens.  */

#include "directives/token.h"

#include <string.h>
#include <strings.h>

void
dir_append (struct dir_tokens *list, struct dir_token token)
{
  IR_PUSH (list->items, list->count, token);
}

struct dir_span
dir_span_of (const struct dir_tokens *list)
{
  return (struct dir_span) { list->items, list->count };
}

struct dir_span
dir_slice (struct dir_span span, unsigned from, unsigned to)
{
  return (struct dir_span) { from < to ? span.first + from : NULL, to - from };
}

bool
dir_spells (const struct dir_token *token, const char *text,
            enum dir_host host)
{
  if (!token)
    return false;
  return (host == DIR_FORTRAN ? strcasecmp : strcmp) (token->text, text) == 0;
}

bool
dir_same_span (struct dir_span a, struct dir_span b, enum dir_host host)
{
  if (a.count != b.count)
    return false;
  for (unsigned i = 0; i < a.count; i++)
    if (!dir_spells (&a.first[i], b.first[i].text, host))
      return false;
  return true;
}

char *
dir_span_text (struct dir_span span)
{
  size_t size = 1;
  for (unsigned i = 0; i < span.count; i++)
    size += strlen (span.first[i].text) + 1;

  char *text = ir_alloc (size), *end = text;
  for (unsigned i = 0; i < span.count; i++)
    {
      if (i > 0 && span.first[i].spaced)
        *end++ = ' ';
      end = stpcpy (end, span.first[i].text);
    }
  return text;
}

/* The tests of <ctype.h> depend on the locale.  */

static bool
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static bool
is_name_part (char c)
{
  return is_digit (c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
         || c == '_' || c == '$' || (c & 0x80);
}

/* The length of the string at TEXT; all that is left if it has no end.  */

static size_t
string_length (const char *text, enum dir_host host)
{
  size_t n = 1;
  while (text[n] && text[n] != text[0])
    n += host != DIR_FORTRAN && text[n] == '\\' && text[n + 1] ? 2 : 1;
  return n + (text[n] != '\0');
}

/* Only the operators that the grammar tells apart are joined.  The others
   come back together because no space is written between their halves.  */

static size_t
punctuator_length (const char *text, enum dir_host host)
{
  static const char *const pairs[] = { "&&", "||", "->", "::" };
  if (host != DIR_FORTRAN)
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
      if (strncmp (text, pairs[i], 2) == 0)
        return 2;
  return 1;
}

static size_t
measure_token (const char *text, enum dir_host host, enum dir_token_kind *kind)
{
  if (is_name_part (*text))
    {
      size_t n = 1;
      while (is_name_part (text[n]))
        n++;
      *kind = is_digit (*text) ? DIR_NUMBER : DIR_NAME;
      return n;
    }
  bool quoted = *text == '"' || *text == '\'';
  *kind = quoted ? DIR_STRING : DIR_PUNCTUATOR;
  return quoted ? string_length (text, host) : punctuator_length (text, host);
}

void
dir_lex (struct dir_tokens *list, const char *text, enum dir_host host,
         struct ir_loc loc)
{
  for (const char *p = text;;)
    {
      size_t blanks = strspn (p, " \t\f\v\r\n");
      struct dir_token token = { .spaced = blanks > 0 || p == text };
      p += blanks;
      if (!*p)
        return;

      size_t length = measure_token (p, host, &token.kind);
      token.text = memcpy (ir_alloc (length + 1), p, length);
      token.loc = loc;
      token.loc.column += p - text;
      dir_append (list, token);
      p += length;
    }
}

void
dir_put (struct dir_tokens *out, const struct ir_loc *loc, const char *format,
         ...)
{
  va_list ap;
  va_start (ap, format);
  const char *text = ir_vformat (format, ap);
  va_end (ap);

  unsigned first = out->count;
  dir_lex (out, text, DIR_C, *loc);
  for (unsigned i = first; i < out->count; i++)
    out->items[i].loc = *loc;
}

void
dir_put_span (struct dir_tokens *out, struct dir_span span)
{
  for (unsigned i = 0; i < span.count; i++)
    dir_append (out, span.first[i]);
}

void
dir_begin (struct dir_tokens *out, const struct ir_loc *loc, const char *name)
{
  unsigned first = out->count;
  dir_put (out, loc, "%s", name);
  out->items[first].kind = DIR_BEGIN;
}

void
dir_end (struct dir_tokens *out, const struct ir_loc *loc)
{
  dir_append (out,
              (struct dir_token) { .kind = DIR_END, .text = "", .loc = *loc });
}
