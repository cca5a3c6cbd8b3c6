/* Lowering of the 'loop' directive.

   Inner loops come first.  What they leave of a variable is then rebound along
   with the rest of the body of the loop around them.  */

#include "gcc/lower/loops.h"

#include "gcc/lower/bounds.h"
#include "gcc/lower/clauses.h"
#include "gcc/lower/privates.h"
#include "gcc/lower/reductions.h"
#include "gcc/lower/uses.h"
#include "gcc/report.h"
#include "gcc/rewrite/rewrite.h"

bool
may_use_gangs (const directive &d)
{
  return !d.seq && (!d.levels || d.levels & IR_GANG);
}

static ir_claim
claim_of (const directive &d, const loop_context &context)
{
  if (d.seq)
    return IR_SEQUENTIAL;
  if (d.independent)
    return IR_INDEPENDENT;
  return d.automatic ? IR_AUTO : context.unless_said;
}

static launch_size
size_argument (tree size, const loop_context &context)
{
  launch_size result;
  if (size && tree_fits_shwi_p (size))
    {
      result.kind = launch_size::CONSTANT;
      result.value = tree_to_shwi (size);
    }
  else if (size && context.pass_size)
    result = context.pass_size (size);
  return result;
}

/* The specification of loop N of the DEPTH that D applies to.  */

static loop_spec
specify (const directive &d, size_t n, size_t depth,
         const loop_context &context)
{
  loop_spec spec;
  spec.loc = d.loc;
  spec.claim = claim_of (d, context);
  spec.collapsed = n > 0;
  spec.tiled = d.tile.size () == depth;
  if (spec.tiled)
    spec.tile_size = d.tile[depth - 1 - n];
  if (n > 0)
    return spec;

  spec.levels = d.levels;
  spec.static_gangs = d.static_gangs;
  spec.gang_dim = d.gang_dim;
  for (size_t i = 0; i < ARRAY_SIZE (d.size); i++)
    spec.size[i] = size_argument (d.size[i], context);
  return spec;
}

static bool
is_index (const std::vector<counted_loop> &nest, tree var)
{
  return std::any_of (nest.begin (), nest.end (),
                      [var] (const counted_loop &l) { return l.var == var; });
}

/* A private scalar that BODY never sets would have no value.  Programs written
   for other compilers list the index of an outer loop, and expect to see it.
 */

static bool
keeps_outer_value (const private_item &item, tree body, location_t loc)
{
  unsigned uses = uses_of (body, item.var);
  if (!is_scalar_type (TREE_TYPE (object_of (item.var)))
      || uses & (USE_WRITE | USE_ESCAPE))
    return false;
  if (uses && warns_nonstandard ())
    warning_at (loc, 0,
                "%qD is private but not set in this loop, so it keeps the "
                "value that it has outside",
                user_variable (item.var));
  return true;
}

static tree
with_privates (tree body, const directive &d,
               const std::vector<counted_loop> &nest)
{
  for (const private_item &item : d.privates)
    if (!is_index (nest, item.var) && mentions (body, item.var)
        && !keeps_outer_value (item, body, d.loc))
      body = with_private (body, item, first_value::none);
  for (const private_item &item : d.firstprivates)
    body = with_private (body, item, first_value::copied);
  return body;
}

/* The user's variable is apart from the index, as its address may be taken. */

static tree
with_indices (tree body, const std::vector<counted_loop> &nest, location_t loc)
{
  code_block block (loc);
  for (const counted_loop &l : nest)
    {
      tree var = block.local (TREE_TYPE (l.var), l.var);
      block.assign (var, l.value);
      rebind (body, l.var, var);
    }
  block.append (body);
  return block.finish ();
}

/* A loop that updates the variable of a reduction around it takes part.  */

static void
inherit_reductions (directive &d, tree body, const loop_context &context)
{
  for (const reduction_item &outer : context.reductions)
    if (!find_item (d.reductions, outer.var)
        && !find_item (d.privates, outer.var)
        && uses_of (body, outer.var) & (USE_WRITE | USE_ESCAPE))
      {
        d.reductions.push_back (outer);
        if (!d.seq)
          remark (d.loc, "implicit " + describe (outer));
      }
}

static loop_context
context_inside (const directive &d, const loop_context &outer)
{
  loop_context inner = outer;
  inner.reductions = d.reductions;
  if (!d.seq)
    inner.shared_results.clear ();
  for (const private_item &item : d.privates)
    inner.shared_results.erase (item.var);
  return inner;
}

static tree
lower_loop (tree loop, const loop_context &context)
{
  directive d = read_directive (loop);
  tree body = OMP_FOR_BODY (loop);
  inherit_reductions (d, body, context);
  lower_loops (body, context_inside (d, context));

  code_block block (d.loc);
  block.append (OMP_FOR_PRE_BODY (loop));
  std::vector<counted_loop> nest;
  for (int n = 0; n < TREE_VEC_LENGTH (OMP_FOR_INIT (loop)); n++)
    nest.push_back (count_loop (block, loop, n));
  body = with_indices (body, nest, d.loc);

  /* One thread runs a sequential loop, so its iterations share the copies.  */
  if (!d.seq)
    body = with_privates (body, d, nest);

  loop_reductions reductions (d.loc);
  for (const reduction_item &item : d.reductions)
    if (!d.seq)
      reductions.start (block, body, item,
                        may_use_gangs (d)
                            && context.shared_results.count (item.var));

  for (size_t n = nest.size (); n-- > 0;)
    {
      loop_spec spec = specify (d, n, nest.size (), context);
      if (n == 0)
        spec.reductions = reductions.accumulators ();
      const counted_loop &l = nest[n];
      body = build_marked_loop (spec, l.index, l.first, l.step, l.count, body);
    }

  block.append (d.seq ? with_privates (body, d, nest) : body);
  reductions.finish (block);
  return block.finish ();
}

void
lower_loops (tree &code, const loop_context &context)
{
  walk_code (code, [&] (tree &t) {
    if (TREE_CODE (t) == OACC_CACHE)
      t = build_empty_stmt (EXPR_LOCATION (t));
    else if (TREE_CODE (t) == OACC_LOOP)
      t = lower_loop (t, context);
    else
      return true;
    return false;
  });
}
