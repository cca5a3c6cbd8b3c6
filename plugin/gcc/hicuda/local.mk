## The lowering of hiCUDA.

accplugin_la_SOURCES += \
  plugin/gcc/device/explicit.cc \
  plugin/gcc/hicuda/data.cc \
  plugin/gcc/hicuda/flow.cc \
  plugin/gcc/hicuda/hicuda.h \
  plugin/gcc/hicuda/kernel.cc \
  plugin/gcc/hicuda/lower.cc \
  plugin/gcc/hicuda/lower.h \
  plugin/gcc/hicuda/members.cc \
  plugin/gcc/hicuda/notes.cc \
  plugin/gcc/hicuda/sections.cc
