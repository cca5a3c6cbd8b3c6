## Transformations that make a scheduled kernel faster.

libcore_la_SOURCES += \
  plugin/tune/tune.c \
  plugin/tune/tune.h
