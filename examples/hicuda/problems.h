/* What each example has in common with its CUDA twin.  The last argument of
   each function is how many times it runs its kernels.  */

#ifndef PROBLEMS_H
#define PROBLEMS_H

#ifdef __cplusplus
extern "C"
{
#endif

#define BLOCKS(count, each) (((count) + (each) - 1) / (each))

  enum
  {
    TILE = 16,     /* The side of a square block of threads.  */
    THREADS = 256, /* The length of a straight one.  */
    CHUNK = 2048,  /* How many points constant memory holds at once.  */

    PATCH = 8,    /* The side of a patch of a picture.  */
    OFFSETS = 17, /* How many places it is tried at, each way.  */

    BINS = 32
  };

  /* A position with a weight: a charge, a mass or an amplitude.  */
  struct point
  {
    float x, y, z, w;
  };

  void matmul_twin (const float *a, const float *b, float *c, int n,
                    int times);
  void coulomb_twin (const struct point *atoms, int natoms, float *energy,
                     int n, int times);
  void sad_twin (const unsigned char *frame, const unsigned char *earlier,
                 unsigned short *sums, int n, int times);
  void tpacf_twin (const struct point *stars, int n, const float *edges,
                   unsigned long long *counts, int times);
  void mriq_twin (const struct point *samples, int nsamples,
                  const struct point *voxels, float *q, int n, int times);
  void nbody_twin (const struct point *bodies, struct point *pull, int n,
                   int times);

#ifdef __cplusplus
}
#endif

#endif
