/* Kernels with more parameters than a GPU takes.  */

#include "abi.h"
#include "ir/arith.h"
#include "spmd/lowering.h"

/* The launcher still passes every word; accrt_launch does the rest.  */

void
spill_parameters (struct ir_func *kernel)
{
  const unsigned kept = ACCRT_MAX_PARAMETERS - 1;
  if (kernel->nparams <= ACCRT_MAX_PARAMETERS)
    return;

  struct ir_var *rest = ir_new_var (IR_PTR, NULL);
  struct ir_builder b = { &kernel->body, kernel->body.first, NULL };
  for (unsigned i = kept; i < kernel->nparams; i++)
    {
      ir_value word = ir_offset (ir_use (rest), 8 * (int64_t) (i - kept));
      ir_load_any (&b, kernel->params[i].var, word)->invariant = true;
    }
  kernel->params[kept] = (struct ir_param) { .var = rest, .word = kept };
  kernel->nparams = ACCRT_MAX_PARAMETERS;
}
