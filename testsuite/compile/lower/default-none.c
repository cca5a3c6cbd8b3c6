/* 'default(none)' accepts clauses in sight, constants and loop indices.  */

static const int table[2] = { 1, 2 };

void
f (int *a, int n, int factor)
{
  int i;
#pragma acc data copy(a[0 : n])
#pragma acc parallel loop default(none) firstprivate(n)
  /* { dg-error "'factor' needs a data clause" .-1 } */
  for (i = 0; i < n; i++)
    a[i] = factor * table[i % 2];
}
