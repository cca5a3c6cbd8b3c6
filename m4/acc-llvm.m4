dnl Checks for the libraries that make device code.

dnl ACC_LLVM
dnl Find LLVM's C headers and its shared library, which is loaded, not linked.
AC_DEFUN([ACC_LLVM], [
AC_ARG_VAR([LLVM_CONFIG], [the llvm-config program of LLVM 18 or later])
AC_PATH_PROGS([LLVM_CONFIG],
  [llvm-config-19 llvm-config-20 llvm-config-21 llvm-config-22 llvm-config-18 \
   llvm-config])
AS_IF([test -z "$LLVM_CONFIG"],
  [AC_MSG_ERROR([llvm-config was not found (Debian: llvm-19-dev)])])
acc_llvm_version=`$LLVM_CONFIG --version`
AS_IF([test "${acc_llvm_version%%.*}" -ge 18], [],
  [AC_MSG_ERROR([$LLVM_CONFIG: LLVM $acc_llvm_version is older than 18])])

AC_SUBST([LLVM_INCLUDE_DIR], [`$LLVM_CONFIG --includedir`])
AS_IF([test ! -f "$LLVM_INCLUDE_DIR/llvm-c/Core.h"],
  [AC_MSG_ERROR([LLVM's headers were not found (Debian: llvm-19-dev)])])
AS_CASE([`$LLVM_CONFIG --targets-built`], [*NVPTX*], [],
  [AC_MSG_ERROR([$LLVM_CONFIG: this LLVM has no NVPTX target])])

AC_MSG_CHECKING([for LLVM's shared library])
acc_llvm_library=`$LLVM_CONFIG --link-shared --libfiles`
acc_llvm_soname=`$OBJDUMP -p "$acc_llvm_library" | sed -n 's/^ *SONAME *//p'`
AS_IF([test -z "$acc_llvm_soname"], [AC_MSG_ERROR([not found])])
acc_llvm_library=`AS_DIRNAME(["$acc_llvm_library"])`/$acc_llvm_soname
AC_MSG_RESULT([$acc_llvm_library])
AC_DEFINE_UNQUOTED([ACCPLUGIN_LLVM_PATH], ["$acc_llvm_library"],
  [LLVM's shared library.])
AC_DEFINE_UNQUOTED([ACCPLUGIN_LLVM_SONAME], ["$acc_llvm_soname"],
  [Its name for the dynamic linker.])
])

dnl ACC_LIBCLC
dnl Find the math library that stands in for NVIDIA's libdevice.
AC_DEFUN([ACC_LIBCLC], [
AC_ARG_WITH([libclc],
  [AS_HELP_STRING([--with-libclc=FILE], [libclc's nvptx64--nvidiacl.bc])],
  [],
  [for acc_dir in /usr/lib/clc /usr/lib64/clc /usr/share/clc; do
     with_libclc=$acc_dir/nvptx64--nvidiacl.bc
     test -f "$with_libclc" && break
   done])
AC_MSG_CHECKING([for libclc])
AS_IF([test -f "$with_libclc"], [AC_MSG_RESULT([$with_libclc])],
  [AC_MSG_ERROR([nvptx64--nvidiacl.bc was not found (Debian: libclc-19)])])
AC_DEFINE_UNQUOTED([ACCPLUGIN_LIBCLC_PATH], ["$with_libclc"],
  [libclc's bitcode.])
])
