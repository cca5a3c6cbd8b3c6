/* The steps of simplification.  Each returns true if it changed FUNC.  */

#ifndef ACCPLUGIN_SCHEDULE_SIMPLIFY_H
#define ACCPLUGIN_SCHEDULE_SIMPLIFY_H

#include "schedule/schedule.h"

/* Make each return in LIST set RESULT, if not null, and jump to the end.  */
void replace_returns (struct ir_list *list, struct ir_var *result);

bool propagate (struct ir_func *func);
bool tidy_control (struct ir_func *func);
bool restore_conditions (struct ir_func *func);
bool remove_dead_code (struct ir_func *func);
bool hoist_invariants (struct ir_func *func);
bool sink_last_values (struct ir_func *func);
bool simplify_counts (struct ir_func *func);
bool replace_inductions (struct ir_func *func);

#endif
