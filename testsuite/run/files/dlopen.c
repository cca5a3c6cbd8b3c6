/* A library that is loaded after the device is in use, unloaded, and loaded
   again.  { dg-dlopen aux/loaded.c } { dg-additional-sources aux/library.c }
 */

#include <dlfcn.h>
#include "aux/caller.h"

int
main (int argc, char **argv)
{
  for (int round = 0; round < 2; round++)
    {
      call_library (round);
      void *library = dlopen (argv[1], RTLD_NOW);
      CHECK (library);
      void (*entry) (int) = (void (*) (int)) dlsym (library, "entry");
      entry (round + 10);
      CHECK_EQ (dlclose (library), 0);
    }
  call_library (5);
  return 0;
}
