/* Finding where a Fortran program unit's declarations end.

   Fortran reserves no words, and in fixed form blanks mean nothing.  So a
   statement is read without blanks, and is told from an assignment first.  */

#include "directives/fortran.h"

#include <string.h>
#include <strings.h>

/* A statement without its blanks, label, strings and the insides of its
   parentheses.  The start of a long one is enough.  */
struct skeleton
{
  char text[256];
  size_t length;
  unsigned depth;
  char quote;
};

static void
add_to_skeleton (struct skeleton *s, char c)
{
  if (s->quote)
    s->quote = c == s->quote ? 0 : s->quote;
  else if (c == '"' || c == '\'')
    s->quote = c;
  else if (c == ')' && s->depth > 0)
    s->depth--;
  else
    {
      bool label = s->length == 0 && c >= '0' && c <= '9';
      if (s->depth == 0 && !label && !strchr (" \t\f&", c)
          && s->length + 1 < sizeof s->text)
        s->text[s->length++] = c;
      s->depth += c == '(';
    }
}

static unsigned
skip_comments (const struct dir_source *source, unsigned n)
{
  while (n < source->nlines && dir_is_comment (source, n))
    n++;
  return n;
}

static bool
is_fixed_continuation (const char *text)
{
  return strspn (text, " ") == 5 && text[5] && !strchr ("0\t", text[5]);
}

/* Read the statement at line N into S, and return the line after it.  */

static unsigned
read_statement (const struct dir_source *source, unsigned n,
                struct skeleton *s)
{
  for (const char *p = source->lines[n].text;;)
    {
      char last = 0;
      for (; *p && (s->quote || *p != '!'); p++)
        {
          add_to_skeleton (s, *p);
          last = *p == ' ' || *p == '\t' ? last : *p;
        }
      n = skip_comments (source, n + 1);
      if (n == source->nlines)
        return n;
      p = source->lines[n].text;
      if (source->fixed_form ? !is_fixed_continuation (p) : last != '&')
        return n;
      p += source->fixed_form ? 6 : 0;
    }
}

/* Whether TEXT starts with one of WORDS, which end with a blank each.  */

static bool
starts_with (const char *text, const char *words)
{
  for (size_t length; (length = strcspn (words, " ")); words += length + 1)
    if (strncasecmp (text, words, length) == 0)
      return true;
  return false;
}

/* Whether TEXT is an assignment, or names a construct.  */

static bool
starts_with_name (const char *text)
{
  size_t stop = strcspn (text, "=:,");
  return text[stop] == '=' || (text[stop] == ':' && text[stop + 1] != ':');
}

/* Whether the statement TEXT opens a block of declarations, which has
   statements such as 'contains' and 'end subroutine' of its own.  */

static bool
opens_block (const char *text)
{
  return starts_with (text, "interface abstractinterface enum, ")
         || (starts_with (text, "type ") && text[4] != '(');
}

static const char declarations[]
    = "allocatable asynchronous bind byte character class codimension common "
      "complex contiguous data dimension double entry equivalence external "
      "format implicit import integer intent intrinsic logical namelist "
      "optional parameter pointer private procedure protected public real "
      "save target type use value volatile ";

static bool
is_executable_directive (const struct dir_source *source, unsigned n)
{
  const char *rest = dir_after_sentinel (source, n);
  return *rest && strchr (" \t0", *rest) && !source->lines[n].dropped
         && starts_with (rest + 1 + strspn (rest + 1, " \t"),
                         "atomic data enter exit host_data init kernels loop "
                         "parallel serial set shutdown update wait ");
}

bool
dir_find_executable (const struct dir_source *source, unsigned from,
                     unsigned *line)
{
  unsigned blocks = 0;
  for (unsigned n = from; (n = skip_comments (source, n)) < source->nlines;)
    {
      *line = n;
      if (dir_after_sentinel (source, n))
        {
          if (is_executable_directive (source, n++))
            return true;
          continue;
        }

      struct skeleton s = { .length = 0 };
      n = read_statement (source, n, &s);
      if (starts_with_name (s.text) && blocks == 0)
        return true;
      if (opens_block (s.text))
        blocks++;
      else if (blocks > 0)
        blocks -= starts_with (s.text, "endinterface endtype endenum ");
      else if (!starts_with (s.text, declarations))
        return !starts_with (s.text, "end contains ");
    }
  return false;
}
