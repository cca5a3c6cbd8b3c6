/* Free nests: random statements in random loops, with any dependence that the
   directives permit.  */

#include "scope.h"

static enum style { BARE_KERNELS, ANNOTATED_KERNELS, PARALLEL } style;

/* Whether directives name their levels of parallelism.  */
static bool names_levels;

/* How many more loops and statements the nest may have.  */
static int loop_budget, statement_budget;
static int name_count;

static void write_block (struct scope s, bool may_leave);

static const char *
value (const struct scope *s)
{
  return tame (s, expression (s));
}

static struct variable *
new_variable (struct scope *s, const char *prefix)
{
  struct variable *v = &s->variables[s->variable_count++];
  *v = (struct variable) { .name = format ("%s%d", prefix, name_count++),
                           .depth = s->depth };
  return v;
}

/* Outside the loops, a variable belongs to the host, which sees its last
   value if it is SHARED.  */

static void
declare (const struct scope *s, const struct variable *v, const char *type,
         bool shared)
{
  const char *text
      = v->is_array
            ? format ("%s %s[%d] = { 1, 2 };", type, v->name, SMALL_ARRAY)
            : format ("%s %s = %d;", type, v->name, between (1, 3));
  (s->depth ? line : declaration) ("%s", text);
  if (s->depth == 0 && shared)
    add_result (v->is_array ? format ("%s[1]", v->name) : v->name);
}

static void
assign_whole (const struct scope *s, const struct variable *v)
{
  if (v->is_array)
    line ("for (int q = 0; q < %d; q++) %s[q] = %s;", SMALL_ARRAY, v->name,
          tame (s, format ("%s + q", expression (s))));
  else
    line ("%s = %s;", v->name, value (s));
}

static void
write_local (struct scope *s)
{
  struct scope before = *s;
  struct variable *v = new_variable (s, "v");
  v->is_array = chance (25);
  line ("%s %s%s;", type_name (s->type), v->name,
        v->is_array ? format ("[%d]", SMALL_ARRAY) : "");
  assign_whole (&before, v);
}

static void
write_update (const struct scope *s, const struct variable *v)
{
  const char *op = v->reduction, *name = v->name, *term = value (s);
  if (op[0] == 'm' && chance (50))
    line ("{ %s e = %s; if (e %c %s) %s = e; }", type_name (s->type), term,
          op[1] == 'a' ? '>' : '<', name, name);
  else if (op[0] == 'm')
    line ("%s = %s (%s, (%s) (%s));", name, op[1] == 'a' ? "MAX" : "MIN", name,
          type_name (s->type), term);
  else if (op[0] == '*')
    line ("%s *= %s ? %d : 1;", name, condition (s), wraps (s->type) ? 3 : -1);
  else
    line (chance (50) ? "%1$s %2$s= %3$s;" : "%1$s = (%3$s) %2$s %1$s;", name,
          op, term);
}

static void
write_updates (const struct scope *s, int percent)
{
  for (int i = 0; i < s->variable_count; i++)
    if (s->variables[i].reduction && chance (percent))
      write_update (s, &s->variables[i]);
}

static void
write_store (const struct scope *s)
{
  const char *variable = chance (30) ? writable_variable (s) : NULL;
  const char *target = variable ? variable : writable_element (s);
  line ("%s %s= %s;", target, wraps (s->type) ? PICK ("", "", "+", "^") : "",
        value (s));
}

/* Write the head of the next loop and enter it.  The loops that one directive
   covers must be RECTANGULAR.  INDEX is a variable that outlives the loop, or
   null.  */

static void
open_loop (struct scope *s, bool claimed, bool rectangular, const char *index)
{
  int level = s->depth++;
  struct loop *loop = &s->loops[level];
  *loop = (struct loop) { index ? index : format ("%c", "ijk"[level]),
                          ONE_OF (int, 0, 0, 1, 2), ONE_OF (int, 0, 0, 1, 2),
                          claimed };
  const char *i = loop->index,
             *type = index ? "" : PICK ("int ", "int ", "long ");
  const char *low = format ("%d", loop->low);
  const char *end = format ("%s - %d", size_name (level), loop->margin);
  if (level > 0 && !rectangular && chance (15))
    low = format ("(int) %s + %s", s->loops[level - 1].index, low);
  int step = ONE_OF (int, 1, 1, 1, 1, 1, 2, 3);

  if (chance (15))
    line ("for (%s%s = %s - 1; %s >= %s; %s -= %d) {", type, i, end, i, low, i,
          step);
  else if (!index && loop->margin == 0 && chance (20))
    line ("for (%s %s = %s; %s < %s; %s += %d) {",
          PICK ("unsigned", "unsigned long"), i, low, i, end, i, step);
  else
    line (chance (80) ? "for (%s%s = %s; %s < %s; %s += %d) {"
                      : "for (%s%s = %s; %s <= %s - 1; %s += %d) {",
          type, i, low, i, end, i, step);
}

static const char *
reduction_clauses (const struct scope *s)
{
  const char *clauses = "";
  for (const struct variable *v = s->variables;
       v < s->variables + s->variable_count; v++)
    if (v->reduction)
      clauses = format ("%s reduction(%s:%s)", clauses, v->reduction, v->name);
  return clauses;
}

/* The directive that claims the next SPAN loops.  */

static const char *
claim (const struct scope *s, int span)
{
  const char *text = "loop independent";
  if (style == PARALLEL)
    text = s->depth ? "loop" : format ("parallel loop%s", data_clause ());
  if (names_levels)
    {
      bool last = s->depth + span == s->max_depth;
      if (s->depth == 0)
        text = format ("%s gang", text);
      if (s->depth > 0 || last)
        text = format ("%s %s", text, last ? "vector" : "worker");
    }
  return span > 1 ? format ("%s collapse(%d)", text, span) : text;
}

static struct variable *
add_accumulator (struct scope *s)
{
  struct variable *v = new_variable (s, "s");
  v->large = true;
  v->reduction = is_real (s->type) || chance (70)
                     ? PICK ("+", "+", "+", "max", "min", "*")
                     : PICK ("^", "|", "&");
  declare (s, v, type_name (s->type), true);
  return v;
}

/* A variable that is declared outside a loop and set first thing inside.  */

static struct variable
new_temporary (struct scope *s, bool shared)
{
  struct variable v = *new_variable (s, "u");
  s->variable_count--;
  v.is_array = chance (25);
  declare (s, &v, type_name (s->type), shared);
  return v;
}

/* Write one loop, or a few that are perfectly nested.  */

static void
write_loops (struct scope *s)
{
  loop_budget--;
  int span = chance (50) ? 1 : between (1, s->max_depth - s->depth);
  bool claimed = style != BARE_KERNELS
                 && ((style == PARALLEL && s->depth == 0) || chance (55));
  bool annotated = claimed || (style != BARE_KERNELS && chance (30));
  struct variable *sum = chance (45) ? add_accumulator (s) : NULL;
  bool has_temporary = chance (30);
  struct variable temporary
      = has_temporary ? new_temporary (s, !claimed) : (struct variable) { 0 };
  struct variable index = { 0 };
  if (style == BARE_KERNELS && chance (15))
    {
      index = *new_variable (s, "i");
      s->variable_count--;
      declare (s, &index, "int", true);
    }

  if (annotated)
    line ("#pragma acc %s%s%s",
          claimed ? claim (s, span) : PICK ("loop seq", "loop auto"),
          reduction_clauses (s),
          claimed && has_temporary ? format (" private(%s)", temporary.name)
                                   : "");
  struct scope inner = *s;
  for (int i = 0; i < span; i++)
    open_loop (&inner, claimed, claimed && i > 0, i ? NULL : index.name);
  if (claimed)
    temporary.depth = inner.claimed = inner.depth;
  if (annotated)
    inner.annotated = inner.depth;

  if (has_temporary)
    {
      if (!claimed && chance (30))
        line ("if (%s)", condition (&inner));
      assign_whole (&inner, &temporary);
      inner.variables[inner.variable_count++] = temporary;
    }
  write_block (inner, !annotated);
  for (int i = 0; i < span; i++)
    line ("}");

  if (sum)
    sum->reduction = NULL;
  if (has_temporary && !claimed)
    s->variables[s->variable_count++] = temporary;
  if (sum && s->depth > 0)
    line ("%s = %s;", writable_element (s), tame (s, sum->name));
}

static void
write_conditional (const struct scope *s)
{
  line ("if (%s) {", condition (s));
  write_block (*s, false);
  if (chance (30))
    {
      line ("} else {");
      write_store (s);
    }
  line ("}");
}

/* Write the statements of a loop or a branch, which may break out of the loop
   if MAY_LEAVE.  */

static void
write_block (struct scope s, bool may_leave)
{
  bool nested = false;
  for (int count = between (0, 2); count > 0 && statement_budget-- > 0;
       count--)
    if (chance (35))
      write_local (&s);
    else if (chance (30))
      write_conditional (&s);
    else if (chance (12))
      line ("if (%s) %s;", condition (&s),
            may_leave && chance (s.wildness) ? "break" : "continue");
    else
      write_store (&s);

  while (s.depth < s.max_depth && loop_budget > 0 && chance (nested ? 25 : 90))
    {
      write_loops (&s);
      nested = true;
    }
  if (!nested || chance (30))
    write_store (&s);
  write_updates (&s, nested ? 25 : 90);
}

static void
write_kernels (struct scope *s)
{
  line ("#pragma acc kernels%s", data_clause ());
  line ("{");
  bool steps = chance (15);
  if (steps)
    line ("for (int step = 0; step < 2; step++) {");
  do
    {
      if (chance (20))
        write_store (s);
      write_loops (s);
    }
  while (loop_budget > 0 && chance (30));
  if (steps)
    line ("}");
  line ("}");
}

bool
write_free_nest (void)
{
  style = ONE_OF (enum style, BARE_KERNELS, BARE_KERNELS, BARE_KERNELS,
                  ANNOTATED_KERNELS, PARALLEL, PARALLEL);
  names_levels = style == PARALLEL && chance (35);
  loop_budget = 5;
  statement_budget = 6;
  name_count = 0;

  struct scope s = { .type = between (UCHAR, DOUBLE) };
  s.max_depth = ONE_OF (int, 1, 2, 2, 3);
  s.wildness = ONE_OF (int, 0, 0, 10, 25, 50);
  declare_arrays (&s);
  if (style == PARALLEL)
    write_loops (&s);
  else
    write_kernels (&s);
  return style == BARE_KERNELS;
}
