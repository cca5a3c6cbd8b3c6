/* The analyses of one function, together.  */

#ifndef ACCPLUGIN_ANALYSIS_FACTS_H
#define ACCPLUGIN_ANALYSIS_FACTS_H

#include "analysis/memory.h"
#include "analysis/poly.h"

/* A snapshot: make a new one after changing assignments.  */
struct facts
{
  const struct flow *flow;
  struct memory *memory;
  struct expander *x;
};

static inline struct facts
analyze (const struct ir_func *func)
{
  struct facts facts = { analyze_flow (func), analyze_memory (func),
                         IR_NEW (struct expander) };
  facts.x->flow = facts.flow;
  return facts;
}

#endif
