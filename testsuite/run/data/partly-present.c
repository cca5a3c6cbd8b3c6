/* Data that is only partly present is named, with its line.
   { dg-devices emu nvidia } { dg-shouldfail }
   { dg-output {partly-present\.c:11: .*row.*part} } */

int
main (void)
{
  int row[8] = { 0 };

#pragma acc data copy(row[0 : 4])
#pragma acc parallel loop copy(row[2 : 6])
  for (int i = 2; i < 8; i++)
    row[i] = i;
  return 0;
}
