/* Explicit copies when the device is the host.

   A region's host version uses the program's own variables.  So while it runs,
   each copy changes places with its section.  A kernel that needs its threads
   runs on the emulator, on the same memory; but it finds packed copies where
   they are.  */

#include <string.h>

#include "error.h"
#include "events.h"
#include "explicit/copies.h"
#include "job.h"
#include "host.h"
#include "select.h"

static _Thread_local bool in_kernel;

static void
exchange (const struct copy *copy, const struct accrt_region *r)
{
  const struct accrt_section *s = &copy->section;
  if (!(r->flags & ACCRT_NEEDS_THREADS) || section_is_contiguous (s))
    for_each_run (s, place_in_array (s), place_in_packed (s, s, copy->data),
                  exchange_run, NULL);
}

/* The newest goes last, to hide the others.  */

static void
put_in_place (const struct copy *copy, const struct accrt_region *r)
{
  if (!copy)
    return;
  put_in_place (copy->older, r);
  exchange (copy, r);
}

static void
read_values (const struct accrt_directive *d, const struct accrt_operand *ops,
             uint64_t *args)
{
  for (size_t i = 0; i < d->nclauses; i++)
    if (d->clauses[i].kind == ACCRT_VALUE && ops[i].host
        && d->clauses[i].arg != ACCRT_NO_ARG)
      memcpy (&args[d->clauses[i].arg], ops[i].host, ops[i].size);
}

static void
run_threads (struct accrt_job *job, const struct accrt_region *r)
{
  accrt_register (r->unit);
  job->module = unit_module (&job->call, r->unit);
  for (size_t i = 0; i < job->module->nmembers; i++)
    {
      const struct member *m = &job->module->members[i];
      for (size_t j = 0; m->table && j < m->unit->nvariables; j++)
        m->table[j] = (uintptr_t) m->unit->variables[j].host;
    }

  void *tool
      = event_construct (&job->call, acc_ev_compute_construct_start, NULL);
  r->launcher (job, job->args);
  event_construct (&job->call, acc_ev_compute_construct_end, tool);
}

bool
copies_compute_on_host (const struct accrt_directive *d,
                        const struct accrt_operand *ops,
                        const struct accrt_region *r, uint64_t *args)
{
  struct device *dev = host_device ();
  if (in_kernel || !(newest_copy (dev) || (r->flags & ACCRT_NEEDS_THREADS)))
    return false;

  struct accrt_job job = { .directive = d, .args = args };
  call_begin (&job.call, d, dev);
  put_in_place (newest_copy (dev), r);
  read_values (d, ops, args);
  in_kernel = true;
  if (r->flags & ACCRT_NEEDS_THREADS)
    run_threads (&job, r);
  else
    host_compute (d, ops, r, args, true);
  in_kernel = false;
  for (const struct copy *c = newest_copy (dev); c; c = c->older)
    exchange (c, r);
  call_end (&job.call);
  return true;
}

void
copies_update_host (struct call *c, const struct accrt_operand *ops)
{
  for (size_t i = 0; i < c->site->nclauses; i++)
    {
      const struct copy *copy = find_copy (c->dev, ops[i].host);
      if (!copy || !section_is_contiguous (&copy->section))
        continue;
      struct range span = section_span (&copy->section);
      if (!range_contains (span, range_at (ops[i].host, ops[i].size)))
        continue;

      char *data = copy->data + ((uintptr_t) ops[i].host - span.start);
      if (c->site->clauses[i].kind == ACCRT_UPDATE_SELF)
        memcpy (ops[i].host, data, ops[i].size);
      else if (c->site->clauses[i].kind == ACCRT_UPDATE_DEVICE)
        memcpy (data, ops[i].host, ops[i].size);
    }
}
