/* Reading on past a pragma, into the C or C++ that it applies to.  */

#ifndef ACCPLUGIN_GCC_REWRITE_AHEAD_H
#define ACCPLUGIN_GCC_REWRITE_AHEAD_H

#include "gcc/rewrite/tokens.h"

/* Append to OUT the start of the next declaration or lambda, with ATTRIBUTES
   at the first place that allows them.  */
void place_attributes (cpp_reader *reader, const dir_tokens &attributes,
                       token_list &out);

/* Whether the next statement has TRAIT.  It stays unread.  */
bool next_loop_has (cpp_reader *reader, dir_loop_trait trait);

#endif
