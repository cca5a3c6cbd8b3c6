/* Choosing the transformations of a nest.  */

#include "tune/tune.h"
#include "schedule/simplify.h"

/* These choose the shape of the block, which the user must have left open.  */

static bool
tile_band (struct version *v, struct band *band)
{
  return !v->size[1] && !v->size[2]
         && (tile_contraction (v, band) || stage_common_loads (v, band)
             || split_columns (v, band) || tile_transpose (v, band));
}

static bool
widen_records (struct version *v, const struct band *band)
{
  struct ir_stmt *loop = innermost (band);
  if (!widen_accesses (v, &loop->body))
    return false;
  remark (facts_of (loop), "adjacent accesses are merged, if the arrays are "
                           "aligned (wide)");
  return true;
}

static bool
transform_iterations (struct version *v, struct band *band)
{
  if (gather_atomics (v, band))
    {
      /* Gathering is worth far more than alignment.  */
      v->has_fallback = v->attempt == 0 && coarsen_for_width (v, band);
      return true;
    }
  return coarsen_for_width (v, band) || coarsen_for_reuse (v, band)
         || widen_records (v, band);
}

bool
tune_rows (struct version *v, struct band *band)
{
  return !v->size[0] && !v->size[1] && !v->size[2]
         && !names_threads (v, &innermost (band)->body)
         && tile_contraction (v, band);
}

bool
tune_band (struct version *v, struct band *band, bool changed)
{
  if (v->size[0])
    return false;
  unroll_short_loops (v, &innermost (band)->body);
  propagate (v->kernel);
  reanalyze (v);
  changed |= fix_local_sizes (v, band);
  changed |= promote_memory (v, band);
  if (!tile_band (v, band))
    {
      bool transformed = transform_iterations (v, band);
      if (!transformed && stage_cached_windows (v, band))
        return true;
      changed |= !transformed && batch_loads (v, band);
      if (!transformed && !changed)
        return false;
      fit_band (v, band);
      shape_for_band (v, band);
      map_flat (v, band);
    }
  return true;
}
