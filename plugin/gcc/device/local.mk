## From GIMPLE to the kernel IR and back.

accplugin_la_SOURCES += \
  plugin/gcc/device-code.h
