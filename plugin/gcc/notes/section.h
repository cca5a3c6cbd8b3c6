/* The variable, or part of one, that a note names.  */

#ifndef ACCPLUGIN_GCC_NOTES_SECTION_H
#define ACCPLUGIN_GCC_NOTES_SECTION_H

#include "gcc/notes/note.h"

struct subarray
{
  location_t loc = UNKNOWN_LOCATION;

  /* The object that it lies in; or if INDIRECT, a pointer to that.  */
  tree base = NULL_TREE;
  bool indirect = false;
  bool whole = true;    /* It has no subscripts.  */
  bool guessed = false; /* Its bounds come from the code, not the user.  */

  tree first = NULL_TREE; /* Its first element, or if WHOLE all of it.  */
  tree offset = size_zero_node; /* Of FIRST, in bytes.  */
  tree size = NULL_TREE;        /* To the end of the last element.  */
  section_shape shape;

  /* The address that OFFSET counts from.  */
  tree origin () const;

  /* The declaration to name a copy after, or null.  */
  tree model () const;

  tree element_type () const;
  std::string text () const;
};

/* Read N's item into S.  If it is not valid, say why and return false.  */
bool read_section (const note &n, subarray *s);

/* Whether S is a parameter that was declared as an array.  */
bool is_array_parameter (const subarray &s);

/* Make S, such a parameter, all that its declaration says.  Return false if
   that is not known.  */
bool widen_array_parameter (subarray *s);

#endif
