/* A library whose region calls device functions of the program.  */

#include "caller.h"

void
entry (int offset)
{
  call_library (offset);
}
