## Turning the rewriter's notes into trees that the lowering knows.

accplugin_la_SOURCES += \
  plugin/gcc/notes/accesses.cc \
  plugin/gcc/notes/accesses.h \
  plugin/gcc/notes/apply.cc \
  plugin/gcc/notes/apply.h \
  plugin/gcc/notes/bind.cc \
  plugin/gcc/notes/clauses.cc \
  plugin/gcc/notes/clauses.h \
  plugin/gcc/notes/construct.cc \
  plugin/gcc/notes/construct.h \
  plugin/gcc/notes/declare.cc \
  plugin/gcc/notes/declare.h \
  plugin/gcc/notes/extents.cc \
  plugin/gcc/notes/extents.h \
  plugin/gcc/notes/heads.cc \
  plugin/gcc/notes/heads.h \
  plugin/gcc/notes/intervals.cc \
  plugin/gcc/notes/intervals.h \
  plugin/gcc/notes/levels.cc \
  plugin/gcc/notes/levels.h \
  plugin/gcc/notes/maps.cc \
  plugin/gcc/notes/maps.h \
  plugin/gcc/notes/note.cc \
  plugin/gcc/notes/note.h \
  plugin/gcc/notes/reductions.cc \
  plugin/gcc/notes/reductions.h \
  plugin/gcc/notes/routine.cc \
  plugin/gcc/notes/routine.h \
  plugin/gcc/notes/scalars.cc \
  plugin/gcc/notes/scalars.h \
  plugin/gcc/notes/section.cc \
  plugin/gcc/notes/section.h \
  plugin/gcc/notes/standalone.cc \
  plugin/gcc/notes/standalone.h \
  plugin/gcc/notes/variables.cc \
  plugin/gcc/notes/variables.h
