/* Making the compiler find the headers and modules that come with us.  */

#ifndef ACCPLUGIN_GCC_HEADERS_H
#define ACCPLUGIN_GCC_HEADERS_H

/* Search accplugin/include, beside the plugin, after the user's folders and
   before GCC's, which have an openacc.h and an openacc.mod of their own.  */
void add_header_folder ();

#endif
