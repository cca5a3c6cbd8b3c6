/* A stand-in for a profiler.  It prints each NVTX range, or as an OpenACC tool
   each launch.  */

#include <stdint.h>
#include <stdio.h>

#include "include/acc_prof.h"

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

static void
on_launch (acc_callback_info *info, acc_event_info *event, acc_api_info *api)
{
  if (api->device_api == acc_device_api_cuda)
    fprintf (stderr, "%s at line %d", event->launch_event.kernel_name,
             info->line_no);
}

void
acc_register_library (acc_callback_reg add, acc_callback_reg remove,
                      acc_prof_lookup_func lookup)
{
  (void) remove, (void) lookup;
  add (acc_ev_enqueue_launch_start, on_launch, acc_reg);
}
