/* A transformation can be switched off.  Loads stay read-only without
   'restrict', and division stays exact without -ffast-math.
   { dg-additional-options "-fplugin-arg-accplugin-disable=stage,wide" }
   { dg-ptx-not {\.v4\.|v2\.b64} } { dg-ptx {ld\.global\.nc\.[fb]32} }
   { dg-ptx {div\.rn\.f32} } */

void
stream (int n, float *a, const float *b)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    a[i] = b[i] / a[i];
}
