/* The x87's numbers of 80 bits, as x86 has them for 'long double'.  A GPU has
   nothing wider than a double, so they keep their form only in memory.  */

#ifndef ACCPLUGIN_IR_EXTENDED_H
#define ACCPLUGIN_IR_EXTENDED_H

#include "ir/ir.h"

enum
{
  IR_EXTENDED_HEAD = 8, /* The offset of the head.  */
  IR_EXTENDED_SIZE = 16
};

struct ir_extended
{
  ir_value mantissa; /* An IR_I64.  */
  ir_value head;     /* An IR_I16: the sign and the exponent.  */
};

/* X rounded to an IR_F64, and the IR_F64 X exactly.  */
ir_value ir_from_extended (struct ir_builder *b, struct ir_extended x);
struct ir_extended ir_to_extended (struct ir_builder *b, ir_value x);

/* The same with the number in memory, aligned, at ADDRESS.  */
ir_value ir_load_extended (struct ir_builder *b, ir_value address);
void ir_store_extended (struct ir_builder *b, ir_value address, ir_value x);

#endif
