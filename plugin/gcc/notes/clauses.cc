/* Turning notes into GCC's clauses.  */

#include "gcc/notes/clauses.h"

#include "gcc/lower/clauses.h"
#include "gcc/lower/details.h"
#include "gcc/lower/runtime.h"
#include "gcc/notes/extents.h"
#include "gcc/notes/maps.h"
#include "gcc/rewrite/rewrite.h"

#include "omp-general.h"

namespace
{

/* Other compilers take a parameter that was declared as an array to mean the
   array, and not the pointer that it really is.  */

bool
resolve_array_parameter (tree directive, subarray *s)
{
  tree parameter = s->base;
  if (!widen_array_parameter (s)
      && !(is_compute_construct (directive) && infer_extent (directive, s)))
    {
      error_at (s->loc, "cannot tell the size of %qD; give its bounds",
                parameter);
      return false;
    }
  if (warns_nonstandard ())
    warning_at (
        s->loc, 0,
        "OpenACC needs bounds on the parameter %qD, which is a pointer",
        parameter);
  return true;
}

bool
check_pointer (const note &n, const subarray &s)
{
  tree object = n.id == ACC_DEVICEPTR ? s.base : s.first;
  if (n.maps || POINTER_TYPE_P (TREE_TYPE (object))
      || POINTER_TYPE_P (TREE_TYPE (s.base)))
    return true;
  error_at (n.loc, "%qs is not a pointer", s.text ().c_str ());
  return false;
}

void
add_item (tree directive, const note &n)
{
  subarray s;
  acc_clause_id kind = (acc_clause_id) n.id;
  bool on_pointer = is_on_pointer (kind);
  if (!read_section (n, &s) || (on_pointer && !check_pointer (n, s)))
    return;
  if (kind == ACC_CACHED)
    {
      tree clause = build_omp_clause (s.loc, OMP_CLAUSE__CACHE_);
      OMP_CLAUSE_DECL (clause) = s.base;
      return add_clauses (directive, clause);
    }

  bool needs_size = !on_pointer && kind != ACC_PRESENT;
  if (needs_size && is_array_parameter (s)
      && !resolve_array_parameter (directive, &s))
    return;

  /* Bounds that were guessed may take in elements that are never set.  */
  if (s.guessed && kind == ACC_COPYOUT)
    kind = ACC_COPY;
  add_clauses (directive, build_maps (n, s, kind, modifier_flags (n.details)));
}

void
add_wait (tree directive, const note &n)
{
  std::vector<tree> queues = integers (n);
  if (n.operands.empty ())
    queues.push_back (int_value (ACCRT_ASYNC_NOVAL));
  for (tree queue : queues)
    add_clauses (directive, new_clause (n.loc, OMP_CLAUSE_WAIT, queue));
}

tree
build_default_clause (const note &n)
{
  const unsigned none = 1;
  tree clause = new_clause (n.loc, OMP_CLAUSE_DEFAULT);
  OMP_CLAUSE_DEFAULT_KIND (clause) = n.details == none
                                         ? OMP_CLAUSE_DEFAULT_NONE
                                         : OMP_CLAUSE_DEFAULT_PRESENT;
  return clause;
}

tree
build_simple_clause (const note &n)
{
  switch (n.id)
    {
    case ACC_IF:
      {
        tree clause = new_clause (n.loc, OMP_CLAUSE_IF, n.operands[0]);
        OMP_CLAUSE_IF_MODIFIER (clause) = ERROR_MARK;
        return clause;
      }
    case ACC_ASYNC:
      return new_clause (n.loc, OMP_CLAUSE_ASYNC,
                         first_integer (&n, ACCRT_ASYNC_NOVAL));
    case ACC_FINALIZE:
      return new_clause (n.loc, OMP_CLAUSE_FINALIZE);
    case ACC_IF_PRESENT:
      return new_clause (n.loc, OMP_CLAUSE_IF_PRESENT);
    case ACC_DEFAULT:
      return build_default_clause (n);
    default:
      return NULL_TREE;
    }
}

void
add_gang_dim (tree loop, const note &n)
{
  tree dim = first_integer (&n, 1);
  if (!tree_fits_uhwi_p (dim) || !IN_RANGE (tree_to_uhwi (dim), 1, 3))
    error_at (n.loc, "%<dim%> must be the constant 1, 2 or 3");
  else
    add_clauses (loop, new_clause (n.loc, GANG_DIM_CLAUSE, dim));
}

void
set_level_size (tree loop, const note &n, bool in_parallel)
{
  omp_clause_code level = n.id == ACC_GANG     ? OMP_CLAUSE_GANG
                          : n.id == ACC_WORKER ? OMP_CLAUSE_WORKER
                                               : OMP_CLAUSE_VECTOR;
  tree clause = omp_find_clause (OMP_FOR_CLAUSES (loop), level);
  if (!clause || !check_integer (n, n.operands[0]))
    return;
  tree size = n.operands[0];
  if (TREE_CODE (size) == INTEGER_CST && tree_int_cst_sgn (size) <= 0)
    return error_at (n.loc, "the size of a level must be positive");
  OMP_CLAUSE_OPERAND (clause, 0) = size;
  if (in_parallel && warns_nonstandard ())
    warning_at (n.loc, 0, "OpenACC allows a size on %qs only in %<kernels%>",
                omp_clause_code_name[level]);
}

}

/* The queues of another device cannot be joined to one of this device, so the
   host waits for them, unless a 'wait' directive names a QUEUE there.  */

void
wait_on_device (code_block &block, const note &n, tree queue)
{
  std::vector<tree> values = integers (n);
  if (values.empty ())
    return;
  tree device = block.save (values[0]);
  for (size_t i = 1; i < values.size (); i++)
    block.append (queue ? build_runtime_call ("accrt_acc_wait_device_async",
                                              { values[i], queue, device })
                        : build_runtime_call ("accrt_acc_wait_device",
                                              { values[i], device }));
}

void
add_data_clauses (tree directive, const directive_notes &notes,
                  code_block &before)
{
  for (const note &n : notes.clauses)
    if (n.id <= ACC_CACHED)
      add_item (directive, n);
    else if (n.id == ACC_WAIT)
      add_wait (directive, n);
    else if (n.id == ACC_WAIT_DEVICE)
      wait_on_device (before, n, NULL_TREE);
    else
      add_clauses (directive, build_simple_clause (n));
}

void
add_loop_clauses (tree loop, const directive_notes &notes, bool in_parallel)
{
  for (const note &n : notes.clauses)
    if (n.id == ACC_GANG_DIM)
      add_gang_dim (loop, n);
    else if (n.id >= ACC_GANG && n.id <= ACC_VECTOR)
      set_level_size (loop, n, in_parallel);
    else if (n.id == ACC_COLLAPSE)
      {
        tree depth = first_integer (&n, 1);
        if (!tree_fits_uhwi_p (depth) || integer_zerop (depth))
          error_at (n.loc, "%<collapse%> needs a positive constant");
      }
}
