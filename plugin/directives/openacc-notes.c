/* Writing notes and their carriers; see notes.h.  */

#include "directives/openacc.h"

static void
begin_call (struct dir_tokens *out, const struct ir_loc *loc, int code)
{
  dir_put (out, loc, ACC_NOTE_FUNCTION "(%d", code);
}

/* Write an operand of a call: VALUE, or 0 if it is empty.  */

static void
put_operand (struct dir_tokens *out, const struct ir_loc *loc,
             struct dir_span value)
{
  dir_put (out, loc, value.count ? ",(" : ",(0");
  dir_put_span (out, value);
  dir_put (out, loc, ")");
}

static void
begin_carrier (struct dir_tokens *out, const struct ir_loc *loc,
               const char *name, int code)
{
  dir_begin (out, loc, name);
  dir_put (out, loc, "async(%d)", code);
}

static void
fortran_note (struct dir_tokens *out, const struct ir_loc *loc, int code,
              const struct dir_span *values, unsigned count)
{
  begin_carrier (out, loc, "enter data", code);
  for (unsigned i = 0; i < count; i++)
    {
      const char *opener = ACC_NOTE_ID (code) == ACC_IF ? "if(" : "wait(";
      dir_put (out, loc, "%s", i == 0 ? opener : ",");
      dir_put_span (out, values[i]);
    }
  if (count > 0)
    dir_put (out, loc, ")");
  dir_end (out, loc);
}

void
acc_note (struct acc_writer *w, const struct ir_loc *loc, int code,
          const struct dir_span *values, unsigned count)
{
  if (in_fortran (w))
    {
      fortran_note (&w->notes, loc, code, values, count);
      return;
    }
  dir_put (&w->notes, loc, ",");
  begin_call (&w->notes, loc, code);
  for (unsigned i = 0; i < count; i++)
    {
      /* A condition may be an object that only converts to bool.  */
      bool test = ACC_NOTE_ID (code) == ACC_IF;
      put_operand (&w->notes, loc, values[i]);
      if (test)
        dir_put (&w->notes, loc, "? 1 : 0");
    }
  dir_put (&w->notes, loc, ")");
}

static void
put_subscripts (struct dir_tokens *out, const struct ir_loc *loc,
                const struct dir_item *item)
{
  for (unsigned i = 0; i < item->nsubscripts; i++)
    {
      const struct dir_subscript *s = &item->subscripts[i];
      dir_put (out, loc, ",%d",
               !s->is_range      ? ACC_INDEX
               : s->second.count ? ACC_RANGE
                                 : ACC_OPEN_RANGE);
      put_operand (out, loc, s->first);
      put_operand (out, loc, s->second);
    }
}

static void
put_item (const struct acc_writer *w, struct dir_tokens *out, int id,
          const struct dir_item *item)
{
  const struct ir_loc *loc = &item->text.first->loc;
  enum dir_host host = w->context->host;
  if (item->nsubscripts > 0)
    {
      put_operand (out, loc, item->base);
      put_subscripts (out, loc, item);
    }
  else if (host == DIR_CXX && item->base.count == 1
           && dir_spells (item->base.first, "this", host))
    /* It is no variable, so it can only mean the object.  */
    dir_put (out, loc, ",this,%d,0,1", ACC_RANGE);
  else if (host == DIR_C && id == ACC_REDUCTION)
    /* It may be a register variable, which has no address.  */
    put_operand (out, loc, item->base);
  else
    {
      dir_put (out, loc, host == DIR_C ? ",&(" : ",__builtin_addressof(");
      dir_put_span (out, item->base);
      dir_put (out, loc, ")");
    }
}

void
acc_note_item (struct acc_writer *w, int code, const struct dir_item *item)
{
  const struct ir_loc *loc = &item->text.first->loc;
  if (in_fortran (w))
    {
      begin_carrier (&w->notes, loc, "update", code);
      dir_put (&w->notes, loc, "device(");
      dir_put_span (&w->notes, item->text);
      dir_put (&w->notes, loc, ")");
      dir_end (&w->notes, loc);
      return;
    }
  dir_put (&w->notes, loc, ",");
  begin_call (&w->notes, loc, code);
  put_item (w, &w->notes, ACC_NOTE_ID (code), item);
  dir_put (&w->notes, loc, ")");
}

static int
directive_code (const struct acc_writer *w, bool alone)
{
  return ACC_NOTE_CODE (ACC_NOTE_DIRECTIVE + w->directive->head.rule->id,
                        alone ? ACC_ALONE : 0);
}

static void
put_call (const struct acc_writer *w, bool alone, struct dir_tokens *out)
{
  begin_call (out, &w->context->loc, directive_code (w, alone));
  dir_put_span (out, dir_span_of (&w->notes));
  dir_put (out, &w->context->loc, ")");
}

void
acc_write_notes (const struct acc_writer *w, bool alone,
                 struct dir_tokens *out)
{
  const struct ir_loc *loc = &w->context->loc;
  if (in_fortran (w))
    {
      dir_put_span (out, dir_span_of (&w->notes));
      fortran_note (out, loc, directive_code (w, alone), NULL, 0);
      return;
    }
  if (alone)
    {
      begin_carrier (out, loc, "wait", ACC_NOTE_CODE (ACC_PLACEHOLDER, 0));
      dir_end (out, loc);
      put_call (w, alone, out);
      dir_put (out, loc, ";");
      return;
    }
  dir_begin (out, loc, "data");
  dir_put (out, loc, "if(");
  put_call (w, alone, out);
  dir_put (out, loc, ")");
  dir_end (out, loc);
}

/* A count would start again after a precompiled header, but the host
   compiler's locations carry on.  Those of one macro's directives are all the
   same, so it takes both.  */

static void
put_new_name (const struct acc_writer *w, struct dir_tokens *out)
{
  struct dir_context *context = w->context;
  dir_put (out, &context->loc, "__accplugin_%llu_%u",
           (unsigned long long) context->loc.cookie, context->state++);
}

void
acc_put_attribute_alone (const struct acc_writer *w, struct dir_span attribute,
                         struct dir_tokens *out)
{
  dir_put (out, &w->context->loc, "typedef int");
  put_new_name (w, out);
  dir_put_span (out, attribute);
  dir_put (out, &w->context->loc, "__attribute__((__unused__));");
}

void
acc_write_notes_as_declaration (const struct acc_writer *w,
                                struct dir_tokens *out)
{
  const struct ir_loc *loc = &w->context->loc;
  dir_put (out, loc, "const int");
  put_new_name (w, out);
  dir_put (out, loc, "__attribute__((__unused__)) =");
  put_call (w, true, out);
  dir_put (out, loc, ";");
}
