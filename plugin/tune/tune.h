/* Transformations that make a nest faster than its plain mapping.  */

#ifndef ACCPLUGIN_TUNE_TUNE_H
#define ACCPLUGIN_TUNE_TUNE_H

#include "schedule/version.h"

/* Transform and map BAND, which has all the threads.  Return false if no
   transformation suits it.  */
bool tune_band (struct version *v, struct band *band);

#endif
