/* Small arrays that a loop uses as temporaries.  */

#ifndef ACCPLUGIN_SCHEDULE_PRIVATE_H
#define ACCPLUGIN_SCHEDULE_PRIVATE_H

#include "schedule/version.h"

/* Each iteration of LOOP writes the first SIZE bytes at POINTER, and reads
   only bytes that it has written.  */
struct private_array
{
  struct ir_var *pointer;
  unsigned size;
  const struct loop_facts *loop;
};

/* Record in FACTS the arrays that are temporaries of Q's loop, make Q ignore
   them, and return true if there are any.  */
bool find_private_arrays (struct question *q, struct loop_facts *facts);

/* Give each iteration of the nest at HEAD its own copy of its temporaries.  */
void make_arrays_private (struct version *v, struct ir_stmt *head);

#endif
