## Reading directives before the parsers of GCC do.

accplugin_la_SOURCES += \
  plugin/gcc/rewrite/ahead.cc \
  plugin/gcc/rewrite/ahead.h \
  plugin/gcc/rewrite/lines.cc \
  plugin/gcc/rewrite/pragma.cc \
  plugin/gcc/rewrite/rewrite.cc \
  plugin/gcc/rewrite/rewrite.h \
  plugin/gcc/rewrite/statement.cc \
  plugin/gcc/rewrite/statement.h \
  plugin/gcc/rewrite/tokens.cc \
  plugin/gcc/rewrite/tokens.h
