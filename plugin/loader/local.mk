## accplugin.so, and the builds for each GCC that it chooses among.

noinst_LTLIBRARIES += plugin/loader/accplugin.la
plugin_loader_accplugin_la_SOURCES = plugin/loader/loader.c
plugin_loader_accplugin_la_LIBADD = -ldl
plugin_loader_accplugin_la_LDFLAGS = $(accplugin_la_LDFLAGS)

own_build = lib/accplugin/gcc-$(GCC_VERSION).so

$(own_build): accplugin.la
	$(AM_V_at)$(MKDIR_P) $(@D) && ln -f .libs/accplugin.so $@

## What depends on this file depends on the build too.
lib/accplugin.so: plugin/loader/accplugin.la $(own_build)
	$(AM_V_at)cp -f plugin/loader/.libs/accplugin.so $@.part \
	  && mv -f $@.part $@

install-exec-local: lib/accplugin.so
	$(MKDIR_P) "$(DESTDIR)$(pkglibdir)"
	$(INSTALL_DATA) lib/accplugin.so "$(DESTDIR)$(libdir)"
	$(INSTALL_DATA) lib/accplugin/gcc-*.so "$(DESTDIR)$(pkglibdir)"

uninstall-local:
	rm -f "$(DESTDIR)$(libdir)/accplugin.so" \
	  "$(DESTDIR)$(pkglibdir)"/gcc-*.so

## 'make plugin GCC=gcc-13' adds the build for another compiler.  Only the code
## that sees GCC's headers is compiled again, and still by $(CXX).

GCC = $(CC)
other_version := $(shell $(GCC) -dumpfullversion)
other_headers = $(shell $(GCC) -print-file-name=plugin)/include
other_folder = gcc-$(other_version)
other_objects = \
  $(patsubst %.cc,$(other_folder)/%.o,$(filter %.cc,$(accplugin_la_SOURCES)))

$(other_folder)/%.o: $(srcdir)/%.cc
	@test -f $(other_headers)/gcc-plugin.h || { \
	  echo "$(GCC) has no plugin headers" >&2; exit 1; }
	$(AM_V_CXX)$(MKDIR_P) $(@D) && $(CXX) -isystem $(other_headers) \
	  $(AM_CPPFLAGS) $(CPPFLAGS) $(plugin_cxxflags) $(CXXFLAGS) -fPIC \
	  -MMD -MP -c -o $@ $<

-include $(wildcard $(other_objects:.o=.d))

$(other_folder)/accplugin.so: $(other_objects) libcore.la
	$(AM_V_CXXLD)$(CXX) -shared $(CXXFLAGS) $(LDFLAGS) -o $@ \
	  -Wl,--version-script=$(srcdir)/plugin/exports.map $(other_objects) \
	  .libs/libcore.a $(libcore_la_LIBADD)
	$(AM_V_at)ln -f $@ lib/accplugin/gcc-$(other_version).so
	$(AM_V_at)touch lib/accplugin.so

plugin: all
	@test $(other_version) = $(GCC_VERSION) \
	  || $(MAKE) $(AM_MAKEFLAGS) $(other_folder)/accplugin.so

## The driver of language $(1) that belongs with GCC.
other_driver = $(shell echo '$(GCC)' | sed 's|\(.*\)gcc|\1$(1)|')

check-gcc: plugin
	@$(TEST_ENVIRONMENT) CC='$(GCC)' CXX='$(call other_driver,g++)' \
	  FC='$(call other_driver,gfortran)' \
	  $(srcdir)/testsuite/scripts/run-suite $(other_folder)-tests \
	  compile.exp run.exp options.exp

clean-builds:
	rm -rf gcc-[0-9]*

.PHONY: plugin check-gcc clean-builds
