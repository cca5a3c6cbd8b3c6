/* Only the last loop's iterations are not as independent as declared.
   { dg-devices emu } { dg-shouldfail }
   { dg-env ACCRT_EMU_CHECK race,uninit }
   { dg-output {race\.c:29: .* of 'a.*races with another thread's} } */

int
main (int argc, char **argv)
{
  int a[1000], n = 999 + argc, sum = 0, count = 0, any = 0;
  (void) argv;

#pragma acc data create(a)
  {
#pragma acc parallel loop
    for (int i = 0; i < n; i++)
      a[i] = i;
#pragma acc parallel loop reduction(+ : sum) copy(count, any)
    for (int i = 0; i < n; i++)
      {
        sum += a[i];
        if (a[i] > 5)
          any = 1;
#pragma acc atomic
        count++;
      }

#pragma acc parallel loop
    for (int i = 1; i < n; i++)
      a[i] += a[i - 1];
  }
  return 0;
}
