/* Folding, for the expression builders.  */

#ifndef ACCPLUGIN_IR_FOLD_H
#define ACCPLUGIN_IR_FOLD_H

#include "ir/ir.h"

/* A simpler expression with the value of E, or null.  */
ir_value ir_fold (ir_value e);

#endif
