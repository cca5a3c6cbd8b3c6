/* The host runs a kernel as serial code unless the report says why not.  */

/* clang-format off */

void
f (int *a, int *b, int n)
{
#pragma hicuda shape a[n] b[n]
#pragma hicuda kernel tiled tblock(4) thread(1, 8)
#pragma hicuda loop_partition over_tblock over_thread /* { dg-bogus "emulated" } */
  for (int i = 0; i < n; i++)
#pragma hicuda loop_partition over_thread /* { dg-bogus "emulated" } */
    for (int j = 0; j < 8; j++)
      {
#pragma hicuda shared alloc a[j] copyin /* { dg-bogus "emulated" } { dg-remark "32 bytes" } */
#pragma hicuda barrier
        b[8 * i + j] = a[j];
#pragma hicuda barrier
#pragma hicuda shared remove a
      }
#pragma hicuda kernel_end

#pragma hicuda kernel counting tblock(1) thread(8)
#pragma hicuda loop_partition over_thread /* { dg-remark "emulated threads: each keeps" } */
  for (int i = 0; i < 80; i++)
    a[i] = n++;
#pragma hicuda kernel_end
}
