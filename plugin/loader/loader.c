/* accplugin.so: load the build of the plugin that suits the running compiler.

   GCC's structures differ from release to release, so each has a build of its
   own, accplugin/gcc-VERSION.so beside this file.  This one uses nothing of
   GCC's, and so loads into any.  */

#include <dlfcn.h>
#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How GCC's plugin_gcc_version starts.  */
struct gcc_version
{
  const char *release;
};

typedef int entry_point (void *arguments, struct gcc_version *running);

entry_point plugin_init;
int plugin_is_GPL_compatible;

static const char build_prefix[] = "gcc-", build_suffix[] = ".so";

/* The file of the build for RELEASE, or null.  The caller frees it.  This file
   may have been reached through a link.  */

static char *
build_path (const char *release)
{
  Dl_info self;
  char *file
      = dladdr (build_prefix, &self) ? realpath (self.dli_fname, NULL) : NULL;
  char *path = NULL;
  if (file
      && asprintf (&path, "%s/accplugin/%s%s%s", dirname (file), build_prefix,
                   release, build_suffix)
             < 0)
    path = NULL;
  free (file);
  return path;
}

static void
report_mismatch (const char *running)
{
  glob_t builds = { 0 };
  char *pattern = build_path ("*");
  if (pattern)
    glob (pattern, 0, NULL, &builds);

  fprintf (stderr,
           "accplugin: error: this is GCC %s, but the plugin was built",
           running);
  for (size_t i = 0; i < builds.gl_pathc; i++)
    {
      const char *release
          = basename (builds.gl_pathv[i]) + strlen (build_prefix);
      fprintf (stderr, "%s %.*s", i ? "," : " for GCC",
               (int) (strlen (release) - strlen (build_suffix)), release);
    }
  fputs (builds.gl_pathc ? "\n" : " for no GCC\n", stderr);
  globfree (&builds);
  free (pattern);
}

int
plugin_init (void *arguments, struct gcc_version *running)
{
  char *path = build_path (running->release);
  if (!path || access (path, F_OK) != 0)
    {
      report_mismatch (running->release);
      free (path);
      return 1;
    }

  void *build = dlopen (path, RTLD_NOW);
  free (path);
  entry_point *start
      = build ? (entry_point *) dlsym (build, "plugin_init") : NULL;
  if (start)
    return start (arguments, running);
  fprintf (stderr, "accplugin: error: cannot load the build for GCC %s: %s\n",
           running->release, dlerror ());
  return 1;
}
