## The runtime library.

libaccrt_la_SOURCES += \
  libaccrt/abi.h
