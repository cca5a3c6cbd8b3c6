## The examples that call CUDA's libraries.  They need the toolkit and a GPU.

EXTRA_DIST += examples/libraries/blas.c examples/libraries/fft.c
library_examples = examples/libraries/blas examples/libraries/fft
CLEANFILES += $(library_examples)

CUDA_HOME ?= /usr/local/cuda

build_with_cuda = $(MKDIR_P) examples/libraries && \
  $(CC) -O2 $(use_plugin) -isystem $(CUDA_HOME)/include $(srcdir)/$@.c -o $@ \
  -Llib -Wl,-rpath,$(abs_builddir)/lib -laccrt \
  -L$(CUDA_HOME)/lib64 -Wl,-rpath,$(CUDA_HOME)/lib64

examples/libraries/blas: examples/libraries/blas.c all
	$(build_with_cuda) -lcublas

examples/libraries/fft: examples/libraries/fft.c all
	$(build_with_cuda) -lcufft -lcudart -lm

check-libraries: $(library_examples)
	for example in $(library_examples); do $$example || exit; done

.PHONY: check-libraries
