/* Reading the notes that the rewriter leaves.  */

#include "gcc/notes/note.h"

#include "gcc/lower/clauses.h"

#include "omp-general.h"

const note *
directive_notes::find (acc_clause_id clause) const
{
  for (const note &n : clauses)
    if (n.id == clause)
      return &n;
  return nullptr;
}

bool
is_note_call (tree t)
{
  tree callee = TREE_CODE (t) == CALL_EXPR ? get_callee_fndecl (t) : NULL_TREE;
  return callee && has_name (callee, ACC_NOTE_FUNCTION);
}

static note
note_with_code (location_t loc, tree code)
{
  note n;
  n.loc = loc;
  n.id = ACC_NOTE_ID (int_cst_value (code));
  n.details = ACC_NOTE_DETAILS (int_cst_value (code));
  return n;
}

/* The call in T, if T is just a call or a test of one; else T.  */

static tree
unwrap (tree t)
{
  while (t && (t = bare_statement (t))
         && (TREE_CODE (t) == NE_EXPR || CONVERT_EXPR_P (t)))
    t = TREE_OPERAND (t, 0);
  return t;
}

tree
initialised_with_notes (tree statement)
{
  tree t = unwrap (statement);
  return t && (TREE_CODE (t) == INIT_EXPR || TREE_CODE (t) == MODIFY_EXPR)
                 && is_note_call (unwrap (TREE_OPERAND (t, 1)))
             ? TREE_OPERAND (t, 0)
             : NULL_TREE;
}

/* The expression in which STATEMENT would carry notes, or null.  */

static tree
cargo (tree statement)
{
  if (TREE_CODE (statement) == OACC_DATA)
    {
      tree c = omp_find_clause (OACC_DATA_CLAUSES (statement), OMP_CLAUSE_IF);
      return c ? OMP_CLAUSE_IF_EXPR (c) : NULL_TREE;
    }
  if (initialised_with_notes (statement))
    return TREE_OPERAND (unwrap (statement), 1);

  return statement;
}

static bool
is_code (tree t)
{
  return t && tree_fits_shwi_p (t) && ACC_IS_NOTE_CODE (tree_to_shwi (t));
}

static note
read_call (tree call)
{
  note n = note_with_code (EXPR_LOC_OR_LOC (call, input_location),
                           CALL_EXPR_ARG (call, 0));
  for (int i = 1; i < call_expr_nargs (call); i++)
    n.operands.push_back (CALL_EXPR_ARG (call, i));
  return n;
}

static std::vector<note>
c_notes_in (tree statement)
{
  std::vector<note> notes;
  tree call = unwrap (cargo (statement));
  if (call && TREE_CODE (call) == CALL_EXPR && is_directive (call)
      && is_code (CALL_EXPR_ARG (call, 0)))
    return { read_call (call) };
  if (!call || !is_note_call (call))
    return notes;

  note directive = read_call (call);
  for (tree operand : directive.operands)
    if (is_note_call (unwrap (operand)))
      notes.push_back (read_call (unwrap (operand)));
  notes.push_back (directive);
  return notes;
}

static std::vector<note>
fortran_notes_in (tree statement)
{
  if (TREE_CODE (statement) != OACC_ENTER_DATA
      && TREE_CODE (statement) != OACC_UPDATE)
    return {};
  tree clauses = OMP_STANDALONE_CLAUSES (statement);
  tree async = omp_find_clause (clauses, OMP_CLAUSE_ASYNC);
  tree code = async ? OMP_CLAUSE_ASYNC_EXPR (async) : NULL_TREE;
  if (!is_code (code))
    return {};

  note n = note_with_code (EXPR_LOCATION (statement), code);
  tree *last_map = &n.maps;
  for (tree c = clauses; c; c = OMP_CLAUSE_CHAIN (c))
    if (OMP_CLAUSE_CODE (c) == OMP_CLAUSE_MAP)
      {
        *last_map = copy_node (c);
        last_map = &OMP_CLAUSE_CHAIN (*last_map);
      }
    else if (c != async)
      n.operands.push_back (OMP_CLAUSE_OPERAND (c, 0));
  *last_map = NULL_TREE;
  return { n };
}

std::vector<note>
notes_in (tree statement)
{
  return lang_GNU_Fortran () ? fortran_notes_in (statement)
                             : c_notes_in (statement);
}

bool
check_integer (const note &n, tree value)
{
  if (INTEGRAL_TYPE_P (TREE_TYPE (value)))
    return true;
  error_at (EXPR_LOC_OR_LOC (value, n.loc), "expected an integer expression");
  return false;
}

tree
int_value (int value)
{
  return build_int_cst (integer_type_node, value);
}

std::vector<tree>
integers (const note &n)
{
  std::vector<tree> values;
  for (tree operand : n.operands)
    if (check_integer (n, operand))
      values.push_back (fold_convert (integer_type_node, operand));
    else
      return {};
  return values;
}

tree
first_integer (const note *n, int otherwise)
{
  std::vector<tree> values = n ? integers (*n) : std::vector<tree> ();
  return values.empty () ? int_value (otherwise) : values[0];
}

void
append_with_temporaries (code_block &block, tree code)
{
  std::map<tree, tree> locals;
  for_each_operand (code, [&] (tree &t) {
    tree var = TREE_CODE (t) == MODIFY_EXPR ? TREE_OPERAND (t, 0) : NULL_TREE;
    if (var && VAR_P (var) && !DECL_NAME (var))
      locals[var] = block.local (TREE_TYPE (var));
  });
  substitute (
      code, [&] (tree t) { return locals.count (t) ? locals[t] : NULL_TREE; });
  block.append (code);
}

tree
new_clause (location_t loc, omp_clause_code code, tree value)
{
  tree clause = build_omp_clause (loc, code);
  if (value)
    OMP_CLAUSE_OPERAND (clause, 0) = value;
  return clause;
}

tree &
clauses_slot (tree directive)
{
  return TREE_OPERAND (directive, TREE_OPERAND_LENGTH (directive) > 1 ? 1 : 0);
}

void
add_clauses (tree directive, tree clauses)
{
  clauses_slot (directive) = chainon (clauses_slot (directive), clauses);
}

void
remove_clauses (tree directive, const std::function<bool (tree)> &test)
{
  for (tree *c = &clauses_slot (directive); *c;)
    if (test (*c))
      *c = OMP_CLAUSE_CHAIN (*c);
    else
      c = &OMP_CLAUSE_CHAIN (*c);
}

tree *
find_slot (tree &code, const std::function<bool (tree)> &test)
{
  tree *slot = nullptr;
  walk_code (code, [&] (tree &t) {
    if (!slot && test (t))
      slot = &t;
    return !slot;
  });
  return slot;
}
