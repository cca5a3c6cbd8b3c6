/* LLVM's C API, bound at run time.  Most units have no device code, and
   should not pay for loading a library of this size.  */

#ifndef ACCPLUGIN_NVPTX_LLVM_H
#define ACCPLUGIN_NVPTX_LLVM_H

#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Error.h>
#include <llvm-c/ErrorHandling.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdbool.h>

/* llvm.Foo is LLVMFoo.  */
struct llvm_api
{
#define LLVM_FUNCTION(name) __typeof__ (LLVM##name) *(name);
#include "nvptx/llvm.def"
#undef LLVM_FUNCTION
};

extern struct llvm_api llvm;

/* These return false or null after reporting a failure.  */

bool llvm_load (void);

/* A code generator for TRIPLE, from the LLVM back end called BACKEND.  */
LLVMTargetMachineRef llvm_machine (const char *backend, const char *triple,
                                   const char *cpu, const char *features,
                                   LLVMCodeGenOptLevel level);

/* An empty module for MACHINE, in a context of its own.  */
LLVMModuleRef llvm_new_module (const char *name, LLVMTargetMachineRef machine);

bool llvm_verify (LLVMModuleRef module);

/* PASSES is written as for 'opt -passes'.  */
bool llvm_run_passes (LLVMModuleRef module, LLVMTargetMachineRef machine,
                      const char *passes);

/* The assembly or object code of MODULE, in the IR's arena, with a null
   character after its *SIZE bytes.  */
char *llvm_generate (LLVMModuleRef module, LLVMTargetMachineRef machine,
                     LLVMCodeGenFileType type, size_t *size);

#endif
