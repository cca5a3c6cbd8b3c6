/* Loading LLVM, and running its passes and code generators.  */

#include "nvptx/llvm.h"

#include "config.h"
#include "ir/diag.h"
#include "ir/support.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

struct llvm_api llvm;

static void *library;

/* Tuning that the C API offers in no other way.  A call costs a GPU more than
   a CPU, and unrolling gives it independent loads to overlap.  The vectorisers
   find nothing to do for it, but take their time.  */
static const char *const tuning[] = {
  "accplugin",
  "-inline-threshold=1500",
  "-unroll-partial-threshold=200",
  "-unroll-threshold=600",
  "-unroll-max-count=4",
  "-vectorize-loops=false",
  "-vectorize-slp=false",
};

static void *
find_symbol (const char *name)
{
  void *address = dlsym (library, name);
  if (!address)
    diag (DIAG_ERROR, NULL, "the LLVM library has no function %s", name);
  return address;
}

static bool
bind_functions (void)
{
  static const struct
  {
    const char *name;
    void *slot;
  } functions[] = {
#define LLVM_FUNCTION(name) { "LLVM" #name, (void *) &llvm.name },
#include "nvptx/llvm.def"
#undef LLVM_FUNCTION
  };

  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
    {
      void *address = find_symbol (functions[i].name);
      if (!address)
        return false;
      memcpy (functions[i].slot, (void *) &address, sizeof address);
    }
  return true;
}

static void
report_fatal_error (const char *reason)
{
  diag (DIAG_INTERNAL, NULL, "LLVM failed: %s", reason);
  exit (EXIT_FAILURE);
}

bool
llvm_load (void)
{
  static bool loaded;
  if (loaded)
    return true;

  library = dlopen (ACCPLUGIN_LLVM_PATH, RTLD_LAZY | RTLD_LOCAL);
  if (!library)
    library = dlopen (ACCPLUGIN_LLVM_SONAME, RTLD_LAZY | RTLD_LOCAL);
  if (!library)
    {
      diag (DIAG_ERROR, NULL, "compiling for a device needs LLVM: %s",
            dlerror ());
      return false;
    }
  if (!bind_functions ())
    return false;

  llvm.InstallFatalErrorHandler (report_fatal_error);
  llvm.ParseCommandLineOptions (sizeof tuning / sizeof *tuning, tuning, "");
  loaded = true;
  return true;
}

static bool
initialize_backend (const char *backend)
{
  static const char *const parts[]
      = { "TargetInfo", "Target", "TargetMC", "AsmPrinter" };

  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
    {
      void (*initialize) (void) = (void (*) (void)) find_symbol (
          ir_format ("LLVMInitialize%s%s", backend, parts[i]));
      if (!initialize)
        return false;
      initialize ();
    }
  return true;
}

/* Report MESSAGE, which LLVM allocated, as our own bug.  */

static void
report_failure (const char *what, char *message)
{
  diag (DIAG_INTERNAL, NULL, "%s: %s", what, message);
  llvm.DisposeMessage (message);
}

LLVMTargetMachineRef
llvm_machine (const char *backend, const char *triple, const char *cpu,
              const char *features, LLVMCodeGenOptLevel level)
{
  if (!initialize_backend (backend))
    return NULL;

  LLVMTargetRef target;
  char *message;
  if (llvm.GetTargetFromTriple (triple, &target, &message))
    {
      report_failure (triple, message);
      return NULL;
    }
  return llvm.CreateTargetMachine (target, triple, cpu, features, level,
                                   LLVMRelocPIC, LLVMCodeModelDefault);
}

/* Warnings are about LLVM IR, which the user cannot act on.  */

static void
report_diagnostic (LLVMDiagnosticInfoRef info, void *unused)
{
  (void) unused;
  if (llvm.GetDiagInfoSeverity (info) == LLVMDSError)
    report_failure ("LLVM failed", llvm.GetDiagInfoDescription (info));
}

LLVMModuleRef
llvm_new_module (const char *name, LLVMTargetMachineRef machine)
{
  LLVMContextRef context = llvm.ContextCreate ();
  llvm.ContextSetDiagnosticHandler (context, report_diagnostic, NULL);
  LLVMModuleRef module = llvm.ModuleCreateWithNameInContext (name, context);

  char *triple = llvm.GetTargetMachineTriple (machine);
  llvm.SetTarget (module, triple);
  llvm.DisposeMessage (triple);

  LLVMTargetDataRef layout = llvm.CreateTargetDataLayout (machine);
  llvm.SetModuleDataLayout (module, layout);
  llvm.DisposeTargetData (layout);
  return module;
}

bool
llvm_verify (LLVMModuleRef module)
{
  char *message;
  if (llvm.VerifyModule (module, LLVMReturnStatusAction, &message))
    {
      report_failure ("invalid LLVM IR", message);
      return false;
    }
  llvm.DisposeMessage (message);
  return true;
}

bool
llvm_run_passes (LLVMModuleRef module, LLVMTargetMachineRef machine,
                 const char *passes)
{
  LLVMPassBuilderOptionsRef options = llvm.CreatePassBuilderOptions ();
  LLVMErrorRef error = llvm.RunPasses (module, passes, machine, options);
  llvm.DisposePassBuilderOptions (options);
  if (!error)
    return true;

  char *message = llvm.GetErrorMessage (error);
  diag (DIAG_INTERNAL, NULL, "cannot run LLVM's passes: %s", message);
  llvm.DisposeErrorMessage (message);
  return false;
}

char *
llvm_generate (LLVMModuleRef module, LLVMTargetMachineRef machine,
               LLVMCodeGenFileType type, size_t *size)
{
  unsigned failures = diag_failures ();
  LLVMMemoryBufferRef buffer;
  char *message;
  if (llvm.TargetMachineEmitToMemoryBuffer (machine, module, type, &message,
                                            &buffer))
    {
      report_failure ("cannot generate code", message);
      return NULL;
    }

  *size = llvm.GetBufferSize (buffer);
  char *code = ir_alloc (*size + 1);
  memcpy (code, llvm.GetBufferStart (buffer), *size);
  llvm.DisposeMemoryBuffer (buffer);
  return diag_failures () == failures ? code : NULL;
}
