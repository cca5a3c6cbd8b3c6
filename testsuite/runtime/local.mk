## Tests of the runtime alone, on a mock of the CUDA driver.

check_LTLIBRARIES = testsuite/runtime/libcuda.la
testsuite_runtime_libcuda_la_SOURCES = testsuite/runtime/kernels.h \
  testsuite/runtime/mock-cuda.c
testsuite_runtime_libcuda_la_LDFLAGS = -rpath $(libdir) -version-info 1

unit_tests += testsuite/runtime/nvidia
testsuite_runtime_nvidia_SOURCES = testsuite/runtime/nvidia.c \
  testsuite/runtime/regions.c testsuite/runtime/regions.h
testsuite_runtime_nvidia_LDADD = libaccrt.la -ldl
testsuite_runtime_nvidia_LDFLAGS = -no-install
EXTRA_testsuite_runtime_nvidia_DEPENDENCIES = $(check_LTLIBRARIES)
