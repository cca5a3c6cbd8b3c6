/* Each piece of C in the hiCUDA tutorial is a piece of its tested example.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *
read_source (const char *name)
{
  char path[4096], *text = NULL;
  snprintf (path, sizeof path, "%s/%s", getenv ("srcdir"), name);
  FILE *in = fopen (path, "r");
  if (!in || getdelim (&text, &(size_t) { 0 }, '\0', in) < 0)
    abort ();
  fclose (in);
  return text;
}

int
main (void)
{
  static const char fence[] = "```c\n";
  char *page = read_source ("doc/hicuda-tutorial.md");
  char *example = read_source ("examples/hicuda/transpose.c");
  int pieces = 0, found = 0;
  for (char *piece = page, *end; (piece = strstr (piece, fence));
       piece = end + 1)
    {
      piece += strlen (fence);
      end = strchr (piece, '`');
      *end = '\0';
      pieces++;
      if (strstr (example, piece))
        found++;
      else
        printf ("not in the example:\n%s", piece);
    }
  free (page);
  free (example);
  return pieces == 0 || found < pieces;
}
