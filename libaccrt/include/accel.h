/* The name under which older programs include <openacc.h>.  */

#include "openacc.h"
