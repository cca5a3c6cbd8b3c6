/* LLVM types, constants and small pieces of code.  */

#include "nvptx/emit.h"

#include <string.h>

LLVMTypeRef
emit_type (struct emitter *e, enum ir_type type)
{
  switch (type)
    {
    case IR_VOID:
      return llvm.VoidTypeInContext (e->context);
    case IR_BOOL:
      return llvm.IntTypeInContext (e->context, 1);
    case IR_F32:
      return llvm.FloatTypeInContext (e->context);
    case IR_F64:
      return llvm.DoubleTypeInContext (e->context);
    case IR_PTR:
      return emit_pointer_type (e, SPACE_ANY);
    default:
      return llvm.IntTypeInContext (e->context, 8 * ir_type_size (type));
    }
}

LLVMTypeRef
emit_pointer_type (struct emitter *e, unsigned spaces)
{
  unsigned number = 0;
  if (spaces == SPACE_GLOBAL)
    number = e->target->global_space;
  else if (spaces == SPACE_SHARED)
    number = e->target->shared_space;
  else if (spaces == SPACE_CONSTANT)
    number = e->target->constant_space;
  return llvm.PointerTypeInContext (e->context, number);
}

LLVMTypeRef
emit_bytes_type (struct emitter *e, uint64_t size)
{
  return llvm.ArrayType2 (emit_type (e, IR_I8), size);
}

LLVMValueRef
emit_int (struct emitter *e, enum ir_type type, int64_t value)
{
  return llvm.ConstInt (emit_type (e, type), (uint64_t) value,
                        type != IR_BOOL);
}

LLVMValueRef
emit_coerce (struct emitter *e, LLVMValueRef value, LLVMTypeRef type)
{
  LLVMTypeRef from = llvm.TypeOf (value);
  if (from == type)
    return value;

  LLVMTypeKind kind = llvm.GetTypeKind (type);
  bool from_integer = llvm.GetTypeKind (from) == LLVMIntegerTypeKind;
  bool from_pointer = llvm.GetTypeKind (from) == LLVMPointerTypeKind;
  if (kind == LLVMIntegerTypeKind && from_integer)
    return llvm.BuildIntCast2 (e->builder, value, type,
                               llvm.GetIntTypeWidth (from) > 1, "");
  if (kind == LLVMPointerTypeKind && from_pointer)
    return llvm.IsNull (value)
               ? llvm.ConstNull (type)
               : llvm.BuildAddrSpaceCast (e->builder, value, type, "");
  if (kind == LLVMIntegerTypeKind || kind == LLVMPointerTypeKind
      || from_integer || from_pointer)
    return emit_from_bits (e, emit_to_bits (e, value), type);
  return llvm.BuildFPCast (e->builder, value, type, "");
}

LLVMValueRef
emit_argument (struct emitter *e, unsigned nargs, LLVMValueRef *args,
               unsigned i, enum ir_type type)
{
  return i < nargs ? emit_coerce (e, args[i], emit_type (e, type))
                   : llvm.ConstNull (emit_type (e, type));
}

static LLVMTypeRef
bits_type (struct emitter *e, LLVMTypeRef type)
{
  switch (llvm.GetTypeKind (type))
    {
    case LLVMIntegerTypeKind:
      return type;
    case LLVMFloatTypeKind:
      return emit_type (e, IR_I32);
    default:
      return emit_type (e, IR_I64);
    }
}

LLVMValueRef
emit_to_bits (struct emitter *e, LLVMValueRef value)
{
  LLVMTypeRef type = llvm.TypeOf (value);
  if (llvm.GetTypeKind (type) != LLVMPointerTypeKind)
    return llvm.BuildBitCast (e->builder, value, bits_type (e, type), "");

  /* A global address is also the generic one; others are not.  */
  if (type != emit_pointer_type (e, SPACE_GLOBAL)
      && type != emit_type (e, IR_PTR))
    value = llvm.BuildAddrSpaceCast (e->builder, value, emit_type (e, IR_PTR),
                                     "");
  return llvm.BuildPtrToInt (e->builder, value, bits_type (e, type), "");
}

LLVMValueRef
emit_from_bits (struct emitter *e, LLVMValueRef bits, LLVMTypeRef type)
{
  bits = llvm.BuildIntCast2 (e->builder, bits, bits_type (e, type), false, "");
  if (llvm.GetTypeKind (type) == LLVMPointerTypeKind)
    return llvm.BuildIntToPtr (e->builder, bits, type, "");
  return llvm.BuildBitCast (e->builder, bits, type, "");
}

LLVMValueRef
emit_byte_offset (struct emitter *e, LLVMValueRef pointer, LLVMValueRef offset)
{
  return llvm.BuildGEP2 (e->builder, emit_type (e, IR_I8), pointer, &offset, 1,
                         "");
}

LLVMTypeRef
emit_signature (LLVMTypeRef result, unsigned nargs, LLVMValueRef *args)
{
  LLVMTypeRef *types = IR_NEW_ARRAY (LLVMTypeRef, nargs);
  for (unsigned i = 0; i < nargs; i++)
    types[i] = llvm.TypeOf (args[i]);
  return llvm.FunctionType (result, types, nargs, false);
}

LLVMValueRef
emit_named_call (struct emitter *e, const char *name, enum ir_type result,
                 unsigned nargs, LLVMValueRef *args)
{
  LLVMTypeRef type = emit_signature (emit_type (e, result), nargs, args);
  LLVMValueRef function = llvm.GetNamedFunction (e->module, name);
  if (!function)
    function = llvm.AddFunction (e->module, name, type);
  return llvm.BuildCall2 (e->builder, type, function, args, nargs, "");
}

LLVMValueRef
emit_intrinsic (struct emitter *e, const char *name, enum ir_type result,
                unsigned nargs, LLVMValueRef *args)
{
  unsigned bits = result == IR_BOOL ? 1 : 8 * ir_type_size (result);
  char kind = ir_is_float (result) ? 'f' : 'i';
  return emit_named_call (e, ir_format ("llvm.%s.%c%u", name, kind, bits),
                          result, nargs, args);
}

LLVMAttributeRef
make_attribute (struct emitter *e, const char *name, uint64_t value)
{
  unsigned kind = llvm.GetEnumAttributeKindForName (name, strlen (name));
  return llvm.CreateEnumAttribute (e->context, kind, value);
}

void
emit_attribute (struct emitter *e, LLVMValueRef function, unsigned index,
                const char *name, uint64_t value)
{
  llvm.AddAttributeAtIndex (function, index, make_attribute (e, name, value));
}

LLVMValueRef
emit_node (struct emitter *e, unsigned n, LLVMValueRef *items)
{
  LLVMMetadataRef *operands = IR_NEW_ARRAY (LLVMMetadataRef, n);
  for (unsigned i = 0; i < n; i++)
    operands[i] = llvm.ValueAsMetadata (items[i]);
  return llvm.MetadataAsValue (
      e->context, llvm.MDNodeInContext2 (e->context, operands, n));
}

LLVMValueRef
emit_node_string (struct emitter *e, const char *text)
{
  return llvm.MetadataAsValue (
      e->context, llvm.MDStringInContext2 (e->context, text, strlen (text)));
}

void
emit_metadata (struct emitter *e, LLVMValueRef instruction, const char *kind,
               LLVMValueRef node)
{
  unsigned id = llvm.GetMDKindIDInContext (e->context, kind, strlen (kind));
  llvm.SetMetadata (instruction, id, node);
}

/* A function's entry block holds only its objects, and gets its closing jump
   last.  */

LLVMValueRef
emit_alloca (struct emitter *e, LLVMTypeRef type, unsigned align)
{
  LLVMBasicBlockRef here = llvm.GetInsertBlock (e->builder);
  llvm.PositionBuilderAtEnd (e->builder,
                             llvm.GetEntryBasicBlock (e->function));
  LLVMValueRef object = llvm.BuildAlloca (e->builder, type, "");
  if (align)
    llvm.SetAlignment (object, align);
  if (llvm.GetTypeKind (type) != LLVMArrayTypeKind)
    llvm.BuildStore (e->builder, llvm.ConstNull (type), object);
  llvm.PositionBuilderAtEnd (e->builder, here);
  return object;
}

LLVMBasicBlockRef
emit_new_block (struct emitter *e)
{
  return llvm.AppendBasicBlockInContext (e->context, e->function, "");
}

void
emit_jump (struct emitter *e, LLVMBasicBlockRef following,
           LLVMBasicBlockRef next)
{
  llvm.BuildBr (e->builder, following);
  llvm.PositionBuilderAtEnd (e->builder, next);
}
