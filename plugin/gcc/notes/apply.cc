/* Taking the carriers of notes out of a function, and finding the directives
   that the notes belong to.  */

#include "gcc/notes/apply.h"

#include "gcc/lower/clauses.h"
#include "gcc/notes/construct.h"
#include "gcc/notes/declare.h"
#include "gcc/notes/routine.h"
#include "gcc/notes/standalone.h"

namespace
{

class carrier_walk
{
public:
  explicit carrier_walk (const surroundings &around) : m_around (around) {}
  void visit (tree &t);

private:
  void visit_scope (tree bind);
  void unload (tree &carrier, const std::vector<note> &notes);
  tree finish_alone (tree carrier);

  const surroundings &m_around;
  directive_notes m_pending;
  tree m_scope = NULL_TREE;
};

/* gfortran evaluates a carrier's operands into variables of a scope of its
   own.  They must last until the directive.  */

void
carrier_walk::visit_scope (tree bind)
{
  tree outer = m_scope;
  m_scope = bind;
  size_t before = m_pending.clauses.size ();
  visit (BIND_EXPR_BODY (bind));
  m_scope = outer;
  if (m_pending.clauses.size () <= before || !outer)
    return;

  BIND_EXPR_VARS (outer)
      = chainon (BIND_EXPR_VARS (bind), BIND_EXPR_VARS (outer));
  BIND_EXPR_VARS (bind) = NULL_TREE;
  if (BIND_EXPR_BLOCK (bind))
    BLOCK_VARS (BIND_EXPR_BLOCK (bind)) = NULL_TREE;
}

tree
carrier_walk::finish_alone (tree carrier)
{
  directive_notes notes = std::move (m_pending);
  m_pending = {};
  if (notes.id == ACC_ROUTINE)
    {
      bind_current_function (notes.clauses.front ());
      return build_empty_stmt (notes.loc);
    }
  if (m_around.region && IN_RANGE (notes.id, ACC_INIT, ACC_SET))
    error_at (notes.loc,
              "this directive cannot be inside a compute construct");

  tree var = initialised_with_notes (carrier);
  if (var && is_global_var (var))
    return build_global_declare (notes);
  return build_standalone (notes);
}

void
carrier_walk::unload (tree &carrier, const std::vector<note> &notes)
{
  const note &last = notes.back ();
  if (last.id != ACC_PLACEHOLDER)
    m_pending.clauses.insert (m_pending.clauses.end (), notes.begin (),
                              notes.end () - last.is_directive ());
  if (last.is_directive ())
    {
      m_pending.loc = last.loc;
      m_pending.id = (acc_directive_id) (last.id & ~ACC_NOTE_DIRECTIVE);
      if (last.details & ACC_ALONE)
        {
          carrier = finish_alone (carrier);
          return;
        }

      /* To be atomic whatever the 'if' says is never wrong.  */
      if (m_pending.id == ACC_ATOMIC)
        m_pending = {};
    }

  carrier = TREE_CODE (carrier) == OACC_DATA ? OACC_DATA_BODY (carrier)
                                             : build_empty_stmt (last.loc);
  visit (carrier);
}

void
carrier_walk::visit (tree &t)
{
  if (!t)
    return;
  std::vector<note> notes = notes_in (t);
  if (!notes.empty ())
    unload (t, notes);
  else if (TREE_CODE (t) == BIND_EXPR)
    visit_scope (t);
  else if (is_directive (t) && TREE_CODE (t) != CALL_EXPR)
    {
      directive_notes own = std::move (m_pending);
      m_pending = {};
      apply_to_construct (t, own, m_around);
    }
  else
    for_each_operand (t, [this] (tree &operand) { visit (operand); });
}

tree
find_directive (tree *t, int *, void *)
{
  return is_directive (*t) || is_note_call (*t) ? *t : NULL_TREE;
}

}

void
apply_notes_within (tree &code, const surroundings &around)
{
  carrier_walk (around).visit (code);
}

void
apply_notes (tree &body)
{
  if (walk_tree_without_duplicates (&body, find_directive, nullptr))
    apply_notes_within (body, surroundings ());
  apply_bindings (body);
}
