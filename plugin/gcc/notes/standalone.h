/* The directives that are nothing but notes.  */

#ifndef ACCPLUGIN_GCC_NOTES_STANDALONE_H
#define ACCPLUGIN_GCC_NOTES_STANDALONE_H

#include "gcc/notes/note.h"

/* The statement for NOTES, which stand alone.  */
tree build_standalone (const directive_notes &notes);

#endif
