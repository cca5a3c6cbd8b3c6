/* What device code cannot do is refused at its line, with the calls that lead
   there.  */

#include <stdio.h>

static _Thread_local int own;
int elsewhere (int);

static double
precise (double x)
{
  return x * 0.1Q; /* { dg-sorry "floating-point type of 128 bits" } */
}

void
regions (double *x, int *n)
{
#pragma acc serial copy(x[0 : 1])
  *x = precise (*x); /* { dg-note "in 'precise', called from here" } */

#pragma acc serial copy(x[0 : 1])
  *x *= 0.1L; /* { dg-warning "'long double' with the precision" } */

#pragma acc serial
  __asm__ ("nop"); /* { dg-sorry "inline assembly in device code" } */

#pragma acc serial
  remove ("file"); /* { dg-sorry "a call of 'remove' in device code" } */

#pragma acc serial copy(n[0 : 1])
  *n = elsewhere (*n); /* { dg-warning "calls 'elsewhere', which has neither" } */
}

#pragma acc routine seq
int
count (void)
{
  return own++; /* { dg-sorry "thread-local variable 'own'" } */
}
