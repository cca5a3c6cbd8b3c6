/* Data that is not present is named, with its line.
   { dg-devices emu nvidia } { dg-shouldfail }
   { dg-output {absent\.c:10: .*grid} } */

int
main (void)
{
  int grid[8];

#pragma acc parallel loop present(grid)
  for (int i = 0; i < 8; i++)
    grid[i] = i;
  return 0;
}
