## Regions whose source chooses the threads and the memories.

libcore_la_SOURCES += \
  plugin/explicit/bounds.c \
  plugin/explicit/box.c \
  plugin/explicit/buffer.h \
  plugin/explicit/geometry.c \
  plugin/explicit/idle.c \
  plugin/explicit/kernel.c \
  plugin/explicit/kernel.h \
  plugin/explicit/launch.c \
  plugin/explicit/lifetime.c \
  plugin/explicit/locate.c \
  plugin/explicit/markers.c \
  plugin/explicit/markers.h \
  plugin/explicit/objects.c \
  plugin/explicit/packed.c \
  plugin/explicit/partition.c \
  plugin/explicit/serial.c \
  plugin/explicit/shared.c \
  plugin/explicit/subscript.c \
  plugin/explicit/transfer.c
