## The Fortran interface, all of which is made from one table.

fortran_source = $(srcdir)/libaccrt/fortran
fortran_table = libaccrt/fortran/generate.awk libaccrt/fortran/routines.txt
generate_fortran = $(MKDIR_P) libaccrt/fortran && \
  $(AWK) -f $(fortran_source)/generate.awk
fortran_modules = libaccrt/fortran/openacc.mod \
  libaccrt/fortran/openacc_kinds.mod libaccrt/fortran/accel_lib.mod

nodist_libaccrt_la_SOURCES = libaccrt/fortran/routines.c
nodist_accinclude_HEADERS += libaccrt/fortran/openacc_lib.h
if HAVE_FORTRAN
nodist_accinclude_HEADERS += $(fortran_modules)
endif

EXTRA_DIST += $(fortran_table) libaccrt/fortran/constants.inc \
  libaccrt/fortran/modules.f90
CLEANFILES += $(fortran_modules) libaccrt/fortran/interfaces.inc \
  libaccrt/fortran/openacc_lib.h libaccrt/fortran/routines.c

libaccrt/fortran/routines.c: $(fortran_table)
	$(AM_V_GEN)$(generate_fortran) -v output=c \
	  $(fortran_source)/routines.txt >$@

libaccrt/fortran/openacc_lib.h: $(fortran_table) libaccrt/fortran/constants.inc
	$(AM_V_GEN)$(generate_fortran) -v output=include \
	  $(fortran_source)/routines.txt | \
	  cat $(fortran_source)/constants.inc - >$@

libaccrt/fortran/interfaces.inc: $(fortran_table)
	$(AM_V_GEN)$(generate_fortran) -v output=module \
	  $(fortran_source)/routines.txt >$@

libaccrt/fortran/openacc.mod: libaccrt/fortran/modules.f90 \
  libaccrt/fortran/constants.inc libaccrt/fortran/interfaces.inc
	$(AM_V_GEN)$(FC) $(AM_FCFLAGS) -fsyntax-only -Ilibaccrt/fortran \
	  -Jlibaccrt/fortran $(fortran_source)/modules.f90 && touch $@

libaccrt/fortran/openacc_kinds.mod libaccrt/fortran/accel_lib.mod: \
  libaccrt/fortran/openacc.mod
	@touch $@
