/* The directive languages that the plugin reads.  */

#include "directives/openacc.h"

#include "directives/hicuda.h"

const struct dir_language *const dir_languages[]
    = { &acc_language, &hicuda_language, NULL };
