/* Compiling, linking and loading device code.  */

#include <string.h>

#include "heap.h"
#include "nvidia/nvidia.h"
#include "settings.h"

struct backend_module
{
  CUmodule module;
  bool in_library;   /* Then it lasts as long as the library.  */
  const char *ptx[]; /* Of each unit.  */
};

enum
{
  /* The driver's own limits, 1 KiB and 8 MiB, are too low for real programs.
     But every thread that fits the GPU gets a stack, so ours apply only to
     code that needs them.  */
  DEEP_STACK = 8 << 10,
  HEAP = 256 << 20,

  JIT_OPTIONS = 3
};

/* The options of a compilation, and where its errors go.  */
struct jit
{
  CUjit_option options[JIT_OPTIONS];
  void *values[JIT_OPTIONS];
  char log[2048];
};

static bool
has_lines (const struct accrt_unit *unit)
{
  return strstr (unit->ptx.data, "\t.loc\t") != NULL;
}

static void
jit_init (struct jit *jit, bool line_info)
{
  *jit = (struct jit) { .options
                        = { CU_JIT_GENERATE_LINE_INFO, CU_JIT_ERROR_LOG_BUFFER,
                            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES },
                        .values = { (void *) (size_t) line_info, jit->log,
                                    (void *) (sizeof jit->log - 1) } };
}

static bool
jit_check (const struct jit *jit, const char *name, CUresult r)
{
  return r == CUDA_SUCCESS || driver_failed (name, r, jit->log);
}

#define JIT(jit, name, ...) jit_check (jit, #name, driver.name (__VA_ARGS__))

/* Machine code runs on the chips of its own family, from its own on.  */

static bool
cubin_suits (const struct accrt_unit *unit, CUdevice device)
{
  int major, minor;
  return unit->cubin.data
         && DRIVER (cuDeviceGetAttribute, &major,
                    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device)
         && DRIVER (cuDeviceGetAttribute, &minor,
                    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device)
         && major == (int) unit->cubin_arch / 10
         && minor >= (int) unit->cubin_arch % 10;
}

static bool
cubin_suits_all (const struct accrt_unit *unit)
{
  int count;
  CUdevice device;
  if (!unit->cubin.data || !DRIVER (cuDeviceGetCount, &count))
    return false;
  for (int i = 0; i < count; i++)
    if (!DRIVER (cuDeviceGet, &device, i) || !cubin_suits (unit, device))
      return false;
  return true;
}

/* A library needs no context.  The driver may keep the options for when it
   loads the library into one, so they must last, and so there is no log.  */

void
nvidia_prepare (const struct accrt_unit *unit, void **prepared)
{
  static CUjit_option options[] = { CU_JIT_GENERATE_LINE_INFO };
  static void *values[] = { (void *) 1 };
  if (!driver.cuLibraryLoadData || !unit->ptx.data)
    return;

  CUlibrary library;
  const void *image
      = cubin_suits_all (unit) ? unit->cubin.data : unit->ptx.data;
  if (DRIVER (cuLibraryLoadData, &library, image, options, values,
              has_lines (unit), NULL, NULL, 0))
    *prepared = library;
}

void
nvidia_unprepare (void *prepared)
{
  (void) DRIVER_RELEASE (cuLibraryUnload, prepared);
}

static bool
raise_limit (CUlimit limit, size_t size)
{
  size_t old;
  return DRIVER (cuCtxGetLimit, &old, limit)
         && (old >= size || DRIVER (cuCtxSetLimit, limit, size));
}

/* The heap cannot change once a kernel has used it, as CUDA code may have; so
   only a size that the user asked for is insisted on.  */

static bool
set_heap (struct backend_device *dev)
{
  dev->heap_is_set = true;
  if (!setting ("ACCRT_HEAP_SIZE"))
    {
      (void) raise_limit (CU_LIMIT_MALLOC_HEAP_SIZE, HEAP);
      return true;
    }
  return DRIVER (cuCtxSetLimit, CU_LIMIT_MALLOC_HEAP_SIZE,
                 setting_number ("ACCRT_HEAP_SIZE", PTRDIFF_MAX, 0));
}

static bool
set_limits (struct backend_device *dev, const char *ptx)
{
  bool deep = strstr (ptx, "accplugin$deep_stack");
  size_t stack
      = setting_number ("ACCRT_STACK_SIZE", INT32_MAX, deep ? DEEP_STACK : 0);
  return (!stack || raise_limit (CU_LIMIT_STACK_SIZE, stack))
         && (dev->heap_is_set || !strstr (ptx, "malloc") || set_heap (dev));
}

static bool
load_image (const void *image, bool line_info, CUmodule *module)
{
  struct jit jit;
  jit_init (&jit, line_info);
  return JIT (&jit, cuModuleLoadDataEx, module, image, JIT_OPTIONS,
              jit.options, jit.values);
}

static bool
link_units (const struct accrt_unit *const *units, size_t n, CUmodule *module)
{
  struct jit jit;
  CUlinkState state;
  jit_init (&jit, has_lines (units[0]));
  if (!JIT (&jit, cuLinkCreate, JIT_OPTIONS, jit.options, jit.values, &state))
    return false;

  bool ok = true;
  for (size_t i = 0; ok && i < n; i++)
    ok = JIT (&jit, cuLinkAddData, state, CU_JIT_INPUT_PTX,
              (void *) units[i]->ptx.data, units[i]->ptx.size, units[i]->file,
              0, NULL, NULL);

  void *image;
  size_t size;
  ok = ok && JIT (&jit, cuLinkComplete, state, &image, &size)
       && load_image (image, false, module);
  if (!ok)
    (void) driver.cuLinkDestroy (state);
  return ok && DRIVER (cuLinkDestroy, state);
}

/* A library keeps quiet about bad code until it is used, and then has no log;
   loading the code again gives one.  */

static bool
load_unit (struct backend_device *dev, const struct accrt_unit *unit,
           CUlibrary library, struct backend_module *m)
{
  m->in_library = library && DRIVER (cuLibraryGetModule, &m->module, library);
  return m->in_library
         || load_image (cubin_suits (unit, dev->device) ? unit->cubin.data
                                                        : unit->ptx.data,
                        has_lines (unit), &m->module);
}

bool
nvidia_load (struct backend_device *dev, const struct accrt_unit *const *units,
             void *const *prepared, size_t n, struct backend_module **module)
{
  for (size_t i = 0; i < n; i++)
    if (!units[i]->ptx.data)
      return accrt_fail ("%s has no PTX", units[i]->file);
    else if (!set_limits (dev, units[i]->ptx.data))
      return false;

  struct backend_module *m = heap_new (1, sizeof *m + n * sizeof *m->ptx);
  for (size_t i = 0; i < n; i++)
    m->ptx[i] = units[i]->ptx.data;
  if (n == 1 ? load_unit (dev, *units, *prepared, m)
             : link_units (units, n, &m->module))
    {
      *module = m;
      return true;
    }
  free (m);
  return false;
}

bool
nvidia_unload (struct backend_device *dev, struct backend_module *module)
{
  (void) dev;
  bool ok
      = module->in_library || DRIVER_RELEASE (cuModuleUnload, module->module);
  free (module);
  return ok;
}

bool
nvidia_find_kernel (struct backend_device *dev, struct backend_module *module,
                    const char *name, struct backend_kernel **kernel)
{
  (void) dev;
  CUfunction function;
  if (!DRIVER (cuModuleGetFunction, &function, module->module, name))
    return false;
  *kernel = (struct backend_kernel *) function;
  return true;
}

/* The driver is not asked in vain, which compute-sanitizer would report.  */

bool
nvidia_find_table (struct backend_device *dev, struct backend_module *module,
                   size_t unit, const char *name, void **table)
{
  (void) dev;
  *table = NULL;
  if (!strstr (module->ptx[unit], name))
    return true;

  CUdeviceptr address;
  size_t size;
  CUresult r
      = driver.cuModuleGetGlobal (&address, &size, module->module, name);
  if (r == CUDA_SUCCESS)
    *table = (void *) address;
  return r == CUDA_ERROR_NOT_FOUND || driver_check ("cuModuleGetGlobal", r);
}
