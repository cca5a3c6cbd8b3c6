/* The 'cache' directive.  Only the array matters: the schedule sees for itself
   which part of it a loop reads.  */

#include "gcc/lower/cache.h"

#include "gcc/report.h"

/* For a section, gfortran names a descriptor that it has set up in CODE.  */

static designator
array_of_section (tree section, tree code)
{
  designator name = designator::of (section);
  if (!name.root || !is_temporary (name.root))
    return name;

  tree descriptor = name.root;
  walk_code (code, [&] (tree &t) {
    if (TREE_CODE (t) == MODIFY_EXPR
        && descriptor_with_data (TREE_OPERAND (t, 0)) == descriptor)
      name = designator::of (TREE_OPERAND (t, 1));
    return true;
  });
  return name;
}

std::vector<cached_array>
find_cached_arrays (tree code)
{
  std::vector<cached_array> arrays;
  walk_code (code, [&] (tree &t) {
    if (TREE_CODE (t) == OACC_CACHE)
      for (tree c = OACC_CACHE_CLAUSES (t); c; c = OMP_CLAUSE_CHAIN (c))
        arrays.push_back ({ EXPR_LOC_OR_LOC (t, OMP_CLAUSE_LOCATION (c)),
                            array_of_section (OMP_CLAUSE_DECL (c), code) });
    return true;
  });
  return arrays;
}

void
report_not_staged (const cached_array &array)
{
  remark (array.loc, "'" + array.name.text ()
                         + "' is left to the L1 cache: only an argument of a "
                           "compute region can be staged in shared memory");
}
