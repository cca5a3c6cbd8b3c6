## Copies that programs place explicitly.

libaccrt_la_SOURCES += \
  libaccrt/explicit/abi.h \
  libaccrt/explicit/copies.c \
  libaccrt/explicit/copies.h \
  libaccrt/explicit/host.c \
  libaccrt/explicit/section.c \
  libaccrt/explicit/section.h \
  libaccrt/explicit/view.c
