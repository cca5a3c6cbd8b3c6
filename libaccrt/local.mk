## The runtime library.

libaccrt_la_SOURCES += \
  libaccrt/abi.h \
  libaccrt/api/arguments.h \
  libaccrt/api/cuda.c \
  libaccrt/api/data.c \
  libaccrt/api/devices.c \
  libaccrt/api/memory.c \
  libaccrt/api/queues.c \
  libaccrt/call.c \
  libaccrt/call.h \
  libaccrt/callbacks.c \
  libaccrt/callbacks.h \
  libaccrt/clauses.c \
  libaccrt/clauses.h \
  libaccrt/clock.h \
  libaccrt/compare.c \
  libaccrt/compare.h \
  libaccrt/compute.c \
  libaccrt/device.h \
  libaccrt/directives.c \
  libaccrt/directives.h \
  libaccrt/error.c \
  libaccrt/error.h \
  libaccrt/events.c \
  libaccrt/events.h \
  libaccrt/export.h \
  libaccrt/fortran/arguments.c \
  libaccrt/fortran/arguments.h \
  libaccrt/gpu.h \
  libaccrt/heap.h \
  libaccrt/host.c \
  libaccrt/host.h \
  libaccrt/job.c \
  libaccrt/job.h \
  libaccrt/mapping.c \
  libaccrt/mapping.h \
  libaccrt/memory.c \
  libaccrt/memory.h \
  libaccrt/module.c \
  libaccrt/module.h \
  libaccrt/nvidia/bulk.c \
  libaccrt/nvidia/device.c \
  libaccrt/nvidia/driver.c \
  libaccrt/nvidia/driver.def \
  libaccrt/nvidia/driver.h \
  libaccrt/nvidia/module.c \
  libaccrt/nvidia/nvidia.h \
  libaccrt/nvidia/timer.c \
  libaccrt/nvidia/types.h \
  libaccrt/pool.c \
  libaccrt/pool.h \
  libaccrt/present.c \
  libaccrt/present.h \
  libaccrt/queue.c \
  libaccrt/queue.h \
  libaccrt/ranges.c \
  libaccrt/ranges.h \
  libaccrt/rows.c \
  libaccrt/sections.c \
  libaccrt/sections.h \
  libaccrt/select.c \
  libaccrt/select.h \
  libaccrt/settings.c \
  libaccrt/settings.h \
  libaccrt/statics.c \
  libaccrt/statics.h \
  libaccrt/tools/advice.c \
  libaccrt/tools/nvtx.c \
  libaccrt/tools/places.c \
  libaccrt/tools/profile.c \
  libaccrt/tools/spans.c \
  libaccrt/tools/tools.h \
  libaccrt/tools/trace.c \
  libaccrt/unit.c \
  libaccrt/unit.h \
  libaccrt/update.c \
  libaccrt/view.c \
  libaccrt/update.h

## Threads and exit handlers outlive a dlclose, so the library must stay.
libaccrt_la_LDFLAGS += -Wl,-z,nodelete -Wl,-Bsymbolic-functions \
  -Wl,--version-script=$(srcdir)/libaccrt/exports.map
EXTRA_libaccrt_la_DEPENDENCIES = libaccrt/exports.map
EXTRA_DIST += libaccrt/exports.map

accinclude_HEADERS += \
  libaccrt/include/acc_callback.h \
  libaccrt/include/acc_prof.h \
  libaccrt/include/accel.h \
  libaccrt/include/openacc.h

include libaccrt/fortran/local.mk
include testsuite/runtime/local.mk
