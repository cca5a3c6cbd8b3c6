/* A failed assertion in device code stops the program, and says which.
   { dg-shouldfail } { dg-output {i != 37} } { dg-output-not {not stopped} } */

#include <assert.h>
#include <stdio.h>

int
main (void)
{
#pragma acc parallel loop
  for (int i = 0; i < 100; i++)
    assert (i != 37);
  puts ("not stopped");
  return 0;
}
