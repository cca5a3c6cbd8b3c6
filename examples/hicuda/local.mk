## The hiCUDA examples.  'make bench-hicuda' needs nvcc, and a GPU to run on.

hicuda_dir = $(srcdir)/examples/hicuda
hicuda_sizes = matmul:2048 coulomb:1024 sad:256 tpacf:65536 mriq:524288 \
  nbody:65536 transpose:8192
hicuda_names = matmul coulomb sad tpacf mriq nbody transpose

EXTRA_DIST += examples/hicuda

examples/hicuda/twins.o: $(hicuda_dir)/twins.cu $(hicuda_dir)/problems.h
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(NVCC) -O2 -arch=$(BENCH_ARCH) -c $< -o $@

build-hicuda: all examples/hicuda/twins.o
	for name in $(hicuda_names); do \
	  $(CC) -O2 $(use_plugin) -fplugin-arg-accplugin-arch=$(BENCH_ARCH) \
	    -DWITH_TWIN -c $(hicuda_dir)/$$name.c -o examples/hicuda/$$name.o \
	  && $(NVCC) examples/hicuda/$$name.o examples/hicuda/twins.o \
	    -cudart shared -Llib -laccrt -Xlinker -rpath,$(abs_builddir)/lib \
	    -o examples/hicuda/$$name || exit; \
	done

bench-hicuda: build-hicuda
	@for case in $(hicuda_sizes); do \
	  ACC_DEVICE_TYPE=nvidia examples/hicuda/$${case%:*} $${case#*:} time \
	    || exit; \
	done

.PHONY: bench-hicuda build-hicuda

unit_tests += testsuite/unit/tutorial
