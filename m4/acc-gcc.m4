dnl Checks for the GCC that will load the plugin.

dnl ACC_GCC_PLUGIN
dnl Set GCC_PLUGIN_DIR to the plugin folder of $CC, which must hold its headers,
dnl and GCC_VERSION to its release.
AC_DEFUN([ACC_GCC_PLUGIN], [
AC_MSG_CHECKING([for GCC's plugin headers])
GCC_PLUGIN_DIR=`$CC -print-file-name=plugin`
AS_IF([test -f "$GCC_PLUGIN_DIR/include/gcc-plugin.h"],
  [AC_MSG_RESULT([$GCC_PLUGIN_DIR/include])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([$CC has no plugin headers (Debian: gcc-12-plugin-dev)])])
AC_SUBST([GCC_PLUGIN_DIR])
AC_SUBST([GCC_VERSION], [`$CC -dumpfullversion`])
])

dnl ACC_PLUGIN_LINKS
dnl -fplugin=accplugin looks only in GCC's plugin folder, and
dnl -fplugin=accplugin.so only where dlopen does.  Set PLUGIN_LINK_DIRS to the
dnl folders that get a link to the installed plugin.  They lie outside the
dnl prefix, so only a system-wide installation uses them by default.  Any
dnl other needs a run path in programs: PKG_CONFIG_RPATH.
AC_DEFUN([ACC_PLUGIN_LINKS], [
AC_REQUIRE([ACC_GCC_PLUGIN])
AC_ARG_ENABLE([system-links],
  [AS_HELP_STRING([--enable-system-links],
    [link to the installed plugin from GCC's plugin folder and /usr/lib
     @<:@default: if the prefix is /usr or /usr/local@:>@])],
  [],
  [AS_CASE([$prefix], [NONE | /usr | /usr/local], [enable_system_links=yes])])
AS_IF([test "$enable_system_links" = yes],
  [PLUGIN_LINK_DIRS="$GCC_PLUGIN_DIR /usr/lib"],
  [PKG_CONFIG_RPATH='-Wl,-rpath,${libdir}'])
AC_SUBST([PKG_CONFIG_RPATH])
AC_SUBST([PLUGIN_LINK_DIRS])
])
