/* A stand-in for a profiler that listens to NVTX.  It prints each range.  */

#include <stdint.h>
#include <stdio.h>

struct callbacks
{
  size_t size;
  int (*get_table) (unsigned module, void ****table, unsigned *size);
};

static int
push (const char *name)
{
  return fprintf (stderr, "<%s", name);
}

static int
pop (void)
{
  return fprintf (stderr, ">");
}

int
InitializeInjectionNvtx2 (const void *(*get_export) (uint32_t id))
{
  const struct callbacks *callbacks = get_export (1);
  void ***table;
  unsigned size;
  if (!callbacks->get_table (1, &table, &size) || size <= 11)
    return 0;
  *table[9] = (void *) push;
  *table[11] = (void *) pop;
  return 1;
}
