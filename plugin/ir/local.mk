## The kernel IR.

libcore_la_SOURCES += \
  plugin/ir/diag.h \
  plugin/ir/ir.h \
  plugin/ir/ops.def \
  plugin/ir/support.h
