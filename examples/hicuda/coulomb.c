/* The Coulomb potential of some atoms on a plane.  All threads read the same
   atom at once, which is what constant memory is for.  */

#include "example.h"

/* ATOMS has room for a whole number of chunks.  */

static void
coulomb (const struct point *atoms, int natoms, float *energy, int n,
         int times)
{
  int room = BLOCKS (natoms, CHUNK) * CHUNK;
  float spacing = 1.0F / n;
#pragma hicuda shape atoms[room] energy[n][n]
#pragma hicuda global alloc energy[*][*] clear
  for (int first = 0; first < natoms; first += CHUNK)
    {
      int end = first + CHUNK < natoms ? first + CHUNK : natoms;
#pragma hicuda constant copyin atoms[first : first + CHUNK - 1]
      for (int time = 0; time < times; time++)
        {
#pragma hicuda kernel coulomb tblock(BLOCKS(n, TILE), BLOCKS(n, TILE))        \
    thread(TILE, TILE) nowait
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
          for (int i = 0; i < n; i++)
#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
            for (int j = 0; j < n; j++)
              {
                float sum = 0;
                for (int a = first; a < end; a++)
                  {
                    float dx = j * spacing - atoms[a].x;
                    float dy = i * spacing - atoms[a].y;
                    float dz = 1 + atoms[a].z;
                    sum += atoms[a].w / sqrtf (dx * dx + dy * dy + dz * dz);
                  }
                energy[i * n + j] += sum;
              }
#pragma hicuda kernel_end
        }
#pragma hicuda constant remove atoms
    }
#pragma hicuda global copyout energy[*][*]
#pragma hicuda global free energy
}

static bool
check (const struct point *atoms, int natoms, const float *energy, int n)
{
  for (int at = n * n - 1; at >= 0; at -= sample_step (n * n))
    {
      int i = at / n, j = at % n;
      double sum = 0;
      for (const struct point *a = atoms; a < atoms + natoms; a++)
        sum += a->w
               / hypot (hypot (1.0 * j / n - a->x, 1.0 * i / n - a->y),
                        1.0 + a->z);
      if (!is_close (energy[at], sum, sum))
        return false;
    }
  return true;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 19);
  struct point *atoms = random_floats (4 * 2 * CHUNK);
  float *energy = random_floats ((size_t) n * n);
  RUN (coulomb, check, atoms, CHUNK + 1000, energy, n);
  free (atoms);
  free (energy);
  return 0;
}
