/* { dg-additional-options "-fplugin-arg-accplugin-disable=wide,wid" }
   { dg-error "cannot disable 'wid'; the choices are" 0 } */

void
clear (int n, float *a)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    a[i] = 0;
}
