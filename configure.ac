dnl Find GCC's plugin headers, LLVM, libclc and isl.

AC_PREREQ([2.69])
AC_INIT([accplugin], [0.1.0])
AC_CONFIG_SRCDIR([libaccrt/abi.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects nostdinc tar-ustar
                  dist-xz no-dist-gzip])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AM_PROG_AS
AC_PROG_FC([gfortran])
AM_CONDITIONAL([HAVE_FORTRAN], [test -n "$FC"])
AC_PROG_LN_S
LT_INIT([disable-static pic-only])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--disable-werror], [do not treat warnings as errors])])
WARNING_FLAGS="-Wall -Wextra"
AS_IF([test "$enable_werror" != no], [WARNING_FLAGS="$WARNING_FLAGS -Werror"])
AC_SUBST([WARNING_FLAGS])

ACC_GCC_PLUGIN
ACC_PLUGIN_LINKS
ACC_LLVM
ACC_LIBCLC
PKG_CHECK_MODULES([ISL], [isl])

AC_ARG_VAR([PTXAS], [NVIDIA's assembler, with which the tests check PTX])
AC_PATH_PROG([PTXAS], [ptxas], [], [$PATH:/usr/local/cuda/bin])

AC_DEFINE_UNQUOTED([ACCPLUGIN_VERSION], ["$PACKAGE_VERSION"],
  [The release of accplugin.])

dnl Autoheader's file would clash with GCC's own PACKAGE macros, so the
dnl sources include only config.h, whose template is written by hand.
AC_CONFIG_HEADERS([autoconf.h config.h])
AC_CONFIG_FILES([Makefile accplugin.pc cmake/accplugin-config-version.cmake])
AC_OUTPUT
