/* Members that a region reads through pointers that no clause names, or from
   one element of an array.  */

#ifndef ACCPLUGIN_GCC_LOWER_VIEWS_H
#define ACCPLUGIN_GCC_LOWER_VIEWS_H

#include "gcc/lower/runtime.h"
#include "gcc/lower/uses.h"

/* A variable of the host that points to a structure, or to a copy of it.  */
struct view
{
  tree var;
  tree root;   /* The user's variable that leads to the structure.  */
  tree source; /* The structure, as the region had it.  */

  /* The operands of accrt_view.  */
  tree pointer, holder, offset;
  int64_t extent;
};

struct view_context
{
  const place_rules &rules; /* They must let the targets of views be split.  */
  const code_uses &uses;    /* What they find in the region.  */

  /* Whether the device may have changed the value of a scalar.  */
  std::function<bool (const place &)> is_mapped;
};

class pointer_views
{
public:
  /* Make BODY read such members through views.  */
  void introduce (tree &body, const view_context &context);

  /* The view whose variable VAR is, or null.  */
  const view *find (tree var) const;

  /* Declare the views in BLOCK, and set them.  */
  void emit (code_block &block, tree directive, tree queue, tree offload);

private:
  view &add (view v);
  bool redirect (tree &member, const view_context &context);

  code_block m_variables{ UNKNOWN_LOCATION };
  std::vector<view> m_views;
};

#endif
