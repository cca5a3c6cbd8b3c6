/* Reading on past a pragma, into the C or C++ that it applies to.  */

#include "gcc/rewrite/ahead.h"

namespace
{

/* Tokens that have been read, and a place among them.  */
class lookahead
{
public:
  explicit lookahead (cpp_reader *reader) : m_reader (reader) {}

  bool
  at (cpp_ttype type, size_t distance = 0)
  {
    return peek (distance).type == type;
  }

  bool
  accept (cpp_ttype type)
  {
    bool found = at (type);
    m_place += found;
    return found;
  }

  bool accept (const char *name);
  void skip_to (cpp_ttype type);
  bool skip_group (cpp_ttype open, cpp_ttype close);
  void skip_template_parameters ();
  bool reaches_range_colon ();

  /* Append all that was read to OUT, with EXTRA at the place or the start.  */
  void finish (token_list &out, const dir_tokens &extra, bool at_place);

private:
  const cpp_token &peek (size_t distance);

  cpp_reader *m_reader;
  token_list m_tokens;
  size_t m_place = 0;
};

const cpp_token &
lookahead::peek (size_t distance)
{
  while (m_tokens.size () <= m_place + distance)
    {
      if (!m_tokens.empty () && m_tokens.back ().type == CPP_EOF)
        return m_tokens.back ();
      m_tokens.push_back (read_token (m_reader));
    }
  return m_tokens[m_place + distance];
}

bool
lookahead::accept (const char *name)
{
  return at (CPP_NAME)
         && strcmp ((const char *) NODE_NAME (peek (0).val.node.node), name)
                == 0
         && accept (CPP_NAME);
}

void
lookahead::skip_to (cpp_ttype type)
{
  while (!at (CPP_EOF) && !accept (type))
    m_place++;
}

bool
lookahead::skip_group (cpp_ttype open, cpp_ttype close)
{
  if (!accept (open))
    return false;
  for (size_t depth = 1; depth > 0 && !at (CPP_EOF); m_place++)
    depth += at (open) - at (close);
  return true;
}

void
lookahead::skip_template_parameters ()
{
  if (!accept (CPP_LESS))
    return;
  for (int depth = 1; depth > 0 && !at (CPP_EOF) && !at (CPP_SEMICOLON);)
    if (!skip_group (CPP_OPEN_PAREN, CPP_CLOSE_PAREN))
      {
        depth += at (CPP_LESS) - at (CPP_GREATER) - 2 * at (CPP_RSHIFT);
        m_place++;
      }
}

/* Inside the parenthesis of a 'for': whether ':' comes before any '=' or ';'.
 */

bool
lookahead::reaches_range_colon ()
{
  while (!at (CPP_EOF) && !at (CPP_SEMICOLON) && !at (CPP_EQ)
         && !at (CPP_CLOSE_PAREN) && !at (CPP_COLON))
    if (!skip_group (CPP_OPEN_PAREN, CPP_CLOSE_PAREN)
        && !skip_group (CPP_OPEN_BRACE, CPP_CLOSE_BRACE))
      m_place++;
  return at (CPP_COLON);
}

void
lookahead::finish (token_list &out, const dir_tokens &extra, bool at_place)
{
  auto split = m_tokens.begin () + (at_place ? m_place : 0);
  out.insert (out.end (), m_tokens.begin (), split);
  to_cpp (m_reader, extra, out);
  out.insert (out.end (), split, m_tokens.end ());
}

/* Skip one thing that must come before a declaration's GNU attributes.  */

bool
skip_prefix (lookahead &ahead)
{
  if (ahead.at (CPP_PRAGMA))
    ahead.skip_to (CPP_PRAGMA_EOL);
  else if (ahead.accept ("template"))
    ahead.skip_template_parameters ();
  else if (ahead.accept ("extern"))
    ahead.accept (CPP_STRING);
  else if (ahead.at (CPP_OPEN_SQUARE) && ahead.at (CPP_OPEN_SQUARE, 1))
    ahead.skip_group (CPP_OPEN_SQUARE, CPP_CLOSE_SQUARE);
  else
    return ahead.accept ("__extension__") || ahead.accept ("export");
  return true;
}

}

void
place_attributes (cpp_reader *reader, const dir_tokens &attributes,
                  token_list &out)
{
  lookahead ahead (reader);
  while (skip_prefix (ahead))
    continue;
  if (ahead.skip_group (CPP_OPEN_SQUARE, CPP_CLOSE_SQUARE))
    {
      ahead.skip_template_parameters ();
      ahead.skip_group (CPP_OPEN_PAREN, CPP_CLOSE_PAREN);
      while (ahead.accept ("mutable") || ahead.accept ("constexpr")
             || ahead.accept ("noexcept"))
        ahead.skip_group (CPP_OPEN_PAREN, CPP_CLOSE_PAREN);
    }
  ahead.finish (out, attributes, true);
}

void
prefix_range_loop (cpp_reader *reader, const dir_tokens &range_prefix,
                   token_list &out)
{
  lookahead ahead (reader);
  bool is_range = ahead.accept ("for") && ahead.accept (CPP_OPEN_PAREN)
                  && ahead.reaches_range_colon ();
  ahead.finish (out, is_range ? range_prefix : dir_tokens{}, false);
}
