/* Starting the rewriter for the language at hand.  */

#include "gcc/rewrite/rewrite.h"

#include "opts.h"

extern "C"
{
#include "directives/openacc.h"
}

static bool nonstandard_warnings;

bool
warns_nonstandard ()
{
  return nonstandard_warnings;
}

/* The front ends define _OPENACC as GCC's version, and then obey -U and -D.
   Their lists have room for an entry per argument, and some arguments, such as
   the input file and the plugin, never take one.  */

static void
define_version ()
{
  lang_hooks.handle_option (OPT_U, "_OPENACC", 1, DK_UNSPECIFIED,
                            UNKNOWN_LOCATION, nullptr);
  lang_hooks.handle_option (OPT_D, "_OPENACC=" ACC_VERSION, 1, DK_UNSPECIFIED,
                            UNKNOWN_LOCATION, nullptr);
}

void
register_rewriter (const char *plugin_name, bool warn_nonstandard)
{
  nonstandard_warnings = warn_nonstandard;
  define_version ();
  if (lang_GNU_Fortran ())
    rewrite_fortran ();
  else
    rewrite_pragmas (plugin_name);
}
