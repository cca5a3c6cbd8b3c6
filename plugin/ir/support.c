/* The arena, growing arrays and pointer tables.  */

#include "ir/support.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With 0, each object has its own block, whose end a sanitizer can see.  */
#ifndef IR_CHUNK_SIZE
#define IR_CHUNK_SIZE (1 << 18)
#endif

enum
{
  CHUNK_SIZE = IR_CHUNK_SIZE,
  FIRST_CAPACITY = 4,
  FIRST_BUCKETS = 16
};

struct chunk
{
  struct chunk *next;
  size_t used, size;
  alignas (max_align_t) unsigned char bytes[];
};

static struct chunk *chunks;

static void
add_chunk (size_t size)
{
  struct chunk *c = calloc (1, sizeof *c + size);
  if (!c)
    {
      fputs ("accplugin: out of memory\n", stderr);
      exit (EXIT_FAILURE);
    }
  c->size = size;
  c->next = chunks;
  chunks = c;
}

void *
ir_alloc (size_t size)
{
  size = (size + alignof (max_align_t) - 1) & ~(alignof (max_align_t) - 1);
  if (!chunks || chunks->size - chunks->used < size)
    add_chunk (size > CHUNK_SIZE ? size : CHUNK_SIZE);
  void *p = chunks->bytes + chunks->used;
  chunks->used += size;
  return p;
}

void
ir_free_all (void)
{
  while (chunks)
    {
      struct chunk *next = chunks->next;
      free (chunks);
      chunks = next;
    }
}

char *
ir_strdup (const char *s)
{
  size_t size = strlen (s) + 1;
  return memcpy (ir_alloc (size), s, size);
}

char *
ir_vformat (const char *format, va_list ap)
{
  va_list again;
  va_copy (again, ap);
  size_t size = (size_t) vsnprintf (NULL, 0, format, again) + 1;
  va_end (again);
  char *text = ir_alloc (size);
  vsnprintf (text, size, format, ap);
  return text;
}

char *
ir_format (const char *format, ...)
{
  va_list ap;
  va_start (ap, format);
  char *text = ir_vformat (format, ap);
  va_end (ap);
  return text;
}

/* Capacities are powers of two, so the count alone tells when one is full.  */

void *
ir_grow (void *items, size_t count, size_t size)
{
  if (count == 0)
    return ir_alloc (FIRST_CAPACITY * size);
  if (count < FIRST_CAPACITY || (count & (count - 1)))
    return items;
  return memcpy (ir_alloc (2 * count * size), items, count * size);
}

/* The bucket that holds KEY's entry number plus one, or an empty one.  */

static unsigned *
find_bucket (const struct ir_map *map, const void *key)
{
  unsigned mask = map->nbuckets - 1;
  unsigned i = (unsigned) (((uintptr_t) key * 0x9e3779b97f4a7c15U) >> 32);
  while (map->buckets[i & mask]
         && map->entries[map->buckets[i & mask] - 1].key != key)
    i++;
  return &map->buckets[i & mask];
}

static void
grow_buckets (struct ir_map *map)
{
  map->nbuckets = map->nbuckets ? 2 * map->nbuckets : FIRST_BUCKETS;
  map->buckets = IR_NEW_ARRAY (unsigned, map->nbuckets);
  for (unsigned i = 0; i < map->count; i++)
    *find_bucket (map, map->entries[i].key) = i + 1;
}

void *
ir_map_get (const struct ir_map *map, const void *key)
{
  unsigned entry = map->count ? *find_bucket (map, key) : 0;
  return entry ? map->entries[entry - 1].value : NULL;
}

void
ir_map_put (struct ir_map *map, const void *key, const void *value)
{
  if (2 * map->count >= map->nbuckets)
    grow_buckets (map);
  unsigned *bucket = find_bucket (map, key);
  if (!*bucket)
    {
      struct ir_map_entry entry = { key, NULL };
      IR_PUSH (map->entries, map->count, entry);
      *bucket = map->count;
    }
  map->entries[*bucket - 1].value = (void *) value;
}

bool
ir_set_has (const struct ir_map *set, const void *key)
{
  return ir_map_get (set, key) != NULL;
}

bool
ir_set_add (struct ir_map *set, const void *key)
{
  if (ir_set_has (set, key))
    return false;
  ir_map_put (set, key, key);
  return true;
}
