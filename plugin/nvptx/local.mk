## The back end.

libcore_la_SOURCES += \
  plugin/nvptx/nvptx.h
