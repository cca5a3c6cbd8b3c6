/* Finding helpers, most of which are in the IR's text form.  */

#include "ir/read.h"
#include "nvptx/library.h"

#include <string.h>

static const char strings_text[] =
#include "plugin/nvptx/strings.inc"
    ;

/* Written once for both precisions.  */
static const char numbers_text[] =
#include "plugin/nvptx/numbers.inc"
    ;

/* It tells helpers from the user's functions.  */
static const char helper_name[] = "the C library";

bool
is_helper (const struct ir_func *func)
{
  return func->name == helper_name;
}

static const char *
numbers_in (enum ir_type type)
{
  char *text = ir_alloc (sizeof numbers_text);
  char *end = text;
  for (const char *c = numbers_text; *c; c++)
    if (strncmp (c, "REAL", 4) == 0)
      {
        end = stpcpy (end, ir_type_name (type));
        c += 3;
      }
    else if (*c != '~')
      *end++ = *c;
    else if (type == IR_F32)
      *end++ = 'f';
  return text;
}

/* Helpers call each other as library functions, so that each is translated
   once and can be read without the others.  */

static struct ir_func *
read_helper (const char *text, const char *name)
{
  if (!strstr (text, ir_format (" @%s (", name)))
    return NULL;

  struct ir_module *module = ir_read_module ("helpers", text);
  struct ir_func *helper = ir_find_func (module, name);
  if (helper->kind != IR_ROUTINE)
    return NULL;
  for (struct ir_func *f = module->funcs; f; f = f->next)
    if (f != helper)
      f->kind = IR_LIBRARY;
  return helper;
}

struct ir_func *
find_helper (const char *name)
{
  struct ir_func *helper = make_complex_helper (name);
  if (!helper)
    helper = read_helper (strings_text, name);
  for (int type = IR_F32; !helper && type <= IR_F64; type++)
    helper = read_helper (numbers_in (type), name);
  if (helper)
    helper->name = helper_name;
  return helper;
}
