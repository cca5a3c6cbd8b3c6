/* Making GCC's 'map' clauses for what a note names.  */

#include "gcc/notes/maps.h"

#include "gcc/lower/details.h"

bool
is_on_pointer (acc_clause_id kind)
{
  return kind == ACC_DEVICEPTR || kind == ACC_ATTACH || kind == ACC_DETACH;
}

tree
skip_descriptor (tree map)
{
  return map && OMP_CLAUSE_MAP_KIND (map) == GOMP_MAP_TO_PSET
             ? OMP_CLAUSE_CHAIN (map)
             : map;
}

namespace
{

gomp_map_kind
map_kind (acc_clause_id kind)
{
  static const std::map<acc_clause_id, gomp_map_kind> kinds
      = { { ACC_COPY, GOMP_MAP_TOFROM },
          { ACC_COPYIN, GOMP_MAP_TO },
          { ACC_DEVICE, GOMP_MAP_TO },
          { ACC_COPYOUT, GOMP_MAP_FROM },
          { ACC_HOST, GOMP_MAP_FROM },
          { ACC_PRESENT, GOMP_MAP_FORCE_PRESENT },
          { ACC_NO_CREATE, GOMP_MAP_IF_PRESENT },
          { ACC_DELETE, GOMP_MAP_RELEASE },
          { ACC_DEVICEPTR, GOMP_MAP_FORCE_DEVICEPTR },
          { ACC_ATTACH, GOMP_MAP_ATTACH },
          { ACC_DETACH, GOMP_MAP_DETACH } };
  return kinds.count (kind) ? kinds.at (kind) : GOMP_MAP_ALLOC;
}

tree
new_map (location_t loc, gomp_map_kind kind, tree object, tree size)
{
  /* GCC's clauses name a reference, not its object.  */
  if (TREE_CODE (object) == INDIRECT_REF && !size && !lang_GNU_Fortran ()
      && is_by_reference (TREE_OPERAND (object, 0)))
    object = TREE_OPERAND (object, 0);
  tree clause = new_clause (loc, OMP_CLAUSE_MAP, unshare_expr (object));
  OMP_CLAUSE_SET_MAP_KIND (clause, kind);
  OMP_CLAUSE_SIZE (clause) = unshare_expr (size);
  return clause;
}

tree
build_c_maps (const subarray &s, acc_clause_id kind)
{
  bool on_pointer = is_on_pointer (kind);
  if (s.whole || (on_pointer && !POINTER_TYPE_P (TREE_TYPE (s.first))))
    return new_map (s.loc, map_kind (kind), s.base, NULL_TREE);
  if (on_pointer)
    return new_map (s.loc, map_kind (kind),
                    kind == ACC_DEVICEPTR ? s.base : s.first, NULL_TREE);
  return chainon (
      new_map (s.loc, map_kind (kind), s.first, s.size),
      new_map (s.loc, GOMP_MAP_FIRSTPRIVATE_POINTER, s.base, s.offset));
}

}

tree
build_maps (const note &n, const subarray &s, acc_clause_id kind,
            unsigned flags)
{
  tree maps = NULL_TREE;
  if (n.maps)
    {
      for (tree c = n.maps; c; c = OMP_CLAUSE_CHAIN (c))
        maps = chainon (maps,
                        new_map (n.loc, OMP_CLAUSE_MAP_KIND (c),
                                 OMP_CLAUSE_DECL (c), OMP_CLAUSE_SIZE (c)));
      OMP_CLAUSE_SET_MAP_KIND (skip_descriptor (maps), map_kind (kind));
    }
  else
    maps = build_c_maps (s, kind);

  item_details details = { flags, kind == ACC_FIRSTPRIVATE, s.shape };
  return chainon (maps, build_details_clause (s.loc, details));
}

unsigned
modifier_flags (unsigned modifiers)
{
  return (modifiers & ACC_ZERO ? ACCRT_ZERO : 0)
         | (modifiers & ACC_ALWAYS_IN ? ACCRT_ALWAYS_IN : 0)
         | (modifiers & ACC_ALWAYS_OUT ? ACCRT_ALWAYS_OUT : 0);
}
