/* Import the intrinsics that gfortran leaves to its library.  */

#include "gcc/device/library.h"

namespace device
{
namespace
{

/* Statements go into the body of a new loop while this object lives.  */

class repeat
{
public:
  repeat (importer &im, ir_value count) : im (im), after (im.b)
  {
    ir_var *var = ir_new_var (IR_I64, nullptr);
    index = ir_use (var);
    im.b.list = &ir_for (&im.b, var, ir_i64 (0), ir_i64 (1), count)->body;
  }

  ~repeat () { im.b = after; }

  ir_value index;

private:
  importer &im;
  ir_builder after;
};

ir_var *
start_with (importer &im, ir_value x)
{
  ir_var *var = ir_new_var (x->type, nullptr);
  ir_assign (&im.b, var, x);
  return var;
}

/* A string, as libgfortran's functions take it.  */
struct text
{
  ir_value length, address;
};

/* Character I of S, which goes on with blanks.  */

ir_value
character (importer &im, text s, ir_value i)
{
  ir_var *c = start_with (im, ir_int (IR_I8, ' '));
  ir_builder inside = ir_when (&im.b, ir_lt (i, s.length));
  ir_load_into (&inside, c, ir_element (s.address, i, 1));
  return ir_use (c);
}

ir_value
trimmed_length (importer &im, text s)
{
  ir_var *length = start_with (im, ir_i64 (0));
  repeat each (im, s.length);
  ir_value blank = ir_with (IR_EQ, character (im, s, each.index), ' ');
  ir_assign (
      &im.b, length,
      ir_select (blank, ir_use (length), ir_with (IR_ADD, each.index, 1)));
  return ir_use (length);
}

ir_value
compare_strings (importer &im, text a, text b)
{
  ir_var *order = start_with (im, ir_i32 (0));
  repeat each (im, ir_max (a.length, b.length));
  ir_value x = character (im, a, each.index),
           y = character (im, b, each.index);
  ir_value here = ir_sub (coerce (ir_binary (IR_ULT, y, x), IR_I32),
                          coerce (ir_binary (IR_ULT, x, y), IR_I32));
  ir_assign (
      &im.b, order,
      ir_select (ir_with (IR_EQ, ir_use (order), 0), here, ir_use (order)));
  return ir_use (order);
}

void
concatenate (importer &im, text to, text a, text b)
{
  repeat each (im, to.length);
  ir_value first = ir_lt (each.index, a.length);
  text part = { ir_select (first, a.length, b.length),
                ir_select (first, a.address, b.address) };
  ir_value i = ir_select (first, each.index, ir_sub (each.index, a.length));
  ir_store (&im.b, ir_element (to.address, each.index, 1),
            character (im, part, i));
}

/* An array descriptor in memory.  */

class descriptor
{
public:
  descriptor (importer &im, ir_value address) : im (im), address (address) {}

  ir_value
  data () const
  {
    return ir_load (&im.b, IR_PTR, address);
  }

  ir_value
  element_size () const
  {
    return ir_load (&im.b, IR_I64, ir_offset (address, element_size_offset));
  }

  ir_value
  rank () const
  {
    return ir_widen (ir_load (&im.b, IR_I8, ir_offset (address, rank_offset)));
  }

  ir_value
  extent (ir_value dim) const
  {
    ir_value span = ir_sub (bound (dim, upper), bound (dim, lower));
    return ir_with (IR_MAX, ir_with (IR_ADD, span, 1), 0);
  }

  ir_value size () const;

  /* The address of element number N, in array element order.  */
  ir_value element (ir_value n) const;

private:
  static const int element_size_offset = 16, rank_offset = 28;
  static const int dimensions_offset = 40, dimension_size = 24;
  enum field
  {
    stride = 0,
    lower = 8,
    upper = 16
  };

  ir_value
  bound (ir_value dim, field which) const
  {
    return ir_load (&im.b, IR_I64,
                    ir_element (ir_offset (address, dimensions_offset + which),
                                dim, dimension_size));
  }

  importer &im;
  ir_value address;
};

ir_value
descriptor::size () const
{
  ir_var *size = start_with (im, ir_i64 (1));
  repeat dims (im, rank ());
  ir_assign (&im.b, size, ir_mul (ir_use (size), extent (dims.index)));
  return ir_use (size);
}

ir_value
descriptor::element (ir_value n) const
{
  ir_var *rest = start_with (im, n), *place = start_with (im, ir_i64 (0));
  {
    repeat dims (im, rank ());
    ir_value count = ir_let (&im.b, extent (dims.index));
    ir_value i = ir_binary (IR_UREM, ir_use (rest), count);
    ir_assign (
        &im.b, place,
        ir_add (ir_use (place), ir_mul (i, bound (dims.index, stride))));
    ir_assign (&im.b, rest, ir_binary (IR_UDIV, ir_use (rest), count));
  }
  return ir_binary (IR_OFFSET, data (),
                    ir_mul (ir_use (place), element_size ()));
}

/* Copy between ARRAY and the consecutive elements at PACKED.  */

void
repack (importer &im, const descriptor &array, ir_value packed,
        bool into_array)
{
  ir_value size = array.element_size ();
  repeat each (im, array.size ());
  ir_value there = array.element (each.index);
  ir_value here = ir_binary (IR_OFFSET, packed, ir_mul (each.index, size));
  emit_copy (im, into_array ? there : here, into_array ? here : there, size,
             1);
}

/* The elements of ARRAY, in new memory unless they are consecutive.  */

ir_value
pack (importer &im, const descriptor &array)
{
  ir_var *packed = start_with (im, array.data ());
  ir_value count = array.size (), size = array.element_size ();
  ir_var *scattered = start_with (im, ir_bool (false));
  {
    repeat each (im, count);
    ir_value next
        = ir_binary (IR_OFFSET, ir_use (packed), ir_mul (each.index, size));
    ir_assign (&im.b, scattered,
               ir_or (ir_use (scattered),
                      ir_binary (IR_NE, array.element (each.index), next)));
  }
  ir_builder after = im.b;
  im.b = ir_when (&im.b, ir_use (scattered));
  ir_assign (&im.b, packed,
             call_library (im, "malloc", IR_PTR, { ir_mul (count, size) }));
  repack (im, array, ir_use (packed), false);
  im.b = after;
  return ir_use (packed);
}

/* libgfortran would allocate a RESULT that has no memory.  */

void
require_memory (importer &im, const descriptor &result, const char *intrinsic)
{
  ir_builder after = im.b;
  im.b = ir_when (&im.b, ir_binary (IR_EQ, result.data (), ir_zero (IR_PTR)));
  emit_trap (im, ir_format ("device code needs the result of '%s' to be "
                            "assigned to an array of its shape",
                            intrinsic));
  im.b = after;
}

void
reshape (importer &im, const descriptor &result, const descriptor &source)
{
  require_memory (im, result, "reshape");
  repeat each (im, result.size ());
  ir_value to = result.element (each.index);
  emit_copy (im, to, source.element (each.index), source.element_size (), 1);
}

/* A vector counts as a row if it is A, and as a column if it is B.  */

void
multiply_matrices (importer &im, ir_type type, const descriptor &result,
                   const descriptor &a, const descriptor &b)
{
  require_memory (im, result, "matmul");
  ir_value depth = ir_let (&im.b, b.extent (ir_i64 (0)));
  ir_value rows
      = ir_let (&im.b, ir_select (ir_with (IR_EQ, a.rank (), 1), ir_i64 (1),
                                  a.extent (ir_i64 (0))));
  repeat each (im, result.size ());
  ir_value row = ir_binary (IR_UREM, each.index, rows);
  ir_value column = ir_binary (IR_UDIV, each.index, rows);
  ir_var *sum = start_with (im, ir_zero (type));
  {
    repeat k (im, depth);
    ir_value x = ir_load (&im.b, type,
                          a.element (ir_add (row, ir_mul (k.index, rows))));
    ir_value y = ir_load (
        &im.b, type, b.element (ir_add (k.index, ir_mul (column, depth))));
    ir_assign (&im.b, sum, ir_add (ir_use (sum), ir_mul (x, y)));
  }
  ir_store (&im.b, result.element (each.index), ir_use (sum));
}

/* The type that the suffix of NAME stands for, or IR_VOID.  */

ir_type
element_type (const std::string &name)
{
  static const std::map<std::string, ir_type> types = {
    { "i4", IR_I32 }, { "i8", IR_I64 }, { "r4", IR_F32 }, { "r8", IR_F64 }
  };
  auto known = types.find (name.substr (name.rfind ('_') + 1));
  return known == types.end () ? IR_VOID : known->second;
}

bool
import_string_intrinsic (importer &im, tree lhs, const std::string &name,
                         const std::vector<ir_value> &args)
{
  auto string
      = [&] (size_t i) { return text{ args[2 * i], args[2 * i + 1] }; };
  if (name == "string_len_trim")
    define (im, lhs, trimmed_length (im, string (0)));
  else if (name == "compare_string")
    define (im, lhs, compare_strings (im, string (0), string (1)));
  else if (name == "concat_string")
    concatenate (im, string (0), string (1), string (2));
  else
    return false;
  return true;
}

bool
import_array_intrinsic (importer &im, tree lhs, const std::string &name,
                        const std::vector<ir_value> &args)
{
  auto array = [&] (size_t i) { return descriptor (im, args[i]); };
  if (name == "size0")
    define (im, lhs, array (0).size ());
  else if (name == "size1")
    define (im, lhs, array (0).extent (ir_with (IR_SUB, args[1], 1)));
  else if (name == "internal_pack")
    define (im, lhs, pack (im, array (0)));
  else if (name == "internal_unpack")
    repack (im, array (0), args[1], true);
  else if (starts_with (name, "reshape") && args.size () == 5
           && ir_is_int (args[3], 0) && ir_is_int (args[4], 0))
    reshape (im, array (0), array (1));
  else if (starts_with (name, "matmul_") && element_type (name) != IR_VOID)
    multiply_matrices (im, element_type (name), array (0), array (1),
                       array (2));
  else
    return false;
  return true;
}

}

bool
import_intrinsic (importer &im, gcall *call, const std::string &name)
{
  tree lhs = gimple_call_lhs (call);
  if (starts_with (name, "pow_"))
    {
      define (im, lhs, import_power (im, call));
      return true;
    }
  std::vector<ir_value> args = import_arguments (im, call);
  return import_string_intrinsic (im, lhs, name, args)
         || import_array_intrinsic (im, lhs, name, args);
}

}
