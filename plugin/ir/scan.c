/* The tokens of the IR's text form.  */

#include "ir/scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define PUNCTUATION "(){},=\n"

static size_t
token_length (const char *text)
{
  if (*text == '"')
    {
      size_t length = 1 + strcspn (text + 1, "\"\n");
      return length + (text[length] == '"');
    }
  return strchr (PUNCTUATION, *text) ? 1 : strcspn (text, PUNCTUATION " \t;");
}

const struct token *
scan_text (const char *text)
{
  struct token *tokens = NULL;
  unsigned count = 0, line = 1;
  int depth = 0;
  for (text = ir_format ("%s\n", text); *text;)
    {
      text += strspn (text, " \t");
      if (*text == ';')
        text += strcspn (text, "\n");

      int length = (int) token_length (text);
      struct token token = { ir_format ("%.*s", length, text), line };
      depth += (*text == '(') - (*text == ')');
      if (*text != '\n'
          || (depth == 0 && count > 0 && *tokens[count - 1].text != '\n'))
        IR_PUSH (tokens, count, token);
      line += *text == '\n';
      text += length;
    }
  IR_PUSH (tokens, count, ((struct token) { "", line }));
  return tokens;
}

void
scan_error (struct scanner *s, const char *expected)
{
  const char *found = s->next->text;
  struct ir_loc loc = { .file = s->file, .line = s->next->line };
  if (*found && *found != '\n')
    diag (DIAG_ERROR, &loc, "expected %s, not '%s'", expected, found);
  else
    diag (DIAG_ERROR, &loc, "expected %s at the end of the line", expected);
  longjmp (s->failed, 1);
}

bool
scan_accept (struct scanner *s, const char *text)
{
  bool found = strcmp (s->next->text, text) == 0;
  s->next += found;
  return found;
}

void
scan_expect (struct scanner *s, const char *text)
{
  if (!scan_accept (s, text))
    scan_error (s, *text == '\n' ? "a new line" : ir_format ("'%s'", text));
}

bool
scan_setting (struct scanner *s, const char *name)
{
  bool found = strcmp (s->next->text, name) == 0 && *s->next[1].text == '=';
  s->next += 2 * found;
  return found;
}

int
scan_find (const char *const *names, const char *word, size_t length)
{
  for (int i = 0; names[i]; i++)
    if (strlen (names[i]) == length && strncmp (names[i], word, length) == 0)
      return i;
  return -1;
}

int
scan_one_of (struct scanner *s, const char *const *names)
{
  int index = scan_find (names, s->next->text, strlen (s->next->text));
  s->next += index >= 0;
  return index;
}

/* Take the token that a conversion read up to END.  */

static void
take_number (struct scanner *s, const char *end)
{
  if (end == s->next->text || *end)
    scan_error (s, "a number");
  s->next++;
}

int64_t
scan_integer (struct scanner *s)
{
  char *end;
  uint64_t value = strtoull (s->next->text, &end, 0);
  take_number (s, end);
  return (int64_t) value;
}

double
scan_real (struct scanner *s)
{
  char *end;
  double value = strtod (s->next->text, &end);
  take_number (s, end);
  return value;
}

char *
scan_string (struct scanner *s, uint64_t *size)
{
  const char *text = s->next->text;
  size_t length = strlen (text);
  if (length < 2 || text[0] != '"' || text[length - 1] != '"')
    scan_error (s, "a string");

  char *bytes = ir_alloc (length);
  *size = 0;
  for (const char *c = text + 1; *c != '"'; c++)
    if (*c != '\\')
      bytes[(*size)++] = *c;
    else if (isxdigit ((unsigned char) c[1])
             && isxdigit ((unsigned char) c[2]))
      {
        bytes[(*size)++]
            = (char) strtol ((char[]) { c[1], c[2], 0 }, NULL, 16);
        c += 2;
      }
    else
      scan_error (s, "two hex digits after a backslash");
  s->next++;
  return bytes;
}
