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
  bool skip_any_group ();
  cpp_ttype
  take ()
  {
    return peek (0).type == CPP_EOF ? CPP_EOF : m_tokens[m_place++].type;
  }

  /* Append all that was read to OUT, with EXTRA at the place.  */
  void finish (token_list &out, const dir_tokens &extra);

  /* Or give it back.  */
  void
  unread ()
  {
    unread_tokens (m_reader, m_tokens);
  }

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

bool
lookahead::skip_any_group ()
{
  return skip_group (CPP_OPEN_PAREN, CPP_CLOSE_PAREN)
         || skip_group (CPP_OPEN_SQUARE, CPP_CLOSE_SQUARE)
         || skip_group (CPP_OPEN_BRACE, CPP_CLOSE_BRACE);
}

void
lookahead::finish (token_list &out, const dir_tokens &extra)
{
  auto split = m_tokens.begin () + m_place;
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

/* The tokens of a 'for' head that are in no bracket, part by part.  */
struct for_head
{
  std::vector<std::set<cpp_ttype>> parts;

  bool read (lookahead &ahead);
  bool
  is_range () const
  {
    return parts.size () < 3;
  }
  bool is_for_openmp () const;
  bool is_counted () const;

private:
  bool has (size_t part, std::initializer_list<cpp_ttype> types) const;
};

bool
for_head::read (lookahead &ahead)
{
  if (!ahead.accept ("for") || !ahead.accept (CPP_OPEN_PAREN))
    return false;
  parts.resize (1);
  while (!ahead.at (CPP_EOF) && !ahead.accept (CPP_CLOSE_PAREN))
    if (ahead.accept (CPP_SEMICOLON))
      parts.emplace_back ();
    else if (!ahead.skip_any_group ())
      parts.back ().insert (ahead.take ());
  return true;
}

bool
for_head::has (size_t part, std::initializer_list<cpp_ttype> types) const
{
  return std::any_of (types.begin (), types.end (), [&] (cpp_ttype type) {
    return parts[part].count (type);
  });
}

bool
for_head::is_for_openmp () const
{
  return is_range () || has (1, { CPP_NOT_EQ });
}

bool
for_head::is_counted () const
{
  if (is_range ())
    return true;
  bool adds
      = has (2, { CPP_PLUS_PLUS, CPP_MINUS_MINUS, CPP_PLUS_EQ, CPP_MINUS_EQ })
        || (has (2, { CPP_EQ }) && has (2, { CPP_PLUS, CPP_MINUS }));
  return has (0, { CPP_EQ }) && !has (0, { CPP_COMMA })
         && has (1, { CPP_LESS, CPP_LESS_EQ, CPP_GREATER, CPP_GREATER_EQ })
         && !has (1, { CPP_AND_AND, CPP_OR_OR }) && adds
         && !has (2, { CPP_COMMA });
}

bool
has_openmp_head (lookahead &ahead, bool in_nest)
{
  for_head head;
  if (!head.read (ahead))
    return false;
  if (head.is_for_openmp () || !in_nest)
    return head.is_for_openmp ();
  while (ahead.accept (CPP_OPEN_BRACE))
    continue;
  return has_openmp_head (ahead, true);
}

/* Skip the pragmas and labels before a statement.  */

void
skip_marks (lookahead &ahead)
{
  for (;;)
    if (ahead.at (CPP_PRAGMA))
      ahead.skip_to (CPP_PRAGMA_EOL);
    else if (ahead.accept ("case")
             || (ahead.at (CPP_NAME) && ahead.at (CPP_COLON, 1)))
      ahead.skip_to (CPP_COLON);
    else
      return;
}

void
skip_simple_statement (lookahead &ahead)
{
  while (!ahead.at (CPP_EOF) && !ahead.at (CPP_CLOSE_BRACE)
         && !ahead.accept (CPP_SEMICOLON))
    if (!ahead.skip_any_group ())
      ahead.take ();
}

/* Whether the next statement has a jump that may leave it; if not, skip it.
   NESTED says that a 'break' would not.  */

bool
jumps_out (lookahead &ahead, bool nested)
{
  skip_marks (ahead);
  if (ahead.accept (CPP_OPEN_BRACE))
    {
      while (!ahead.at (CPP_EOF) && !ahead.accept (CPP_CLOSE_BRACE))
        if (jumps_out (ahead, nested))
          return true;
      return false;
    }
  if (ahead.accept ("if"))
    {
      ahead.accept ("constexpr");
      ahead.skip_any_group ();
      return jumps_out (ahead, nested)
             || (ahead.accept ("else") && jumps_out (ahead, nested));
    }
  if (ahead.accept ("for") || ahead.accept ("while")
      || ahead.accept ("switch"))
    return ahead.skip_any_group () && jumps_out (ahead, true);
  if (ahead.accept ("goto") || ahead.accept ("return")
      || (ahead.accept ("break") && !nested)
      || (ahead.accept ("do") && jumps_out (ahead, true)))
    return true;
  skip_simple_statement (ahead);
  return false;
}

bool
is_irregular (lookahead &ahead)
{
  for_head head;
  if (!head.read (ahead))
    return ahead.accept ("while") || ahead.accept ("do");
  return !head.is_counted () || jumps_out (ahead, false);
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
  ahead.finish (out, attributes);
}

bool
next_loop_has (cpp_reader *reader, dir_loop_trait trait)
{
  lookahead ahead (reader);
  bool found = trait == DIR_IRREGULAR
                   ? is_irregular (ahead)
                   : has_openmp_head (ahead, trait == DIR_OPENMP_HEAD_IN_NEST);
  ahead.unread ();
  return found;
}
