/* GCC's headers, in the order that they need, and the only place that tests
   GCC's version.  */

#ifndef ACCPLUGIN_GCC_COMPAT_H
#define ACCPLUGIN_GCC_COMPAT_H

/* GCC poisons names that the standard headers use, so they come first.  */
#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

/* GCC has an enumeration of this name too.  */
#define ir_type gcc_ir_type
#include "gcc-plugin.h"
#include "cfghooks.h"
#undef ir_type

#include "tree.h"

/* For the few files that talk to the C and C++ front ends, whose headers must
   come before the diagnostics.  */
#ifdef ACCPLUGIN_C_FAMILY
#include "cp/cp-tree.h"
#include "c-family/c-pragma.h"
#endif

#include "memmodel.h"
#include "basic-block.h"
#include "function.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "stringpool.h"
#include "attribs.h"
#include "cgraph.h"
#include "context.h"
#include "diagnostic.h"
#include "fold-const.h"
#include "langhooks.h"
#include "stor-layout.h"
#include "target.h"
#include "tree-iterator.h"
#include "tree-pass.h"

extern "C"
{
#include "ir/ir.h"
}
#include "abi.h"

#endif
