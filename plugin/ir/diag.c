/* Messages to the user.  */

#include "ir/diag.h"
#include "ir/support.h"

#include <stdio.h>

static void
print_message (enum diag_kind kind, const struct ir_loc *loc, const char *text)
{
  static const char *const labels[] = { [DIAG_ERROR] = "error",
                                        [DIAG_SORRY] = "sorry",
                                        [DIAG_WARNING] = "warning",
                                        [DIAG_NOTE] = "note",
                                        [DIAG_REMARK] = "optimized",
                                        [DIAG_MISSED] = "missed",
                                        [DIAG_INTERNAL] = "internal error" };
  if (loc)
    fprintf (stderr, "%s:%u: ", loc->file, loc->line);
  fprintf (stderr, "%s: %s\n", labels[kind], text);
}

static diag_handler *current_handler = print_message;
static unsigned failures;

void
diag_set_handler (diag_handler *handler)
{
  current_handler = handler;
}

void
diag (enum diag_kind kind, const struct ir_loc *loc, const char *format, ...)
{
  va_list ap;
  va_start (ap, format);
  const char *text = ir_vformat (format, ap);
  va_end (ap);
  if (kind == DIAG_ERROR || kind == DIAG_SORRY || kind == DIAG_INTERNAL)
    failures++;
  current_handler (kind, loc, text);
}

unsigned
diag_failures (void)
{
  return failures;
}
