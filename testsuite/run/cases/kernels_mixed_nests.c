/* One kernels region: two independent nests (one with a reduction), a scalar
   statement and a true recurrence must take effect in order. The nests should
   run in parallel, the recurrence must not. */
#include <stdlib.h>
enum
{
  H = 19,
  W = 45
};
static int
sweep (int h, int w, const int *restrict in, int *restrict out,
       int *restrict run)
{
  int total = 0, shift = 0;
#pragma acc kernels copyin(in[0 : h * w]) copyout(out[0 : h * w], run[0 : w])
  {
#pragma acc loop independent reduction(+ : total)
    for (int y = 0; y < h; y++)
#pragma acc loop independent reduction(+ : total)
      for (int x = 0; x < w; x++)
        {
          out[y * w + x] = in[y * w + x] + in[(y + 1) % h * w + x];
          total += out[y * w + x];
        }
    shift = out[w + 2] + 1;
#pragma acc loop independent collapse(2)
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        out[y * w + x] += shift;
    run[0] = out[0];
    for (int x = 1; x < w; x++)
      run[x] = run[x - 1] + out[x];
  }
  return total + shift;
}
int
main (void)
{
  int *in = malloc (H * W * sizeof *in), *out = malloc (H * W * sizeof *out),
      run[W], sum = 0, acc = 0;
  for (int i = 0; i < H * W; i++)
    {
      in[i] = i * 7 % 23;
      sum += 2 * in[i];
    }
  int shift = in[W + 2] + in[2 * W + 2] + 1;
  if (sweep (H, W, in, out, run) != sum + shift)
    return 1;
  for (int i = 0; i < H * W; i++)
    if (out[i] != in[i] + in[(i + W) % (H * W)] + shift)
      return 2;
  for (int x = 0; x < W; x++)
    if (run[x] != (acc += out[x]))
      return 3;
  return 0;
}
