/* Finding the word that the user probably meant.  */

#include "directives/grammar.h"

#include <string.h>
#include <strings.h>

/* No keyword is as long.  */
#define MAX_WORD 32

static unsigned
least (unsigned a, unsigned b)
{
  return a < b ? a : b;
}

static bool
same_letter (const char *a, const char *b)
{
  return strncasecmp (a, b, 1) == 0;
}

/* How many letters must be added, dropped, changed or swapped with their
   neighbour to turn A, of length M, into B, of length N.  */

static unsigned
edit_distance (const char *a, size_t m, const char *b, size_t n)
{
  unsigned d[MAX_WORD + 1][MAX_WORD + 1];
  for (size_t i = 0; i <= m; i++)
    for (size_t j = 0; j <= n; j++)
      {
        if (i == 0 || j == 0)
          {
            d[i][j] = i + j;
            continue;
          }
        d[i][j]
            = least (least (d[i - 1][j], d[i][j - 1]) + 1,
                     d[i - 1][j - 1] + !same_letter (a + i - 1, b + j - 1));
        if (i > 1 && j > 1 && same_letter (a + i - 1, b + j - 2)
            && same_letter (a + i - 2, b + j - 1))
          d[i][j] = least (d[i][j], d[i - 2][j - 2] + 1);
      }
  return d[m][n];
}

void
dir_consider (struct dir_suggestion *s, const char *candidate)
{
  size_t m = strlen (s->typed), n = strlen (candidate);
  if (m > MAX_WORD || n > MAX_WORD)
    return;

  /* A guess that changes much of the word misleads more than it helps.  */
  unsigned distance = edit_distance (s->typed, m, candidate, n);
  if (distance <= (m + 2) / 3 && distance < m
      && (!s->best || distance < s->distance))
    {
      s->best = candidate;
      s->distance = distance;
    }
}

const char *
dir_hint (const struct dir_suggestion *s)
{
  return s->best ? ir_format ("; did you mean '%s'?", s->best) : "";
}
