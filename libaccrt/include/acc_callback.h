/* The name that the profiling header has had since OpenACC 3.2.  */

#include "acc_prof.h"
