/* Visiting each scalar of an array, a structure or a part of one.  */

#ifndef ACCPLUGIN_GCC_NOTES_SCALARS_H
#define ACCPLUGIN_GCC_NOTES_SCALARS_H

#include "gcc/notes/section.h"

/* Whether TEST holds for the type of every scalar in TYPE.  */
bool all_scalars (tree type, const std::function<bool (tree)> &test);

/* Is called with the corresponding scalars of the copy and the original.  */
using scalar_action = std::function<void (code_block &, tree, tree)>;

/* Walks over the scalars of a section: one by one, or in loops.  */
class scalar_walk
{
public:
  scalar_walk (const subarray &s, bool unrolled, scalar_action action)
      : m_section (s), m_unrolled (unrolled), m_action (std::move (action))
  {
  }

  void run (code_block &block, tree copy) const;

private:
  void elements (code_block &block, tree type, tree size, tree copy,
                 tree original) const;
  void object (code_block &block, tree copy, tree original) const;

  const subarray &m_section;
  bool m_unrolled;
  scalar_action m_action;
};

#endif
