/* Clauses whose variables do not suit them.  { dg-also-c++ } */

struct mixed
{
  int count;
  double sum;
};

void
items (int n, int *p, double x, struct mixed m, int **rows)
{
  int a[4];
#pragma acc update self(p[1:]) /* { dg-error "'p' needs a length" } */
#pragma acc update self(a[2:3]) /* { dg-error "does not lie within" } */
#pragma acc update self(p[0:-1]) /* { dg-error "negative length" } */
#pragma acc update self(n[0:1]) /* { dg-error "more subscripts" } */
#pragma acc update self(p[0:x]) /* { dg-error "expected an integer" } */
#pragma acc enter data attach(n) /* { dg-error "'n' is not a pointer" } */
#pragma acc parallel reduction(&:m) /* { dg-error "type of 'm'" } */
  m.count &= 1;
#pragma acc parallel reduction(+:p) /* { dg-error "type of 'p'" } */
  p++;
#pragma acc parallel private(n) reduction(+:n) /* { dg-error "already private" } */
  n++;
#pragma acc parallel private(rows[0:2][0:2]) /* { dg-sorry "rows lie apart" } */
  rows[0][0] = 1;
#pragma acc parallel loop gang(dim:n) /* { dg-error "1, 2 or 3" } */
  for (int i = 0; i < 4; i++)
    a[i] = 0;
#pragma acc parallel loop vector(32) /* { dg-warning "only in 'kernels'" } */
  for (int i = 0; i < 4; i++)
    a[i] = 0;
#pragma acc serial
  {
#pragma acc init /* { dg-error "inside a compute construct" } */
  }
}
