/* The directive languages that the plugin reads.  */

#include "directives/openacc.h"

const struct dir_language *const dir_languages[] = { &acc_language, NULL };
