/* The tokens of the IR's text form, for read.c.  */

#ifndef ACCPLUGIN_IR_SCAN_H
#define ACCPLUGIN_IR_SCAN_H

#include "ir/ir.h"

#include <setjmp.h>

/* TEXT is a word, a punctuation mark, a string with its quotes, "\n", or ""
   at the end.  */
struct token
{
  const char *text;
  unsigned line;
};

struct scanner
{
  const char *file;
  const struct token *next;
  jmp_buf failed; /* Where scan_error goes, after its report.  */
};

/* The tokens of TEXT.  Each line that has any ends with one "\n".  */
const struct token *scan_text (const char *text);

_Noreturn void scan_error (struct scanner *s, const char *expected);

/* Take the next token if it is TEXT.  */
bool scan_accept (struct scanner *s, const char *text);
void scan_expect (struct scanner *s, const char *text);

/* The same for NAME and '='.  */
bool scan_setting (struct scanner *s, const char *name);

/* The index in NAMES, which ends with a null, of the LENGTH characters at
   WORD; or -1.  */
int scan_find (const char *const *names, const char *word, size_t length);

/* Take the next token if it is one of NAMES, and return its index or -1.  */
int scan_one_of (struct scanner *s, const char *const *names);

int64_t scan_integer (struct scanner *s);
double scan_real (struct scanner *s);

/* A null character follows the *SIZE bytes.  */
char *scan_string (struct scanner *s, uint64_t *size);

#endif
