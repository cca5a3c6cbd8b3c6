/* Each transformation is chosen for its shape of nest, and shows in the PTX.
   { dg-ptx {ld\.global\.nc\.(v4\.[fb]32|v2\.b64)} } { dg-ptx
   {st\.global\.(v4\.[fb]32|v2\.b64)} } { dg-ptx
   {ld\.shared\.(v4\.[fb]32|v2\.b64)} } { dg-ptx {atom\.shared|red\.shared} }
   { dg-ptx-not {\.local} } */

void
stream (int n, float *a, const float *b)
{
#pragma acc parallel loop /* { dg-remark {16-byte.*\(wide\)} } */
  for (int i = 0; i < n; i++)
    a[i] = 2 * b[i];
}

void
smooth (int n, float *a, const float *b)
{
#pragma acc parallel loop collapse(2) /* { dg-remark {\(coarsen\)} } */
  for (int j = 1; j < n - 1; j++)
    for (int i = 1; i < n - 1; i++)
      a[j * n + i] = b[(j - 1) * n + i] + b[j * n + i] + b[(j + 1) * n + i]
                     + b[j * n + i + 1];
}

void
flip (int n, float *a, const float *b)
{
#pragma acc parallel loop collapse(2) /* { dg-remark {\(transpose\)} } */
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      a[j * n + i] += b[i * n + j];
}

void
pairs (int n, float *a, const float *x, const float *q)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) /* { dg-remark {\(stage\)} }
                                   { dg-remark {\(promote\)} .-1 } */
      a[i] += q[j] / (x[i] - x[j]);
}

void
product (int n, double *c, const double *a, const double *b)
{
#pragma acc parallel loop collapse(2)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        double sum = 0;
        for (int k = 0; k < n; k++) /* { dg-remark {\(contraction\)} }
                                       { dg-remark {\(matrix\)} .-1 } */
          sum += a[i * n + k] * b[j * n + k];
        c[i * n + j] = sum;
      }
}

void
columns (int n, float *s, const float *a)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    {
      float sum = 0;
      for (int j = 0; j < n; j++) /* { dg-remark {\(columns\)} } */
        sum += a[j * n + i];
      s[i] = sum;
    }
}

void
sparse (int n, float *y, const int *start, const float *a)
{
#pragma acc parallel loop
  for (int i = 0; i < n; i++)
    {
      float sum = 0;
      /* { dg-remark short-rows .+1 } */
      for (int k = start[i]; k < start[i + 1]; k++)
        sum += a[k];
      y[i] = sum;
    }
}

void
count (int n, int *bins, const int *keys)
{
#pragma acc parallel loop /* { dg-remark {\(atomics\)} } */
  for (int i = 0; i < n; i++)
    {
#pragma acc atomic
      bins[keys[i]] += 2;
    }
}

void
window (int n, float *a, const float *b)
{
#pragma acc parallel loop /* { dg-remark {\(cache\)} } */
  for (int i = 2; i < n - 2; i++)
    {
#pragma acc cache(b[i - 2 : 5])
      a[i] = b[i - 2] + b[i - 1] + b[i + 1] + b[i + 2];
    }
}

/* Arrays of fixed size, used in part; sums in place; and a loop that holds
   several nests.  */

void
update (int m, int n, int l, double c[900][1000], double a[900][800],
        double b[800][1000], double alpha)
{
#pragma acc kernels
  for (int i = 0; i < m; i++) /* { dg-remark {\(fission\)} } */
    {
      for (int j = 0; j < n; j++)
        c[i][j] *= 2;
      for (int k = 0; k < l; k++) /* { dg-remark {\(matrix\)} } */
        for (int j = 0; j < n; j++)
          c[i][j] += alpha * a[i][k] * b[k][j];
    }
}

void
sweep (int m, int n, double x[][64], double a[][64])
{
#pragma acc kernels
  for (int j = 1; j < m; j++) /* { dg-remark {\(batch\)} } */
    for (int i = 0; i < n; i++)
      x[j][i] = x[j - 1][i] / a[j][i];
}
