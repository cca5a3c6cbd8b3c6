/* What the rewriter must know of Fortran's statements: where a program unit's
   declarations end, and what kind of loop a 'do' is.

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
      if (s->depth == 0 && !label && !strchr (" \t\f", c)
          && s->length + 1 < sizeof s->text)
        s->text[s->length++] = c;
      s->depth += c == '(';
    }
}

/* Read the statement at line *N into S, and advance *N past it.  */

static void
read_skeleton (const struct dir_source *source, unsigned *n,
               struct skeleton *s)
{
  *s = (struct skeleton) { .length = 0 };
  for (const char *p = dir_read_statement (source, n); *p; p++)
    add_to_skeleton (s, *p);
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
  for (unsigned n = from;
       (n = dir_skip_comments (source, n)) < source->nlines;)
    {
      *line = n;
      if (dir_after_sentinel (source, n))
        {
          if (is_executable_directive (source, n++))
            return true;
          continue;
        }

      struct skeleton s;
      read_skeleton (source, &n, &s);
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

/* Read the next statement from line *N on, and return it without the name of
   its construct; or null.  */

static const char *
next_statement (const struct dir_source *source, unsigned *n,
                struct skeleton *s)
{
  if ((*n = dir_next_statement (source, *n)) == source->nlines)
    return NULL;
  read_skeleton (source, n, s);
  const char *colon = strchr (s->text, ':');
  return colon ? colon + 1 : s->text;
}

static bool
is_counted_do (const char *text)
{
  return starts_with (text, "doconcurrent( ")
         || (starts_with (text, "do ") && strchr (text, '=')
             && strchr (text, ','));
}

static bool
is_uncounted_do (const char *text)
{
  return starts_with (text, "do ") && !strchr (text, '=')
         && !starts_with (text, "double doconcurrent( ");
}

/* Whether TEXT is a 'do' that ends with 'end do', and not at a label.  */

static bool
opens_do_block (const char *text)
{
  return (is_counted_do (text) || is_uncounted_do (text))
         && (text[2] < '0' || text[2] > '9');
}

/* Advance *N, in the body of a 'do', past its 'end do'.  Return true if the
   body has a jump that may leave it.  */

static bool
skip_do_body (const struct dir_source *source, unsigned *n)
{
  struct skeleton s;
  bool jumps = false;
  const char *text;
  for (unsigned depth = 1;
       depth > 0 && (text = next_statement (source, n, &s));)
    {
      text += starts_with (text, "if( ") ? strlen ("if(") : 0;
      if (opens_do_block (text))
        depth++;
      else if (!strchr (text, '='))
        {
          depth -= starts_with (text, "enddo ");
          jumps |= starts_with (text, "goto return ")
                   || (starts_with (text, "exit ")
                       && (depth == 1 || text[strlen ("exit")]));
        }
    }
  return jumps;
}

unsigned
dir_after_do_body (const struct dir_source *source, unsigned n)
{
  skip_do_body (source, &n);
  return n;
}

bool
dir_is_irregular_do (const struct dir_source *source, unsigned from)
{
  struct skeleton s;
  const char *text = next_statement (source, &from, &s);
  return text
         && (is_uncounted_do (text)
             || (opens_do_block (text) && skip_do_body (source, &from)));
}
