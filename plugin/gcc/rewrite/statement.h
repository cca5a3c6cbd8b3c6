/* What kind of loop follows a pragma.  */

#ifndef ACCPLUGIN_GCC_REWRITE_STATEMENT_H
#define ACCPLUGIN_GCC_REWRITE_STATEMENT_H

#include "gcc/rewrite/tokens.h"

/* Whether the next statement has TRAIT.  It stays unread, but the heads that
 * were looked at are put as GCC wants them.  */
bool next_loop_has (cpp_reader *reader, dir_loop_trait trait);

#endif
