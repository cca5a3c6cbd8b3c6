/* What kind of loop follows a pragma, as far as its tokens tell.  */

#include "gcc/rewrite/statement.h"

#include "gcc/rewrite/ahead.h"

namespace
{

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

/* GCC refuses 'int i {0}' and 'int i (0)'.  With these types, '=' means the
   same.  */

bool
accept_scalar_type (lookahead &ahead)
{
  static const char *const names[]
      = { "auto",      "unsigned", "short",   "long",     "int",     "size_t",
          "ptrdiff_t", "int32_t",  "int64_t", "uint32_t", "uint64_t" };
  if (ahead.accept ("std"))
    ahead.accept (CPP_SCOPE);
  bool found = false;
  for (const char *name : names)
    while (ahead.accept (name))
      found = true;
  return found;
}

bool
for_head::read (lookahead &ahead)
{
  if (!ahead.accept ("for") || !ahead.accept (CPP_OPEN_PAREN))
    return false;
  parts.resize (1);
  if (accept_scalar_type (ahead) && ahead.accept (CPP_NAME)
      && ahead.skip_initialiser ())
    parts[0].insert (CPP_EQ);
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
  while (in_nest && ahead.accept (CPP_OPEN_BRACE))
    continue;
  return (in_nest && has_openmp_head (ahead, true)) || head.is_for_openmp ();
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

bool
next_loop_has (cpp_reader *reader, dir_loop_trait trait)
{
  lookahead ahead (reader);
  bool found = trait == DIR_NO_DIRECTIVE
                   ? is_irregular (ahead)
                   : has_openmp_head (ahead, trait == DIR_OPENMP_HEAD_IN_NEST);
  ahead.unread ();
  return found;
}
