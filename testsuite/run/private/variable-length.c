/* Arrays of run-time size: mapped, private, firstprivate and local.  */

#include "check.h"

static void
check_rows (int rows, int n, int out[rows][n], int line)
{
  for (int r = 0; r < rows; r++)
    for (int i = 0; i < n; i++)
      {
        check_equal (out[r][i], r + n - 1 - i, "out[r][i]", __FILE__, line);
        out[r][i] = -1;
      }
}

__attribute__ ((noipa)) static void
test (int rows, int n)
{
  int out[rows][n], row[n];

#pragma acc parallel loop gang private(row) copyout(out)
  for (int r = 0; r < rows; r++)
    {
#pragma acc loop vector
      for (int i = 0; i < n; i++)
        row[i] = r + i;
#pragma acc loop vector
      for (int i = 0; i < n; i++)
        out[r][i] = row[n - 1 - i];
    }
  check_rows (rows, n, out, __LINE__);

#pragma acc parallel loop gang vector
  for (int r = 0; r < rows; r++)
    {
      int local[n + r];
      for (int i = 0; i < n + r; i++)
        local[i] = i;
      for (int i = 0; i < n; i++)
        out[r][i] = local[sizeof local / sizeof *local - 1 - i];
    }
  check_rows (rows, n, out, __LINE__);

  for (int i = 0; i < n; i++)
    row[i] = i;
#pragma acc parallel loop collapse(2) firstprivate(row)                       \
    copyout(out[0 : rows][0 : n])
  for (int r = 0; r < rows; r++)
    for (int i = 0; i < n; i++)
      out[r][i] = r + row[n - 1 - i];
  check_rows (rows, n, out, __LINE__);
}

int
main (void)
{
  test (1, 1);
  test (37, 45);
  return 0;
}
