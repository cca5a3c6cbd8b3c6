## Facts about the kernel IR: flow, memory and dependences.

libcore_la_SOURCES += \
  plugin/analysis/expand.c \
  plugin/analysis/flow.c \
  plugin/analysis/flow.h \
  plugin/analysis/live.c \
  plugin/analysis/memory.h \
  plugin/analysis/poly.c \
  plugin/analysis/poly.h \
  plugin/analysis/roots.c \
  plugin/analysis/stride.c \
  plugin/analysis/stride.h \
  plugin/analysis/touch.c
