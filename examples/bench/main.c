/* Runs the cases that the arguments name, each as NAME or NAME:SIZE, and
   prints "CASE SECONDS DIGEST". SECONDS is the median wall time of a call.
   DIGEST is taken after the first call. A case that needs over $LIMIT seconds
   ends the program with SIGALRM. With no argument, lists each case and its
   group. */
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum
{
  USUAL_RUNS = 21,
  MAX_RUNS = 501,
  MAX_ARRAYS = 8,
  MAX_RANK = 3
};

double digest;

/* When each call began, and the last one ended. */
static double stamps[MAX_RUNS + 1];
static int stamp_count;

static struct
{
  void *host, *handle;
  size_t bytes;
} arrays[MAX_ARRAYS];
static int array_count;

static double
now (void)
{
  struct timespec t;
  clock_gettime (CLOCK_MONOTONIC, &t);
  return (double) t.tv_sec + 1e-9 * (double) t.tv_nsec;
}

/* A slow call gets fewer runs, and a very short one, which is noisy, more. */
bool
keep_timing (void)
{
  int runs = stamp_count++;
  stamps[runs] = now ();
  return runs < MAX_RUNS
         && stamps[runs] - stamps[0] < (runs < USUAL_RUNS ? 0.5 : 0.01);
}

static int
ascending (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b)
         - (*(const double *) a < *(const double *) b);
}

static double
median_time (void)
{
  int runs = stamp_count - 1;
  for (int i = 0; i < runs; i++)
    stamps[i] = stamps[i + 1] - stamps[i];
  qsort (stamps, (size_t) runs, sizeof *stamps, ascending);
  return stamps[runs / 2];
}

void *
allocate (size_t bytes)
{
  void *host = malloc (bytes);
  if (!host)
    {
      perror ("malloc");
      exit (1);
    }
  arrays[array_count].handle = NULL;
  return arrays[array_count++].host = host;
}

void *
upload (void *host, size_t bytes)
{
  arrays[array_count - 1].bytes = bytes;
  return arrays[array_count - 1].handle = to_device (host, bytes);
}

static void
free_arrays (void)
{
  while (array_count > 0)
    {
      array_count--;
      if (arrays[array_count].handle)
        release (arrays[array_count].handle, arrays[array_count].bytes);
      free (arrays[array_count].host);
    }
}

static void
list_cases (void)
{
  for (const struct bench_case *c = cases; c->name; c++)
    {
      if (c->group)
        printf ("%s %s\n", c->name, c->group);
      for (const char *size = c->other_sizes; *size;)
        {
          int length = (int) strcspn (size, " ");
          printf ("%s:%.*s sizes\n", c->name, length, size);
          size += length + (size[length] == ' ');
        }
    }
}

/* Reads TEXT, such as "640x480", into SIZE. Returns how many numbers it has.
 */
static int
parse_size (const char *text, int *size)
{
  return text ? sscanf (text, "%dx%dx%d", size, size + 1, size + 2) : 0;
}

static bool
run_case (const char *request)
{
  size_t length = strcspn (request, ":");
  const struct bench_case *c = cases;
  while (c->name
         && (strncmp (c->name, request, length) != 0 || c->name[length]))
    c++;
  if (!c->name)
    return false;
  int size[MAX_RANK];
  int rank = parse_size (c->size ? c->size : c->other_sizes, size);
  if (parse_size (request[length] ? request + length + 1 : c->size, size)
      != rank)
    return false;

  digest = stamp_count = 0;
  c->run (size);
  printf ("%s %.9f %.12e\n", request, median_time (), digest);
  fflush (stdout);
  free_arrays ();
  return true;
}

int
main (int argc, char **argv)
{
  const char *limit = getenv ("LIMIT");
  if (argc < 2)
    list_cases ();
  for (int i = 1; i < argc; i++)
    {
      alarm (limit ? (unsigned) atoi (limit) : 0);
      if (!run_case (argv[i]))
        {
          fprintf (stderr, "no such case or size: %s\n", argv[i]);
          return 1;
        }
    }
  return 0;
}
