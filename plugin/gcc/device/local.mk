## From GIMPLE to the kernel IR and back.

accplugin_la_SOURCES += \
  plugin/gcc/device-code.h \
  plugin/gcc/device/arguments.cc \
  plugin/gcc/device/atomics.cc \
  plugin/gcc/device/builders.cc \
  plugin/gcc/device/builtins.cc \
  plugin/gcc/device/calls.cc \
  plugin/gcc/device/complex.cc \
  plugin/gcc/device/copies.cc \
  plugin/gcc/device/copies.h \
  plugin/gcc/device/cores.cc \
  plugin/gcc/device/cores.h \
  plugin/gcc/device/counted.cc \
  plugin/gcc/device/counted.h \
  plugin/gcc/device/format.cc \
  plugin/gcc/device/format.h \
  plugin/gcc/device/function.cc \
  plugin/gcc/device/globals.cc \
  plugin/gcc/device/headers.h \
  plugin/gcc/device/heap.cc \
  plugin/gcc/device/host-values.cc \
  plugin/gcc/device/host-values.h \
  plugin/gcc/device/importer.h \
  plugin/gcc/device/intrinsics.cc \
  plugin/gcc/device/launcher.cc \
  plugin/gcc/device/layout.cc \
  plugin/gcc/device/library.h \
  plugin/gcc/device/locals.cc \
  plugin/gcc/device/loops.cc \
  plugin/gcc/device/markers.cc \
  plugin/gcc/device/markers.h \
  plugin/gcc/device/memory.cc \
  plugin/gcc/device/numeric.cc \
  plugin/gcc/device/operations.cc \
  plugin/gcc/device/output.h \
  plugin/gcc/device/pass.cc \
  plugin/gcc/device/print.cc \
  plugin/gcc/device/tables.cc \
  plugin/gcc/device/unit.cc \
  plugin/gcc/device/unit.h \
  plugin/gcc/device/updates.cc \
  plugin/gcc/device/values.cc \
  plugin/gcc/device/vectors.cc
