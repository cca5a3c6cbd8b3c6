## The examples and the benchmark, built with the uninstalled plugin.

EXTRA_DIST += \
  examples/bench \
  examples/heat.f90 \
  examples/jacobi.c \
  examples/saxpy.cpp

use_plugin = -fplugin=$(abs_builddir)/lib/accplugin.so

run-example: all
	@$(MKDIR_P) examples
	$(CC) -O2 $(use_plugin) -fplugin-arg-accplugin-emu \
	  $(srcdir)/examples/jacobi.c -o examples/jacobi \
	  -Llib -Wl,-rpath,$(abs_builddir)/lib -laccrt -lm
	examples/jacobi
	ACC_DEVICE_TYPE=emu examples/jacobi

## The folder bench/ can be copied to a GPU host; see examples/bench/README.md.

NVCC = $(firstword $(wildcard /usr/local/cuda/bin/nvcc) nvcc)
BENCH_ARCH = sm_90
BENCH_FLAGS =
bench_source = $(srcdir)/examples/bench

bench: bench/accplugin bench/cuda bench/gcc12 bench/compare

bench/main.o: $(bench_source)/main.c $(bench_source)/kernels.h
	@$(MKDIR_P) bench
	$(AM_V_CC)$(CC) -O2 -c $(bench_source)/main.c -o $@

bench/compare: $(bench_source)/compare
	$(AM_V_GEN)$(MKDIR_P) bench && cp $(bench_source)/compare $@

bench/cuda: $(bench_source)/cuda.cu bench/main.o
	$(AM_V_GEN)$(NVCC) -O3 -arch=$(BENCH_ARCH) -cudart shared \
	  $(bench_source)/cuda.cu bench/main.o -lcublas -o $@

bench/accplugin: $(bench_source)/openacc.c bench/main.o lib/accplugin.so \
  lib/libaccrt.so lib/headers.stamp
	$(AM_V_at)cp -fL lib/libaccrt.so.0 bench
	$(AM_V_GEN)$(CC) -O3 $(use_plugin) $(BENCH_FLAGS) \
	  -fplugin-arg-accplugin-ptx=bench/accplugin.ptx \
	  $(bench_source)/openacc.c bench/main.o -o $@ \
	  -Llib -Wl,-rpath,'$$ORIGIN' -laccrt -lm

## An RPATH, unlike a RUNPATH, also serves libgomp when it loads its plugin.
bench/gcc12: $(bench_source)/openacc.c bench/main.o
	$(AM_V_at)for library in libgomp.so.1 libgomp-plugin-nvptx.so.1; do \
	  cp -fL `gcc-12 -print-file-name=$$library` bench || exit; \
	done
	$(AM_V_GEN)gcc-12 -O3 -fopenacc -foffload=nvptx-none \
	  -foffload-options='-O3 -lm' -foffload-options=nvptx-none=-misa=sm_80 \
	  $(bench_source)/openacc.c bench/main.o -o $@ \
	  -Wl,--disable-new-dtags,-rpath,'$$ORIGIN' -lm

clean-examples:
	rm -rf bench examples/jacobi

.PHONY: run-example bench clean-examples
