/* Reading on past a pragma, into the C or C++ that it applies to.  */

#ifndef ACCPLUGIN_GCC_REWRITE_AHEAD_H
#define ACCPLUGIN_GCC_REWRITE_AHEAD_H

#include "gcc/rewrite/tokens.h"

/* Append to OUT the start of the next declaration or lambda, with ATTRIBUTES
   at the first place that allows them.  */
void place_attributes (cpp_reader *reader, const dir_tokens &attributes,
                       token_list &out);

/* Append to OUT the head of the next statement, if it is a 'for'.  If that is
   range-based, RANGE_PREFIX goes before it.  */
void prefix_range_loop (cpp_reader *reader, const dir_tokens &range_prefix,
                        token_list &out);

#endif
