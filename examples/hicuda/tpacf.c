/* The two-point angular correlation of stars: a histogram of the cosines of
   the angles between all pairs.  Each block counts in shared memory first.  */

#include "example.h"

/* The last of the rising EDGES that is not above the product of A and B.  */

static int
bin_of (const float *edges, const struct point *a, const struct point *b)
{
  float cosine = a->x * b->x + a->y * b->y + a->z * b->z;
  int bin = 0;
  for (int step = BINS / 2; step > 0; step /= 2)
    if (edges[bin + step] <= cosine)
      bin += step;
  return bin;
}

static void
tpacf (const struct point *stars, int n, const float *edges,
       unsigned long long *counts, int times)
{
#pragma hicuda shape stars[n] edges[BINS] counts[BINS]
#pragma hicuda global alloc stars[*] copyin
#pragma hicuda global alloc edges[*] copyin
#pragma hicuda global alloc counts[*] clear
  while (times-- > 0)
    {
#pragma hicuda kernel tpacf tblock(BLOCKS(n, THREADS)) thread(THREADS) nowait
      unsigned own[BINS];
#pragma hicuda shared alloc own[*]
#pragma hicuda shared alloc edges[*] copyin
#pragma hicuda loop_partition over_thread
      for (int bin = 0; bin < BINS; bin++)
        own[bin] = 0;

#pragma hicuda loop_partition over_tblock(CYCLIC) over_thread
      for (int i = 0; i < n; i++)
        {
          struct point star = stars[i];
          for (int tile = 0; tile < n; tile += THREADS)
            {
              int count = n - tile < THREADS ? n - tile : THREADS;
#pragma hicuda shared alloc stars[tile : tile + THREADS - 1] copyin
#pragma hicuda barrier
              for (int j = 0; j < count; j++)
#pragma acc atomic
                own[bin_of (edges, &star, &stars[tile + j])]++;
#pragma hicuda barrier
#pragma hicuda shared remove stars
            }
        }

#pragma hicuda loop_partition over_thread
      for (int bin = 0; bin < BINS; bin++)
#pragma acc atomic
        counts[bin] += own[bin];
#pragma hicuda shared remove own edges
#pragma hicuda kernel_end
    }
#pragma hicuda global copyout counts[*]
#pragma hicuda global free stars edges counts
}

/* The coordinates have so few bits that their products are exact.  */

static bool
check (const struct point *stars, int n, const float *edges,
       const unsigned long long *counts)
{
  unsigned long long expected[BINS] = { 0 }, total = 0;
  bool is_small = n <= 5000, is_right = true;
  for (int i = 0; is_small && i < n; i++)
    for (int j = 0; j < n; j++)
      expected[bin_of (edges, &stars[i], &stars[j])]++;
  for (int bin = 0; bin < BINS; bin++)
    {
      is_right &= !is_small || counts[bin] == expected[bin];
      total += counts[bin];
    }
  return is_right && total == (unsigned long long) n * n;
}

int
main (int argc, char **argv)
{
  int n = size_argument (argc, argv, 600);
  struct point *stars = random_floats ((size_t) 4 * n);
  float edges[BINS];
  unsigned long long counts[BINS];
  for (int bin = 0; bin < BINS; bin++)
    edges[bin] = 2.0F * bin / BINS;
  RUN (tpacf, check, stars, n, edges, counts);
  free (stars);
  return 0;
}
