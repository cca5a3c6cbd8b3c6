## The emulated GPU.

emu_sources = \
  libaccrt/emu/access.c \
  libaccrt/emu/device.c \
  libaccrt/emu/emu.h \
  libaccrt/emu/fiber.c \
  libaccrt/emu/fiber.h \
  libaccrt/emu/grid.c \
  libaccrt/emu/image.h \
  libaccrt/emu/machine.c \
  libaccrt/emu/memory.c \
  libaccrt/emu/module.c \
  libaccrt/emu/order.c \
  libaccrt/emu/print.c \
  libaccrt/emu/queue.c \
  libaccrt/emu/race.c \
  libaccrt/emu/sync.c \
  libaccrt/emu/thread.h \
  libaccrt/emu/watch.h \
  libaccrt/emu/written.c

libaccrt_la_SOURCES += $(emu_sources)
