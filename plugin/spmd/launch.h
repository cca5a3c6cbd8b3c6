/* Host code for starting any kernel.  */

#ifndef ACCPLUGIN_SPMD_LAUNCH_H
#define ACCPLUGIN_SPMD_LAUNCH_H

#include "ir/ir.h"

/* The address of SIZE new bytes in a launcher.  */
ir_value declare_buffer (struct ir_builder *b, uint64_t size);

/* Start KERNEL for JOB from B, where its parameters have their values.  It
   loses those that it does not use.  */
void emit_launch (struct ir_module *module, struct ir_builder *b, ir_value job,
                  struct ir_func *kernel, const ir_value grid[3],
                  const ir_value block[3]);

#endif
