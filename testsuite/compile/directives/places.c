/* A directive in the wrong place gets one message, and costs later ones
   none.  */

int n;
#pragma acc update self(n) /* { dg-error "'update' must be in a function" } */

int
sum (void)
{
#pragma acc parallel
#pragma acc loop reduction(+:n)
  for (int i = 0; i < 4; i++)
    n++;
  return n;
}
