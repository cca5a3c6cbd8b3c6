/* Reading markers.  */

#include "explicit/kernel.h"

#include <string.h>

bool
is_any_marker (const struct ir_stmt *s)
{
  return s->kind == IR_CALL
         && strcmp (s->callee->symbol, EXPLICIT_MARKER) == 0;
}

bool
is_marker (const struct ir_stmt *s, enum explicit_code code)
{
  return is_any_marker (s) && ir_is_int (s->args[0], code);
}

const char *
read_name (ir_value operand)
{
  return operand->op == IR_GLOBAL && operand->global->bytes
             ? (const char *) operand->global->bytes
             : "?";
}

struct section
read_section (const struct ir_stmt *s, unsigned *next)
{
  const ir_value *a = s->args + *next;
  struct section section = { .address = a[0],
                             .name = read_name (a[1]),
                             .element = a[2]->value,
                             .align = a[3]->value,
                             .rank = a[4]->value };
  a += 5;
  for (unsigned d = 0; d < section.rank; d++)
    {
      section.extent[d] = *a++;
      section.first[d] = *a++;
      section.last[d] = *a++;
    }
  *next = a - s->args;
  return section;
}

struct ir_map
find_markers (struct ir_list *list, enum explicit_code code)
{
  struct ir_map found = { 0 };
  IR_WALK (s, list)
    if (is_marker (s, code))
      ir_set_add (&found, s);
  return found;
}
