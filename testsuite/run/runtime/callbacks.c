/* A tool in the program sees each event in order, and then the error.
   { dg-devices emu nvidia } { dg-shouldfail }
   { dg-output {^start\ncompute .*callbacks.c:\d+\ncreate a 400\nup} }
   { dg-output {\nupload a 400\nlaunch\ndownload a 400\ndelete a 400\nlib} }
   { dg-output {\nlibaccrt: acc_update_self: } }
   { dg-output {\nerror: not present, in acc_update_self\n$} } */

#include <acc_callback.h>
#include <stdio.h>

static void
print (acc_callback_info *info, acc_event_info *event, acc_api_info *api)
{
  static const char *const data_events[acc_ev_last]
      = { [acc_ev_create] = "create",
          [acc_ev_delete] = "delete",
          [acc_ev_enqueue_upload_start] = "upload",
          [acc_ev_enqueue_download_start] = "download" };
  acc_event_t type = info->event_type;
  if (data_events[type])
    printf ("%s %s %zu\n", data_events[type], event->data_event.var_name,
            event->data_event.bytes);
  else if (type == acc_ev_device_init_end && api->valid_bytes)
    printf ("start\n");
  else if (type == acc_ev_compute_construct_start)
    printf ("compute %s:%d\n", info->src_file, info->line_no);
  else if (type == acc_ev_enqueue_launch_start)
    printf ("launch\n");
  else if (type == acc_ev_error
           && event->error_event.error_code == acc_error_not_present)
    printf ("error: not present, in %s\n", event->error_event.runtime_routine);
}

void
acc_register_library (acc_callback_reg add, acc_callback_reg remove,
                      acc_prof_lookup_func lookup)
{
  (void) remove, (void) lookup;
  for (int type = acc_ev_none + 1; type < acc_ev_last; type++)
    add (type, print, acc_reg);
}

int
main (void)
{
  int a[100] = { 0 };
  for (int round = 0; round < 2; round++)
    {
#pragma acc parallel loop copy(a)
      for (int i = 0; i < 100; i++)
        a[i]++;
      acc_callback_unregister (acc_ev_none, NULL, acc_toggle);
    }
  acc_callback_register (acc_ev_none, NULL, acc_toggle);
  acc_update_self (a, sizeof a);
  return 0;
}
