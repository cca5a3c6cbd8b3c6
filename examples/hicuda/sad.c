/* Sums of absolute differences, as in the search for motion in video.  A block
   takes one patch of a frame, and each thread tries it at one offset in an
   earlier frame.  */

#include "example.h"

_Static_assert (PATCH == 8 && OFFSETS == 17, "the sections below fit");

/* FRAME has N patches each way.  EARLIER is larger by OFFSETS - 1 pixels.  */

static void
sad (const unsigned char *frame, const unsigned char *earlier,
     unsigned short *sums, int n, int times)
{
  int side = n * PATCH, wide = side + OFFSETS - 1;
#pragma hicuda shape frame[side][side] earlier[wide][wide]
#pragma hicuda shape sums[n][n][OFFSETS][OFFSETS]
#pragma hicuda global alloc frame[*][*] copyin
#pragma hicuda global alloc earlier[*][*] copyin
#pragma hicuda global alloc sums[*][*][*][*]
  while (times-- > 0)
    {
#pragma hicuda kernel sad tblock(n, BLOCKS(n, 4)) thread(OFFSETS, OFFSETS)    \
    nowait
#pragma hicuda loop_partition over_tblock
      for (int row = 0; row < n; row++)
#pragma hicuda loop_partition over_tblock(CYCLIC)
        for (int column = 0; column < n; column++)
          {
            int y = row * PATCH, x = column * PATCH;
#pragma hicuda shared alloc frame[y : y + 7][x : x + 7] copyin(nobndcheck)
#pragma hicuda shared alloc earlier[y : y + 23][x : x + 23] copyin(nobndcheck)
#pragma hicuda barrier
#pragma hicuda loop_partition over_thread
            for (int dy = 0; dy < OFFSETS; dy++)
#pragma hicuda loop_partition over_thread
              for (int dx = 0; dx < OFFSETS; dx++)
                {
                  int sum = 0;
                  for (int i = 0; i < PATCH; i++)
                    for (int j = 0; j < PATCH; j++)
                      sum += abs (frame[(y + i) * side + x + j]
                                  - earlier[(y + dy + i) * wide + x + dx + j]);
                  sums[((row * n + column) * OFFSETS + dy) * OFFSETS + dx]
                      = sum;
                }
#pragma hicuda barrier
#pragma hicuda shared remove frame earlier
          }
#pragma hicuda kernel_end
    }
#pragma hicuda global copyout sums[*][*][*][*]
#pragma hicuda global free frame earlier sums
}

static bool
check (const unsigned char *frame, const unsigned char *earlier,
       const unsigned short *sums, int n)
{
  int side = n * PATCH, wide = side + OFFSETS - 1;
  int count = n * n * OFFSETS * OFFSETS;
  for (int at = count - 1; at >= 0; at -= sample_step (count))
    {
      int patch = at / (OFFSETS * OFFSETS), sum = 0;
      int moved = at / OFFSETS % OFFSETS * wide + at % OFFSETS;
      for (int pixel = 0; pixel < PATCH * PATCH; pixel++)
        {
          int y = patch / n * PATCH + pixel / PATCH;
          int x = patch % n * PATCH + pixel % PATCH;
          sum += abs (frame[y * side + x] - earlier[y * wide + x + moved]);
        }
      if (sums[at] != sum)
        return false;
    }
  return true;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 5);
  size_t wide = n * PATCH + OFFSETS - 1;
  unsigned char *frames = random_floats (wide * wide);
  unsigned short *sums = random_floats ((size_t) n * n * OFFSETS * OFFSETS);
  RUN (sad, check, frames, frames + wide * wide + 1, sums, n);
  free (frames);
  free (sums);
  return 0;
}
