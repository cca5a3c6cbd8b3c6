/* Finding and linking a math library in LLVM bitcode: the CUDA toolkit's
   libdevice, which is faster but which we may not ship, or else libclc.  */

#include "config.h"
#include "nvptx/emit.h"
#include "nvptx/tools.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *
libdevice_in (const char *toolkit)
{
  static const char *const folders[] = { "nvvm/libdevice", "libdevice" };
  for (size_t i = 0; toolkit && i < sizeof folders / sizeof *folders; i++)
    {
      const char *file
          = ir_format ("%s/%s/libdevice.10.bc", toolkit, folders[i]);
      if (access (file, R_OK) == 0)
        return file;
    }
  return NULL;
}

/* The toolkit whose 'bin' folder holds PROGRAM, or null.  */

static const char *
toolkit_of (const char *program)
{
  char real[PATH_MAX];
  const char *file = find_program (program);
  if (!file || !realpath (file, real))
    return NULL;
  return ir_format ("%.*s/..", (int) (strrchr (real, '/') - real), real);
}

static const char *
find_libdevice (void)
{
  const char *const toolkits[] = {
    getenv ("CUDA_HOME"), getenv ("CUDA_PATH"),
    toolkit_of ("nvcc"),  toolkit_of ("ptxas"),
    "/usr/local/cuda",    "/opt/cuda",
    "/usr/lib/cuda",      "/usr/lib/nvidia-cuda-toolkit",
  };
  const char *file = NULL;
  for (size_t i = 0; !file && i < sizeof toolkits / sizeof *toolkits; i++)
    file = libdevice_in (toolkits[i]);
  return file;
}

bool
libclc_is_forced (void)
{
  const char *choice = getenv ("ACCPLUGIN_MATH");
  return choice && strcmp (choice, "libclc") == 0;
}

enum math_library
choose_math_library (void)
{
  return !libclc_is_forced () && find_libdevice () ? MATH_LIBDEVICE
                                                   : MATH_LIBCLC;
}

/* The module in FILE, whose bodies are read only when needed; or null.  */

static LLVMModuleRef
open_library (struct emitter *e, const char *file)
{
  LLVMMemoryBufferRef buffer;
  char *message;
  if (llvm.CreateMemoryBufferWithContentsOfFile (file, &buffer, &message))
    {
      diag (DIAG_ERROR, NULL, "cannot read the math library %s: %s", file,
            message);
      diag (DIAG_NOTE, NULL,
            "install libclc, or set CUDA_HOME to a CUDA toolkit");
      llvm.DisposeMessage (message);
      return NULL;
    }

  LLVMModuleRef library;
  if (llvm.GetBitcodeModuleInContext2 (e->context, buffer, &library))
    return NULL;
  llvm.SetTarget (library, llvm.GetTarget (e->module));
  llvm.SetDataLayout (library, llvm.GetDataLayoutStr (e->module));
  return library;
}

/* The linker brings in a 'linkonce' definition only if it is used.  */

static void
link_on_demand (LLVMValueRef value)
{
  LLVMLinkage linkage = llvm.GetLinkage (value);
  if (!llvm.IsDeclaration (value)
      && (linkage == LLVMExternalLinkage || linkage == LLVMWeakODRLinkage
          || linkage == LLVMWeakAnyLinkage))
    llvm.SetLinkage (value, LLVMLinkOnceODRLinkage);
}

static void
hide (LLVMValueRef value)
{
  if (llvm.GetLinkage (value) != LLVMLinkOnceODRLinkage)
    return;
  llvm.SetLinkage (value, LLVMInternalLinkage);
  if (llvm.IsAFunction (value))
    {
      static const char key[] = "target-features";
      llvm.RemoveStringAttributeAtIndex (value, LLVMAttributeFunctionIndex,
                                         key, strlen (key));
    }
}

static void
for_each_symbol (LLVMModuleRef module, void (*visit) (LLVMValueRef))
{
  for (LLVMValueRef f = llvm.GetFirstFunction (module); f;
       f = llvm.GetNextFunction (f))
    visit (f);
  for (LLVMValueRef g = llvm.GetFirstGlobal (module); g;
       g = llvm.GetNextGlobal (g))
    visit (g);
}

/* Return true if the string that CALL passes starts with PREFIX.  */

static bool
asks_about (LLVMValueRef call, const char *prefix)
{
  LLVMValueRef operand = llvm.GetOperand (call, 0);
  while (llvm.IsAConstantExpr (operand))
    operand = llvm.GetOperand (operand, 0);
  if (!llvm.IsAGlobalVariable (operand))
    return false;

  size_t length;
  const char *text = llvm.GetAsString (llvm.GetInitializer (operand), &length);
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

/* libdevice asks whether it must be precise, and LLVM would say no.  It gives
   the right answers to the other questions.  */

static void
ask_for_precision (struct emitter *e)
{
  LLVMValueRef ask = llvm.GetNamedFunction (e->module, "__nvvm_reflect");
  for (LLVMUseRef use = ask ? llvm.GetFirstUse (ask) : NULL; use;
       use = llvm.GetNextUse (use))
    if (asks_about (llvm.GetUser (use), "__CUDA_PREC_"))
      llvm.ReplaceAllUsesWith (llvm.GetUser (use), emit_int (e, IR_I32, 1));
}

bool
link_math_library (struct emitter *e)
{
  if (!e->needs_math || e->math == MATH_HOST)
    return true;

  LLVMModuleRef library
      = open_library (e, e->math == MATH_LIBDEVICE ? find_libdevice ()
                                                   : ACCPLUGIN_LIBCLC_PATH);
  if (!library)
    return false;

  for_each_symbol (library, link_on_demand);
  if (llvm.LinkModules2 (e->module, library))
    return false;
  for_each_symbol (e->module, hide);
  ask_for_precision (e);
  return true;
}
