## The parser of directives, and the writer of what GCC reads in their place.

directives_sources = \
  plugin/directives/arguments.c \
  plugin/directives/fortran-units.c \
  plugin/directives/fortran.c \
  plugin/directives/fortran.h \
  plugin/directives/grammar.h \
  plugin/directives/languages.c \
  plugin/directives/notes.h \
  plugin/directives/openacc-check.c \
  plugin/directives/openacc-notes.c \
  plugin/directives/openacc-routine.c \
  plugin/directives/openacc-write.c \
  plugin/directives/openacc.c \
  plugin/directives/openacc.h \
  plugin/directives/parse.c \
  plugin/directives/suggest.c \
  plugin/directives/token.c \
  plugin/directives/token.h

libcore_la_SOURCES += $(directives_sources)
