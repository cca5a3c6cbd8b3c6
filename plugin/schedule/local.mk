## Which loop goes to which threads.

libcore_la_SOURCES += \
  plugin/schedule/control.c \
  plugin/schedule/dead.c \
  plugin/schedule/inline.c \
  plugin/schedule/motion.c \
  plugin/schedule/schedule.h \
  plugin/schedule/simplify.c \
  plugin/schedule/simplify.h
