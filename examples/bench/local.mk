## The folder bench/ can be copied to a GPU host; see README.md.

EXTRA_DIST += examples/bench

NVCC = $(firstword $(wildcard /usr/local/cuda/bin/nvcc) nvcc)
BENCH_ARCH = sm_90
BENCH_FLAGS =
bench_source = $(abs_srcdir)/examples/bench
bench_directives = openacc.c shapes.c diffusion.f90
bench_inputs = bench/harness.a $(bench_directives:%=$(bench_source)/%)

## An RPATH, unlike a RUNPATH, also serves libgomp when it loads its plugin.
bench_libraries = harness.a -lgomp -lm -Wl,--disable-new-dtags,-rpath,'$$ORIGIN'

bench: bench/accplugin bench/plain bench/kernels bench/cuda bench/gcc12

bench/harness.a: $(bench_source)/main.c $(bench_source)/cases.c \
  $(bench_source)/measure.h $(bench_source)/kernels.h
	@$(MKDIR_P) bench
	$(AM_V_at)cp $(bench_source)/compare $(bench_source)/chart \
	  `$(CC) -print-file-name=libgomp.so.1` bench
	$(AM_V_CC)cd bench && $(CC) -O2 -fopenmp -foffload=disable -c \
	  $(bench_source)/main.c $(bench_source)/cases.c \
	  && $(AR) rcs harness.a main.o cases.o && rm main.o cases.o

bench/cuda: bench/harness.a $(bench_source)/cuda.cu $(bench_source)/shapes.cu \
  $(bench_source)/reference.h
	$(AM_V_GEN)$(NVCC) -O3 -arch=$(BENCH_ARCH) -cudart shared \
	  $(bench_source)/cuda.cu $(bench_source)/shapes.cu bench/harness.a \
	  -lcublas -lgomp -o $@

bench/accplugin bench/plain bench/kernels: $(bench_inputs) lib/accplugin.so \
  lib/libaccrt.so lib/headers.stamp
	$(AM_V_at)$(MKDIR_P) $@.d && cp -fL lib/libaccrt.so.0 bench
	$(AM_V_GEN)cd $@.d && for file in $(bench_directives); do \
	  source=$(bench_source)/$$file flags=; \
	  case $@ in \
	    */plain) flags=-fplugin-arg-accplugin-disable=all ;; \
	    */kernels) $(bench_source)/to-kernels $$source >$$file; source=$$file ;; \
	  esac; \
	  $(CC) -O3 $(use_plugin) $$flags $(BENCH_FLAGS) -I$(bench_source) \
	    -fplugin-arg-accplugin-ptx=$${file%.*}.ptx -c $$source || exit; \
	done
	$(AM_V_at)cd bench && $(CC) $(@F).d/*.o -o $(@F) -L../lib -laccrt \
	  $(bench_libraries)

## Only the core cases get threads. libaccrt's data routines do nothing here.
bench/openmp: bench/accplugin
	$(AM_V_at)$(bench_source)/to-openmp $(bench_source)/openacc.c >bench/openmp.c
	$(AM_V_GEN)cd bench && $(CC) -O3 -fopenmp -foffload=disable \
	  -I$(bench_source) -I../lib/accplugin/include openmp.c \
	  accplugin.d/shapes.o accplugin.d/diffusion.o -o openmp -L../lib -laccrt \
	  $(bench_libraries)

bench/gcc12: $(bench_inputs)
	$(AM_V_at)cp `gcc-12 -print-file-name=libgomp-plugin-nvptx.so.1` bench
	$(AM_V_GEN)cd bench && gcc-12 -O3 -fopenacc -foffload=nvptx-none \
	  -foffload-options='-O3 -lm' -foffload-options=nvptx-none=-misa=sm_80 \
	  $(bench_directives:%=$(bench_source)/%) -o gcc12 $(bench_libraries)

.PHONY: bench
