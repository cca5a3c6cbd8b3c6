/* A profiling tool that says when it is started, and when a region is.  */

#include <acc_callback.h>
#include <stdio.h>

static void
on_region (acc_callback_info *info, acc_event_info *event, acc_api_info *api)
{
  (void) event, (void) api;
  printf ("region in %s\n", info->func_name);
}

void
acc_register_library (acc_callback_reg add, acc_callback_reg remove,
                      acc_prof_lookup_func lookup)
{
  (void) remove, (void) lookup;
  puts ("started");
  add (acc_ev_compute_construct_start, on_region, acc_reg);
}
