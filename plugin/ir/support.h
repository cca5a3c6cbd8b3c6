/* Memory and containers for the compiler.

   Everything comes from one arena, which lives until ir_free_all: a unit is
   compiled once, so nothing is freed piecemeal.  */

#ifndef ACCPLUGIN_IR_SUPPORT_H
#define ACCPLUGIN_IR_SUPPORT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* SIZE zeroed bytes.  */
void *ir_alloc (size_t size);
void ir_free_all (void);
char *ir_strdup (const char *s);
char *ir_format (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
char *ir_vformat (const char *format, va_list ap)
    __attribute__ ((format (printf, 1, 0)));

#define IR_NEW(type) ((type *) ir_alloc (sizeof (type)))
#define IR_NEW_ARRAY(type, n) ((type *) ir_alloc (sizeof (type) * (n)))

/* Return ITEMS, an array of COUNT elements of SIZE bytes that only this
   function has grown, or a copy of it, with room for one more.  */
void *ir_grow (void *items, size_t count, size_t size);

/* Append VALUE to ITEMS, which has COUNT elements and starts out null.  */
#define IR_PUSH(items, count, value)                                          \
  ((items) = (__typeof__ (items)) ir_grow ((void *) (items), (count),         \
                                           sizeof (__typeof__ (*(items)))),   \
   (items)[count] = (value), (void) (count)++)

/* A table from pointers to pointers.  A zeroed one is empty.  ENTRIES keeps
   the order of insertion, so output never depends on addresses.  */
struct ir_map
{
  struct ir_map_entry
  {
    const void *key;
    void *value;
  } *entries;
  unsigned count;
  unsigned *buckets;
  unsigned nbuckets;
};

/* The value for KEY, or null.  */
void *ir_map_get (const struct ir_map *map, const void *key);
void ir_map_put (struct ir_map *map, const void *key, const void *value);

/* A map as a set.  ir_set_add returns true if KEY is new.  */
bool ir_set_add (struct ir_map *set, const void *key);
bool ir_set_has (const struct ir_map *set, const void *key);

#define IR_FOR_EACH_KEY(type, item, map)                                      \
  for (unsigned item##_i = 0; item##_i < (map)->count; item##_i++)            \
    for (type *item = (type *) (map)->entries[item##_i].key; item; item = NULL)

#endif
