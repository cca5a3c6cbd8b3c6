## The plugin's entry and the lowering of directives.

accplugin_la_SOURCES += \
  plugin/gcc/compat.h
