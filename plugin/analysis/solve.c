/* Deciding a pair of accesses exactly, with isl.

   Each product of atoms is one unknown.  A constraint that cannot be stated is
   left out, which can only add solutions.  */

#include "analysis/pair.h"
#include "ir/arith.h"

#include <isl/aff.h>
#include <isl/constraint.h>
#include <isl/ctx.h>
#include <isl/local_space.h>
#include <isl/options.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

enum
{
  MAX_OPERATIONS = 200000,
  MAX_ALTERNATIVES = 8
};

enum relation
{
  AT_LEAST_ZERO,
  ZERO,
  NOT_ZERO
};

struct constraint
{
  const struct poly *value;
  enum relation relation;
};

struct system
{
  const struct pair *pair;
  struct constraint *constraints;
  unsigned nconstraints;
  const struct poly **unknowns;
  unsigned nunknowns;
};

/* P in the iteration of access number SIDE, or null.  */

static const struct poly *
on_side (const struct pair *pair, const struct poly *p, unsigned side)
{
  struct ir_map atoms = { 0 };
  if (p)
    poly_add_atoms (&atoms, p);
  IR_FOR_EACH_KEY (struct atom, atom, &atoms)
    if (!all_stable (pair->in->x->flow, atom->value)
        || (moves (pair, atom) && !atom->loop))
      return NULL;
    else if (side && moves (pair, atom))
      p = poly_replace (p, atom, poly_of_atom (twin_atom (pair->in->x, atom)));
  return p;
}

static unsigned
unknown_for (struct system *sys, struct term term)
{
  term.factor = 1;
  const struct poly *monomial = poly_of_term (&term);
  for (unsigned i = 0; i < sys->nunknowns; i++)
    if (poly_equal (sys->unknowns[i], monomial))
      return i;
  IR_PUSH (sys->unknowns, sys->nunknowns, monomial);
  return sys->nunknowns - 1;
}

static void
constrain (struct system *sys, const struct poly *p, enum relation relation)
{
  if (!p)
    return;
  for (unsigned i = 0; i < p->nterms && p->terms[i].degree; i++)
    unknown_for (sys, p->terms[i]);
  IR_PUSH (sys->constraints, sys->nconstraints,
           ((struct constraint) { p, relation }));
}

/* The condition E of the statement AT has the value TRUTH.  */

static void
assume (struct system *sys, ir_value e, bool truth, const struct ir_stmt *at,
        unsigned side)
{
  struct expander *x = sys->pair->in->x;
  e = look_through (x->flow, e);
  if (e->op == IR_NOT || e->op == (truth ? IR_AND : IR_OR))
    for (unsigned i = 0; i < ir_op_arity (e->op); i++)
      assume (sys, e->arg[i], truth != (e->op == IR_NOT), at, side);
  if (e->op < IR_EQ || e->op > IR_LE
      || (e->arg[0]->type != IR_I32 && e->arg[0]->type != IR_I64))
    return;
  const struct poly *p = in_counters (
      x, poly_sub (expand (x, e->arg[1]), expand (x, e->arg[0])), at);
  if (!p || p->nfits)
    return;
  p = on_side (sys->pair, p, side);
  if (e->op == IR_EQ || e->op == IR_NE)
    constrain (sys, p, (e->op == IR_EQ) == truth ? ZERO : NOT_ZERO);
  else
    constrain (sys,
               poly_sub (poly_scale (p, truth ? 1 : -1),
                         poly_constant ((e->op == IR_LT) == truth)),
               AT_LEAST_ZERO);
}

/* The access on SIDE runs.  */

static void
add_domain (struct system *sys, unsigned side)
{
  const struct pair *pair = sys->pair;
  struct expander *x = pair->in->x;
  const struct ir_stmt *s = pair->access[side]->stmt;
  for (struct ir_stmt *owner; (owner = s->list->owner); s = owner)
    if (owner->kind == IR_IF)
      assume (sys, owner->args[0], s->list == &owner->body, owner, side);
    else
      {
        const struct poly *counter = poly_of_atom (index_atom (x, owner));
        const struct poly *left = poly_sub (last_counter (x, owner), counter);
        constrain (sys, on_side (pair, counter, side), AT_LEAST_ZERO);
        if (left && !left->nfits)
          constrain (sys, on_side (pair, left, side), AT_LEAST_ZERO);
      }
}

static const struct poly *
difference (const struct pair *pair, const struct poly *const *sides)
{
  return poly_sub (sides[0], on_side (pair, sides[1], 1));
}

/* The accesses overlap, in different iterations.  */

static void
add_overlap (struct system *sys)
{
  const struct pair *pair = sys->pair;
  for (unsigned d = 0; d + 1 < pair->ndims; d++)
    constrain (sys, difference (pair, pair->dims[d].subscript), ZERO);
  const struct poly *bytes
      = difference (pair, pair->dims[pair->ndims - 1].subscript);
  constrain (sys, poly_add (bytes, poly_constant (pair->access[0]->size - 1)),
             AT_LEAST_ZERO);
  constrain (sys, poly_sub (poly_constant (pair->access[1]->size - 1), bytes),
             AT_LEAST_ZERO);
  const struct poly *counter
      = poly_of_atom (index_atom (pair->in->x, pair->loop));
  constrain (sys,
             difference (pair, (const struct poly *[]) { counter, counter }),
             NOT_ZERO);
}

static isl_set *
constraint_set (struct system *sys, isl_space *space, struct constraint c)
{
  isl_ctx *ctx = isl_space_get_ctx (space);
  isl_aff *zero = isl_aff_zero_on_domain (
      isl_local_space_from_space (isl_space_copy (space)));
  isl_aff *aff = isl_aff_copy (zero);
  for (unsigned i = 0; i < c.value->nterms; i++)
    {
      const struct term *t = &c.value->terms[i];
      isl_val *factor = isl_val_int_from_si (ctx, t->factor);
      aff = t->degree
                ? isl_aff_set_coefficient_val (
                      aff, isl_dim_in, (int) unknown_for (sys, *t), factor)
                : isl_aff_set_constant_val (aff, factor);
    }
  if (c.relation == AT_LEAST_ZERO)
    return isl_aff_ge_set (aff, zero);
  return c.relation == ZERO ? isl_aff_eq_set (aff, zero)
                            : isl_aff_ne_set (aff, zero);
}

static isl_set *
solutions (struct system *sys, isl_ctx *ctx)
{
  isl_space *space = isl_space_set_alloc (ctx, 0, sys->nunknowns);
  isl_set *set = isl_set_universe (isl_space_copy (space));
  for (unsigned i = 0; space && i < sys->nconstraints; i++)
    set = isl_set_intersect (set,
                             constraint_set (sys, space, sys->constraints[i]));
  isl_space_free (space);
  return set;
}

/* From a set of inputs back to a condition.  */

struct reader
{
  const struct system *sys;
  ir_value any, all;
};

static bool
read_number (isl_val *value, ir_value *number)
{
  bool fits = value && isl_val_cmp_si (value, INT32_MAX) < 0
              && isl_val_cmp_si (value, -INT32_MAX) > 0;
  *number = ir_i64 (fits ? isl_val_get_num_si (value) : 0);
  isl_val_free (value);
  return fits;
}

static isl_stat
read_constraint (isl_constraint *c, void *data)
{
  struct reader *r = data;
  ir_value sum, factor;
  bool fits = read_number (isl_constraint_get_constant_val (c), &sum);
  for (unsigned i = 0; i < r->sys->nunknowns; i++)
    {
      fits &= read_number (
          isl_constraint_get_coefficient_val (c, isl_dim_set, (int) i),
          &factor);
      sum = ir_add (sum, ir_mul (poly_value (r->sys->unknowns[i]), factor));
    }
  enum ir_op op = isl_constraint_is_equality (c) ? IR_EQ : IR_LE;
  if (fits)
    r->all = ir_and (r->all, ir_binary (op, ir_i64 (0), sum));
  isl_constraint_free (c);
  return isl_stat_ok;
}

static isl_stat
read_alternative (isl_basic_set *set, void *data)
{
  struct reader *r = data;
  r->all = ir_bool (true);
  isl_stat status = isl_basic_set_foreach_constraint (set, read_constraint, r);
  r->any = ir_or (r->any, r->all);
  isl_basic_set_free (set);
  return status;
}

/* A condition on inputs under which SET, which is consumed, is empty.  */

static ir_value
emptiness_test (const struct system *sys, isl_set *set)
{
  for (unsigned i = 0; i < sys->nunknowns; i++)
    if (!poly_is_input (sys->pair->in, sys->unknowns[i]))
      set = isl_set_eliminate (set, isl_dim_set, i, 1);
  set = isl_set_coalesce (isl_set_remove_divs (set));
  struct reader r = { sys, ir_bool (false), NULL };
  bool done = set && isl_set_n_basic_set (set) <= MAX_ALTERNATIVES
              && isl_set_foreach_basic_set (set, read_alternative, &r) >= 0;
  isl_set_free (set);
  return done ? ir_not (r.any) : ir_bool (false);
}

/* Does the distance between the accesses depend on an input?  If not, they
   overlap in any loop that is long enough to matter.  */

static bool
depends_on_input (const struct system *sys)
{
  for (unsigned i = 0; i < sys->nunknowns; i++)
    if (poly_is_input (sys->pair->in, sys->unknowns[i]))
      return true;
  return false;
}

enum overlap
solve_pair (const struct pair *pair, ir_value *condition)
{
  struct system sys = { .pair = pair };
  add_overlap (&sys);
  bool worth_testing = depends_on_input (&sys);
  add_domain (&sys, 0);
  add_domain (&sys, 1);

  isl_ctx *ctx = isl_ctx_alloc ();
  isl_options_set_on_error (ctx, ISL_ON_ERROR_CONTINUE);
  isl_ctx_set_max_operations (ctx, MAX_OPERATIONS);
  isl_set *set = solutions (&sys, ctx);
  isl_bool empty = isl_set_is_empty (set);
  *condition = ir_bool (empty == isl_bool_true);
  if (empty == isl_bool_false && worth_testing)
    *condition = emptiness_test (&sys, isl_set_copy (set));
  isl_set_free (set);
  isl_ctx_free (ctx);
  if (empty == isl_bool_error)
    return TOO_HARD;
  return ir_is_int (*condition, 0) ? OVERLAPPING : APART;
}
