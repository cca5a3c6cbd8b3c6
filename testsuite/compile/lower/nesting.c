/* Directives, calls and jumps where they may not be.  */

#pragma acc routine gang
void by_gangs (void);

#pragma acc routine vector
void
by_lanes (int *a)
{
#pragma acc loop worker /* { dg-error "needs 'routine worker'" } */
  for (int i = 0; i < 8; i++)
    a[i] = i;
  by_gangs (); /* { dg-error "needs 'routine gang'" } */
}

void
levels (int *a)
{
#pragma acc parallel loop worker
  for (int i = 0; i < 8; i++)
    {
      by_gangs (); /* { dg-error "cannot be called in a 'worker' loop" } */
#pragma acc update self(a[0 : 1]) /* { dg-error "inside a compute" } */
#pragma acc serial /* { dg-sorry "inside another" } */
      a[i] = 0;
    }
}

void
jumps (int n)
{
  if (n)
    goto inside; /* { dg-error "jump into" } */
#pragma acc serial
  {
  inside:
    if (n == 1)
      goto outside; /* { dg-error "jump out of" } */
    if (n == 2)
      return; /* { dg-error "cannot return" } */
  }
outside:;
}
