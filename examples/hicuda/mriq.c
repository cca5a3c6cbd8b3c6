/* The matrix Q of magnetic resonance imaging: at each voxel, a sum of waves,
   one for each sample of the scanner.  The samples are in constant memory.  */

#include "example.h"

#define TURN 6.2831853F

/* SAMPLES has room for a whole chunk.  Q gets N real parts, and then N
   imaginary ones.  */

static void
mriq (const struct point *samples, int nsamples, const struct point *voxels,
      float *q, int n, int times)
{
#pragma hicuda shape samples[CHUNK] voxels[n] q[2][n]
#pragma hicuda constant copyin samples[*]
#pragma hicuda global alloc voxels[*] copyin
#pragma hicuda global alloc q[*][*]
  while (times-- > 0)
    {
#pragma hicuda kernel mriq tblock(BLOCKS(n, THREADS)) thread(THREADS) nowait
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
      for (int i = 0; i < n; i++)
        {
          struct point at = voxels[i];
          float re = 0, im = 0;
          for (int k = 0; k < nsamples; k++)
            {
              const struct point *s = &samples[k];
              float phase = TURN * (s->x * at.x + s->y * at.y + s->z * at.z);
              re += s->w * cosf (phase);
              im += s->w * sinf (phase);
            }
          q[i] = re;
          q[n + i] = im;
        }
#pragma hicuda kernel_end
    }
#pragma hicuda global copyout q[*][*]
#pragma hicuda global free voxels q
#pragma hicuda constant remove samples
}

static bool
check (const struct point *samples, int nsamples, const struct point *voxels,
       const float *q, int n)
{
  for (int i = n - 1; i >= 0; i -= sample_step (n))
    {
      const struct point *v = &voxels[i];
      double re = 0, im = 0;
      for (const struct point *s = samples; s < samples + nsamples; s++)
        {
          double turns = s->x * v->x + s->y * v->y + s->z * v->z;
          re += s->w * cos (TURN * turns);
          im += s->w * sin (TURN * turns);
        }
      if (!is_close (q[i], re, nsamples) || !is_close (q[n + i], im, nsamples))
        return false;
    }
  return true;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 300);
  struct point *points = random_floats ((size_t) 4 * (CHUNK + n));
  float *q = random_floats ((size_t) 2 * n);
  RUN (mriq, check, points, 2000, points + CHUNK, q, n);
  free (points);
  free (q);
  return 0;
}
