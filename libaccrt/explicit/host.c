/* Explicit copies when the device is the host.

   A region's host version uses the program's own variables.  So while it runs,
   each copy changes places with its section.  */

#include <string.h>

#include "error.h"
#include "explicit/copies.h"
#include "select.h"

/* What a shared buffer's section held, or has been given by a 'copyout'.  */
struct buffer
{
  struct buffer *older;
  struct accrt_section section;
  char kept[];
};

static _Thread_local bool in_kernel;
static _Thread_local struct buffer *buffers;

/* Equal bytes are left alone, since the host's may be read-only.  */

static void
exchange_run (void *context, char *a, char *b, size_t size)
{
  (void) context;
  char spare[4096];
  for (size_t n; size > 0; a += n, b += n, size -= n)
    {
      n = size < sizeof spare ? size : sizeof spare;
      if (memcmp (a, b, n) == 0)
        continue;
      memcpy (spare, a, n);
      memcpy (a, b, n);
      memcpy (b, spare, n);
    }
}

static void
exchange (const struct accrt_section *s, char *data)
{
  for_each_run (s, place_in_array (s), place_in_packed (s, s, data),
                exchange_run, NULL);
}

/* The newest goes last, to hide the others.  */

static void
put_in_place (struct copy *copy)
{
  if (!copy)
    return;
  put_in_place (copy->older);
  exchange (&copy->section, copy->data);
}

void
copies_enter_host (struct host_visit *visit, const struct accrt_directive *d,
                   const struct accrt_operand *ops, uint64_t *args)
{
  struct device *dev = host_device ();
  visit->has_copies = !in_kernel && newest_copy (dev);
  if (!visit->has_copies)
    return;

  call_begin (&visit->call, d, dev);
  put_in_place (newest_copy (dev));
  in_kernel = true;
  for (size_t i = 0; i < d->nclauses; i++)
    if (d->clauses[i].kind == ACCRT_VALUE && ops[i].host
        && d->clauses[i].arg != ACCRT_NO_ARG)
      memcpy (&args[d->clauses[i].arg], ops[i].host, ops[i].size);
}

void
copies_leave_host (struct host_visit *visit)
{
  if (!visit->has_copies)
    return;

  while (buffers)
    accrt_buffer_end (buffers->section.base);
  in_kernel = false;
  for (struct copy *c = newest_copy (visit->call.dev); c; c = c->older)
    exchange (&c->section, c->data);
  call_end (&visit->call);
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

/* Shared buffers.  */

/* Cut off what overhangs the array of S, and the same of TWIN.  */

static void
clip (struct accrt_section *s, struct accrt_section *twin)
{
  for (int64_t d = 0; d < s->rank; d++)
    {
      struct accrt_bounds b = s->dims[d];
      int64_t under = b.first < 0 ? -b.first : 0;
      int64_t over = b.last >= b.extent ? b.last - b.extent + 1 : 0;
      s->dims[d].first += under;
      s->dims[d].last -= over;
      if (twin)
        {
          twin->dims[d].first += under;
          twin->dims[d].last -= over;
        }
    }
}

static struct buffer **
link_to_buffer (const void *base)
{
  struct buffer **link = &buffers;
  while (*link && (*link)->section.base != base)
    link = &(*link)->older;
  return link;
}

void
accrt_buffer_begin (const struct accrt_section *section)
{
  if (!in_kernel)
    return;

  accrt_buffer_end (section->base);
  struct accrt_section s = section_copy (section);
  clip (&s, NULL);
  struct buffer *b = heap_new (1, sizeof *b + section_size (&s));
  b->older = buffers;
  b->section = s;
  for_each_run (&s, place_in_packed (&s, &s, b->kept), place_in_array (&s),
                copy_run, NULL);
  buffers = b;
}

/* A device has nowhere to put what is outside the global copy.  */

static void
store_run (void *context, char *to, char *from, size_t size)
{
  const struct accrt_section *s = context;
  const struct copy *copy = find_copy (host_device (), s->base);
  struct buffer *b = *link_to_buffer (s->base);
  for (size_t at = 0; at < size; at += s->element)
    if (!copy || section_offset_of (&copy->section, to + at) >= 0)
      {
        int64_t kept = b ? section_offset_of (&b->section, to + at) : -1;
        memmove (kept >= 0 ? b->kept + kept : to + at, from + at, s->element);
      }
}

void
accrt_buffer_out (const struct accrt_section *from,
                  const struct accrt_section *to)
{
  if (!in_kernel)
    return;

  struct accrt_section source = section_copy (from),
                       target = section_copy (to);
  clip (&source, &target);
  clip (&target, &source);
  for_each_run (&target, place_in_array (&target), place_in_array (&source),
                store_run, &target);
}

void
accrt_buffer_end (void *base)
{
  struct buffer **link = link_to_buffer (base);
  struct buffer *b = *link;
  if (!b)
    return;
  exchange (&b->section, b->kept);
  *link = b->older;
  free (b);
}
