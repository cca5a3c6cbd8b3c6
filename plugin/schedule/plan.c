/* Questions about plans and options.  */

#include "schedule/schedule.h"

#include <string.h>

static const char *const transformations[]
    = { "all",   "coarsen",    "wide",       "transpose", "contraction",
        "stage", "atomics",    "short-rows", "columns",   "promote",
        "batch", "interleave", "fission",    "locals",    "matrix",
        "cache", "thresholds" };

/* The length of the first name in LIST.  */

static size_t
name_length (const char *list)
{
  return strcspn (list, ",");
}

static bool
starts_with_name (const char *list, const char *name)
{
  return name_length (list) == strlen (name)
         && strncmp (list, name, strlen (name)) == 0;
}

static const char *
next_name (const char *list)
{
  return strchr (list, ',') ? strchr (list, ',') + 1 : NULL;
}

bool
enabled (const struct schedule_options *options, const char *name)
{
  for (const char *p = options->disabled; p; p = next_name (p))
    if (starts_with_name (p, name) || starts_with_name (p, "all"))
      return false;
  return true;
}

bool
check_options (const struct schedule_options *options)
{
  for (const char *p = options->disabled; p; p = next_name (p))
    {
      const char *names = NULL;
      bool known = false;
      for (unsigned i = 0;
           i < sizeof transformations / sizeof *transformations; i++)
        {
          known |= starts_with_name (p, transformations[i]);
          names = names ? ir_format ("%s, %s", names, transformations[i])
                        : transformations[i];
        }
      if (!known)
        {
          diag (DIAG_ERROR, NULL, "cannot disable '%.*s'; the choices are %s",
                (int) name_length (p), p, names);
          return false;
        }
    }
  return true;
}

struct block_shape
any_block_shape (void)
{
  return (struct block_shape) { .size = { ir_geometry (IR_BLOCK_SIZE, IR_X),
                                          ir_geometry (IR_BLOCK_SIZE, IR_Y) },
                                .several_wide = true };
}

unsigned
routine_axes (const struct ir_func *func)
{
  if (func->levels & (IR_GANG | IR_WORKER))
    return WHOLE_BLOCK;
  return func->levels ? LANES : 0;
}

bool
is_spread (const struct ir_stmt *s)
{
  if (s->kind == IR_CALL)
    return routine_axes (s->callee) != 0;
  const struct loop_plan *plan = s->loop ? s->loop->plan : NULL;
  return plan && (plan->over_blocks || plan->threads);
}

bool
holds_spread (const struct ir_stmt *s)
{
  IR_WALK_TREE (t, s)
    if (is_spread (t))
      return true;
  return false;
}

ir_value
call_runtime (struct ir_module *module, struct ir_builder *b,
              enum ir_type result, const char *name, unsigned nargs,
              const ir_value *args)
{
  struct ir_func *func = ir_find_func (module, name);
  if (!func)
    {
      func = ir_new_func (module, IR_EXTERNAL, name, result);
      for (unsigned i = 0; i < nargs; i++)
        ir_add_param (func, ir_new_var (args[i]->type, NULL));
    }
  return ir_call (b, func, nargs, args);
}
