/* Checks that several routines make.  */

#ifndef ACCRT_API_ARGUMENTS_H
#define ACCRT_API_ARGUMENTS_H

#include "error.h"

/* WHAT names ADDRESS in the message.  */
static inline void
require_address (const struct accrt_directive *site, const void *address,
                 const char *what)
{
  if (!address)
    error_at (site, acc_error_invalid_null_pointer, "the %s address is null",
              what);
}

#endif
