/* Running other programs: ptxas and the linker.  */

#ifndef ACCPLUGIN_NVPTX_TOOLS_H
#define ACCPLUGIN_NVPTX_TOOLS_H

#include "nvptx/nvptx.h"

/* The file that PATH gives for the program NAME, or null.  */
const char *find_program (const char *name);

/* Run COMMAND, which ends with null, with the name of a file that holds INPUT
   and ends with SUFFIX, and '-o FILE', after its first word.  Put FILE's
   contents in *OUTPUT and return null; or return what went wrong.  */
const char *run_tool (const char *const *command, const char *suffix,
                      struct nvptx_blob input, struct nvptx_blob *output);

#endif
