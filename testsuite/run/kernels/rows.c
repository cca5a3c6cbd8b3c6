/* Arrays of pointers to rows: parallel if the rows keep apart, and right in
   any case.  { dg-env ACCRT_EMU_CHECK race } */

#include <string.h>
#include "check.h"

enum
{
  H = 9,
  W = 70
};

static unsigned memory[2][2 * H * W];

static void
smooth (int on, int h, int w, unsigned **to, unsigned **from, unsigned *weight)
{
#pragma acc kernels if (on)
  for (int j = 0; j < h; j++)   /* { dg-remark "is parallel.*rows" } */
    for (int i = 1; i < w; i++) /* { dg-remark "is parallel" } */
      to[j][i] += weight[i] * from[j][i - 1] + (j ? from[j - 1][i] : 1);
}

static void
sweep (int on, int h, int w, unsigned **to, unsigned **from, unsigned *weight)
{
#pragma acc kernels if (on)
  for (int j = 1; j < h; j++)   /* { dg-remark "moved inside" } */
    for (int i = 0; i < w; i++) /* { dg-remark "is parallel" } */
      to[j][i] += to[j - 1][i] * weight[0] + from[0][i];
}

/* Row J of the result starts at TO + J * PITCH, and of the source at FROM +
   J * W.  */

static void
compare (void (*f) (int, int, int, unsigned **, unsigned **, unsigned *),
         int h, int to, int pitch, int from, int weight)
{
  for (int on = 0; on < 2; on++)
    {
      unsigned *all = memory[on], *a[H], *b[H];
      for (int p = 0; p < 2 * H * W; p++)
        all[p] = (unsigned) p * 7 % 11;
#pragma acc data copy(all[0 : 2 * H * W]) create(a, b) if (on)
      {
#pragma acc parallel loop if (on)
        for (int j = 0; j < H; j++)
          {
            a[j] = all + to + j * pitch;
            b[j] = all + from + j * W;
          }
        f (on, h, W, a, b, all + weight);
      }
    }
  CHECK (memcmp (memory[0], memory[1], sizeof *memory) == 0);
}

int
main (void)
{
  for (int kind = 0; kind < 2; kind++)
    for (int h = 0; h <= H; h += H)
      {
        __typeof__ (&sweep) f = kind ? sweep : smooth;
        compare (f, h, H * W, W, 0, 0);            /* Apart.  */
        compare (f, h, (2 * H - 1) * W, -W, 0, 0); /* In reverse.  */
        compare (f, h, H * W, 0, 0, 0);            /* One row for all.  */
        compare (f, h, H * W, W / 2, 0, 0);        /* Rows that overlap.  */
        compare (f, h, 0, W, 0, H * W);            /* In place.  */
        compare (f, h, H * W, W, 0, H * W + W);    /* Over the weights.  */
      }
  return 0;
}
