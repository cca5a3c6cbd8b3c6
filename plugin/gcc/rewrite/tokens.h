/* Between the C preprocessor's tokens and the directive parser's.  */

#ifndef ACCPLUGIN_GCC_REWRITE_TOKENS_H
#define ACCPLUGIN_GCC_REWRITE_TOKENS_H

#include "gcc/compat.h"

#include "cpplib.h"

extern "C"
{
#include "directives/grammar.h"
}

typedef std::vector<cpp_token> token_list;

/* The next token but padding, with macros expanded.  The copy has its whole
   location, and will not be expanded again.  */
cpp_token read_token (cpp_reader *reader);

/* Make READER yield TOKENS next, but for the first SKIP.  Return the lasting
   copy of the first.  */
const cpp_token *unread_tokens (cpp_reader *reader, const token_list &tokens,
                                size_t skip = 0);

cpp_token padding_at (location_t loc);
ir_loc to_ir_loc (location_t loc);

/* The parser's view of TOKENS, which must outlive it.  */
dir_tokens from_cpp (cpp_reader *reader, const token_list &tokens);

/* Append TOKENS to OUT.  */
void to_cpp (cpp_reader *reader, const dir_tokens &tokens, token_list &out);

#endif
