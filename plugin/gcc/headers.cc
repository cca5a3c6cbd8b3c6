/* Making the compiler find the headers and modules that come with us.  */

#include "gcc/compat.h"
#include "gcc/headers.h"

#include "incpath.h"

#include <dlfcn.h>

/* Only some of the compilers define these.  */

#define FRONT_END_SYMBOL __attribute__ ((weak))

extern fortran_folder *include_dirs FRONT_END_SYMBOL;
extern fortran_folder *intrinsic_modules_dirs FRONT_END_SYMBOL;
/* NOLINTNEXTLINE(readability-redundant-declaration) */
decltype (add_path) add_path FRONT_END_SYMBOL;

static void
insert_folder (fortran_folder **before, const std::string &path,
               bool has_modules)
{
  fortran_folder *folder = XCNEW (fortran_folder);

  /* Not every gfortran puts a slash before the file's name.  */
  folder->path = xstrdup ((path + "/").c_str ());
  folder->next = *before;
  folder->has_modules = has_modules;
  *before = folder;
}

/* Among the folders for 'include', only GCC's own has no modules.  */

static void
add_fortran_folder (const std::string &path)
{
  fortran_folder **gccs = &include_dirs;
  while (*gccs && (*gccs)->has_modules)
    gccs = &(*gccs)->next;
  insert_folder (gccs, path, false);
  insert_folder (&intrinsic_modules_dirs, path, true);
}

/* The plugin may have been reached through a link, or found by dlopen.  */

static std::string
header_folder ()
{
  Dl_info self;
  if (!dladdr (reinterpret_cast<void *> (add_header_folder), &self))
    return "";
  char *file = lrealpath (self.dli_fname);
  std::string folder (file, lbasename (file) - file);
  free (file);
  return folder + "include";
}

void
add_header_folder ()
{
  std::string folder = header_folder ();
  if (access (folder.c_str (), X_OK) != 0)
    return;

  bool fortran = lang_GNU_Fortran ();
  if (fortran)
    add_fortran_folder (folder);
  add_path (xstrdup (folder.c_str ()), fortran ? INC_QUOTE : INC_SYSTEM, true,
            false);
}
