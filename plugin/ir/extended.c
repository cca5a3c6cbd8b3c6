/* Between doubles and the x87's numbers of 80 bits.  */

#include "ir/extended.h"
#include "ir/arith.h"

#include <math.h>

enum
{
  FRACTION_BITS = 52,
  BIAS = 1023,
  MAX_EXPONENT = 0x7ff,

  /* The value is the mantissa, as an integer, times 2^(exponent - this).  */
  WIDE_BIAS = 16383 + 63,
  MAX_WIDE_EXPONENT = 0x7fff
};

static ir_value
power_of_two (ir_value exponent)
{
  return ir_convert (
      IR_BITCAST, IR_F64,
      ir_with (IR_SHL, ir_with (IR_ADD, exponent, BIAS), FRACTION_BITS));
}

/* Scaling in two halves reaches past both ends of a double's range, so that
   overflow and underflow need no cases of their own.  */

ir_value
ir_from_extended (struct ir_builder *b, struct ir_extended x)
{
  ir_value exponent = ir_with (IR_AND, ir_widen (x.head), MAX_WIDE_EXPONENT);
  ir_value scale = ir_with (IR_SUB, exponent, WIDE_BIAS);
  scale = ir_let (b, ir_with (IR_MAX, ir_with (IR_MIN, scale, BIAS + BIAS),
                              2 - BIAS - BIAS));
  ir_value half = ir_with (IR_SHR, scale, 1);
  ir_value size = ir_convert (IR_FROM_UNSIGNED, IR_F64, x.mantissa);
  size = ir_mul (ir_mul (size, power_of_two (half)),
                 power_of_two (ir_sub (scale, half)));

  ir_value is_nan
      = ir_and (ir_with (IR_EQ, exponent, MAX_WIDE_EXPONENT),
                ir_with (IR_NE, ir_with (IR_SHL, x.mantissa, 1), 0));
  size = ir_let (b, ir_select (is_nan, ir_real (IR_F64, NAN), size));
  return ir_let (b, ir_select (ir_with (IR_LT, x.head, 0),
                               ir_unary (IR_NEG, size), size));
}

/* A subnormal double has no hidden bit and the least normal exponent, and
   becomes a normal number.  */

struct ir_extended
ir_to_extended (struct ir_builder *b, ir_value x)
{
  const int64_t hidden_bit = (int64_t) 1 << FRACTION_BITS;
  ir_value bits = ir_let (b, ir_convert (IR_BITCAST, IR_I64, x));
  ir_value exponent
      = ir_let (b, ir_with (IR_AND, ir_with (IR_USHR, bits, FRACTION_BITS),
                            MAX_EXPONENT));
  ir_value hidden = ir_select (ir_with (IR_EQ, exponent, 0), ir_i64 (0),
                               ir_i64 (hidden_bit));
  ir_value digits
      = ir_let (b, ir_or (ir_with (IR_AND, bits, hidden_bit - 1), hidden));
  ir_value shift = ir_let (b, ir_unary (IR_CLZ, ir_with (IR_OR, digits, 1)));

  ir_value wide
      = ir_with (IR_ADD, ir_sub (ir_with (IR_MAX, exponent, 1), shift),
                 WIDE_BIAS - BIAS - FRACTION_BITS);
  wide = ir_select (ir_with (IR_EQ, digits, 0), ir_i64 (0), wide);
  wide = ir_select (ir_with (IR_EQ, exponent, MAX_EXPONENT),
                    ir_i64 (MAX_WIDE_EXPONENT), wide);
  ir_value sign = ir_with (IR_SHL, ir_with (IR_USHR, bits, 63), 15);
  return (
      struct ir_extended) { ir_binary (IR_SHL, digits, shift),
                            ir_resize (IR_I16, ir_or (sign, wide), false) };
}

ir_value
ir_load_extended (struct ir_builder *b, ir_value address)
{
  struct ir_extended x;
  x.mantissa = ir_load (b, IR_I64, address);
  x.head = ir_load (b, IR_I16, ir_offset (address, IR_EXTENDED_HEAD));
  return ir_from_extended (b, x);
}

void
ir_store_extended (struct ir_builder *b, ir_value address, ir_value x)
{
  struct ir_extended parts = ir_to_extended (b, x);
  ir_store (b, address, parts.mantissa);
  ir_store (b, ir_offset (address, IR_EXTENDED_HEAD), parts.head);
}
