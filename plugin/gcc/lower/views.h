/* Members that a region reads through pointers that no clause names.  */

#ifndef ACCPLUGIN_GCC_LOWER_VIEWS_H
#define ACCPLUGIN_GCC_LOWER_VIEWS_H

#include "gcc/lower/runtime.h"
#include "gcc/lower/uses.h"

class pointer_views
{
public:
  /* Make BODY read such members through views, which are new variables of the
     host.  RULES must let the targets of those be split, and USES is what they
     find in BODY.  */
  void introduce (tree &body, const place_rules &rules, const code_uses &uses);

  bool has (tree var) const;

  /* Declare the views in BLOCK, and set them.  */
  void emit (code_block &block, tree directive, tree queue, tree offload);

private:
  struct view
  {
    tree var;
    place pointer;
    int64_t extent; /* The bytes of the target that hold the members.  */
  };

  view &view_of (const place &pointer);

  code_block m_variables{ UNKNOWN_LOCATION };
  std::vector<view> m_views;
};

#endif
