/* Turning the rewriter's notes into trees that the lowering knows.  */

#ifndef ACCPLUGIN_GCC_NOTES_APPLY_H
#define ACCPLUGIN_GCC_NOTES_APPLY_H

#include "gcc/compat.h"

/* Apply the notes in BODY, that of the current function.  */
void apply_notes (tree &body);

#endif
