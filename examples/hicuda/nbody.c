/* The pull of gravity among N bodies.  Each thread has one, and the others
   pass through shared memory a tile at a time.  */

#include "example.h"

#define SOFTENING 0.01F

static void
nbody (const struct point *bodies, struct point *pull, int n, int times)
{
#pragma hicuda shape bodies[n] pull[n]
#pragma hicuda global alloc bodies[*] copyin
#pragma hicuda global alloc pull[*]
  while (times-- > 0)
    {
#pragma hicuda kernel nbody tblock(BLOCKS(n, THREADS)) thread(THREADS) nowait
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
      for (int i = 0; i < n; i++)
        {
          struct point self = bodies[i], sum = { 0, 0, 0, 0 };
          for (int tile = 0; tile < n; tile += THREADS)
            {
              int count = n - tile < THREADS ? n - tile : THREADS;
#pragma hicuda shared alloc bodies[tile : tile + THREADS - 1] copyin
#pragma hicuda barrier
              for (int j = 0; j < count; j++)
                {
                  struct point other = bodies[tile + j];
                  float dx = other.x - self.x;
                  float dy = other.y - self.y;
                  float dz = other.z - self.z;
                  float square = dx * dx + dy * dy + dz * dz + SOFTENING;
                  float weight = other.w / (square * sqrtf (square));
                  sum.x += dx * weight;
                  sum.y += dy * weight;
                  sum.z += dz * weight;
                }
#pragma hicuda barrier
#pragma hicuda shared remove bodies
            }
          pull[i] = sum;
        }
#pragma hicuda kernel_end
    }
#pragma hicuda global copyout pull[*]
#pragma hicuda global free bodies pull
}

static bool
check (const struct point *bodies, const struct point *pull, int n)
{
  for (int i = n - 1; i >= 0; i -= sample_step (n))
    {
      double x = 0, y = 0, z = 0;
      for (const struct point *b = bodies; b < bodies + n; b++)
        {
          double d[]
              = { b->x - bodies[i].x, b->y - bodies[i].y, b->z - bodies[i].z };
          double weight
              = b->w
                * pow (d[0] * d[0] + d[1] * d[1] + d[2] * d[2] + SOFTENING,
                       -1.5);
          x += d[0] * weight;
          y += d[1] * weight;
          z += d[2] * weight;
        }
      if (!is_close (pull[i].x, x, n) || !is_close (pull[i].y, y, n)
          || !is_close (pull[i].z, z, n))
        return false;
    }
  return true;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 600);
  struct point *all = random_floats ((size_t) 8 * n);
  RUN (nbody, check, all, all + n, n);
  free (all);
  return 0;
}
