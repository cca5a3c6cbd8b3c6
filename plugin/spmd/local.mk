## From a scheduled nest to one thread's program.

libcore_la_SOURCES += \
  plugin/spmd/pipeline.h
