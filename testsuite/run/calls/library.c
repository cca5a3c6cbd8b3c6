/* The C library in device code.
   { dg-output {^lane 3: -7 2\.50 text 1099511627776 x$} }
   { dg-output {^plain$} } */

#include <assert.h>
#include <math.h>
#include <string.h>
#include "check.h"

enum
{
  N = 40
};

static void
memory (int size)
{
  char text[N][24];
  int results[N];

#pragma acc parallel loop copyout(text, results)
  for (int i = 0; i < N; i++)
    {
      char local[24];
      memset (local, 'a' + i % 26, sizeof local);
      local[size] = 0;
      memcpy (text[i], local, size + 1);
      memcpy (text[i], "xyz", 3);
      memmove (text[i] + 1, text[i], size - 2);
      assert (text[i][1] == 'x');
      results[i] = (int) strlen (text[i]) + abs (-i)
                   + 100 * (memcmp (text[i], local, size) > 0)
                   + 1000 * !strcmp (text[i], "xxyzbbbbb");
    }

  CHECK (strcmp (text[2], "xxyzccccc") == 0);
  for (int i = 0; i < N; i++)
    CHECK_EQ (results[i], 9 + i + 100 * (i % 26 <= 23) + 1000 * (i % 26 == 1));
}

static void
math (void)
{
  double out[N];

#pragma acc parallel loop copyout(out)
  for (int i = 0; i < N; i++)
    out[i] = sin (i) * sin (i) + cos (i) * cos (i) + exp (log (i + 1.0))
             + sqrtf (i * i);
  for (int i = 0; i < N; i++)
    CHECK (fabs (out[i] - (2 * i + 2)) < 1e-12);
}

static void
heap (void)
{
  int out[N];

#pragma acc parallel loop copyout(out)
  for (int i = 0; i < N; i++)
    {
      int *p = calloc (2, sizeof *p);
      p[0] = i;
      p = realloc (p, (3 + i) * sizeof *p);
      p[2 + i] = 5;
      p[1] += p[2 + i];
      p = realloc (p, 2 * sizeof *p);
      out[i] = p[0] + p[1];
      free (p);
    }
  for (int i = 0; i < N; i++)
    CHECK_EQ (out[i], i + 5);
}

int
main (int argc, char **argv)
{
  memory (argc + 8);
  math ();
  heap ();

#pragma acc parallel loop
  for (int i = 0; i < N; i++)
    if (i == 3)
      printf ("lane %d: %d %.2f %s %ld %c\n", i, -7, 2.5F, "text", 1L << 40,
              'x');
#pragma acc serial
  printf ("plain\n");
  return 0;
}
