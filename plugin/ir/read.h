/* Reading the text that print.c writes.  */

#ifndef ACCPLUGIN_IR_READ_H
#define ACCPLUGIN_IR_READ_H

#include "ir/ir.h"

/* The module that TEXT, from FILE, describes; or null after reporting an
   error.  Text written by hand may leave out the numbers of names, continue a
   line inside parentheses, and have comments from ';' to the end of a line. */
struct ir_module *ir_read_module (const char *file, const char *text);

#endif
