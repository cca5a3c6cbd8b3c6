/* Moving code out of the current function, into a new one.  */

#ifndef ACCPLUGIN_GCC_LOWER_OUTLINE_H
#define ACCPLUGIN_GCC_LOWER_OUTLINE_H

#include "gcc/lower/scope.h"

/* A 'void (const uint64_t *args)', which is the current function for as long
   as this object lives.  */
class outlined_function
{
public:
  outlined_function (location_t start, location_t end);
  outlined_function (const outlined_function &) = delete;
  ~outlined_function ();

  /* Make the variables and labels that BODY declares this function's, and
     spell out what BODY takes from the types of the other.  */
  void adopt (tree &body, const host_scope &scope) const;

  /* BODY refers to nothing of the other function any more.  */
  void define (tree body) const;

  tree
  decl () const
  {
    return m_decl;
  }

private:
  tree m_decl;
};

#endif
