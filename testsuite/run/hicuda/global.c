/* Sections, scalars and constants in device memory.
   { dg-also-c++ } { dg-env ACCRT_EMU_CHECK race,uninit }
   { dg-ptx {ld\.const} } */

#include "check.h"

static int m[7][5], *cursor, scale, temporary;

static void
reset (void)
{
  for (int i = 0; i < 35; i++)
    m[i / 5][i % 5] = i;
}

static void
bump (int i, int j)
{
  m[i][j] += 100 * scale + cursor[i];
}

static void
packed (void)
{
  int zeros[7] = { 0 }, corner[2][2];
  reset ();
  cursor = zeros;
  scale = 1;
#pragma hicuda shape cursor[7]
#pragma hicuda global alloc cursor[2 : 5] copyin
#pragma hicuda global alloc m[2 : 5][1 : 3] copyin
#pragma hicuda kernel packed tblock(2) thread(2, 2)
#pragma hicuda loop_partition over_tblock over_thread
  for (int i = 2; i <= 5; i++)
#pragma hicuda loop_partition over_thread
    for (int j = 1; j <= 3; j++)
      {
        temporary = m[i][j];
        m[i][j] = 2 * temporary;
        bump (i, j);
      }
#pragma hicuda kernel_end
#pragma hicuda global copyout m[4 : 5][2 : 3] to corner[*][*]
#pragma hicuda global copyout m[2 : 3][1 : 3]
#pragma hicuda global free m cursor

  CHECK_EQ (corner[1][0], 154);
  for (int i = 0; i < 7; i++)
    for (int j = 0; j < 5; j++)
      CHECK_EQ (m[i][j], i >= 2 && i <= 3 && j >= 1 && j <= 3
                             ? 2 * (5 * i + j) + 100
                             : 5 * i + j);
}

/* No pattern matches this subscript, and the kernel sees no shape.  */

static void
negate_column (int *p, int step, int rows)
{
#pragma hicuda kernel column tblock(1) thread(3)
#pragma hicuda loop_partition over_thread
  for (int k = 0; k < rows; k++)
    p[k * step] = -p[k * step];
#pragma hicuda kernel_end
}

static void
flat (int *p, int r, int c)
{
  reset ();
#pragma hicuda shape p[r][c]
#pragma hicuda global alloc p[1 : r - 1][2 : 3] clear
#pragma hicuda kernel flat tblock(2) thread(4)
#pragma hicuda loop_partition over_tblock over_thread
  for (int k = c; k < r * c; k++)
    if (k % c == 2)
      *(p + k) += k;
#pragma hicuda kernel_end
  negate_column (p + c + 2, c, r - 1);
  CHECK_EQ (m[1][2], 7);
#pragma hicuda global copyout p[1 : r - 1][2 : 3]
#pragma hicuda global free p
  for (int i = 0; i < 35; i++)
    CHECK_EQ (p[i], i < 5 || i % 5 < 2 || i % 5 > 3 ? i : i % 5 == 2 ? -i : 0);
}

struct point
{
  float x, y;
};

static void
constants (int from)
{
  static const short primes[] = { 2, 3, 5, 7, 11, 13 };
  struct point origin = { 1, 2 }, by_value = { 10, 20 };
  double sums[3], total = 5;
#pragma hicuda constant copyin primes[from : from + 2] origin
#pragma hicuda global alloc sums[*]
#pragma hicuda global alloc total copyin
  origin.y = total = -1;
#pragma hicuda kernel constants tblock(1) thread(3)
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 3; i++)
    sums[i] = primes[from + i] + origin.y + by_value.y + total;
#pragma hicuda kernel_end
#pragma hicuda constant remove primes origin
#pragma hicuda global copyout sums[*]
#pragma hicuda global free sums total
  for (int i = 0; i < 3; i++)
    CHECK_EQ (sums[i], primes[from + i] + 27);
}

static void
hidden (void)
{
  int a[2] = { 1, 2 };
#pragma hicuda global alloc a[*] copyin
#pragma hicuda global alloc a[*] clear
#pragma hicuda kernel hidden tblock(1) thread(1)
  a[0] += 7;
#pragma hicuda kernel_end
#pragma hicuda global copyout a[*]
  CHECK (a[0] == 7 && a[1] == 0);
#pragma hicuda global free a
#pragma hicuda global copyout a[0]
#pragma hicuda global free a
  CHECK (a[0] == 1 && a[1] == 0);
}

/* A pointer to an array stands for it, and arrays may have variable length. */

static void
lengths (int (*fixed)[7][5], int n)
{
  double rows[n][n + 1];
#pragma hicuda global alloc fixed[*][*] copyin fixed[6][*]
#pragma hicuda global alloc rows[1 : n - 1][1 : n] clear
#pragma hicuda kernel lengths tblock(1) thread(2)
#pragma hicuda loop_partition over_thread
  for (int i = 1; i < n; i++)
    for (double *p = &rows[i][1]; p <= &rows[i][n]; p++)
      *p += (*fixed)[6][i];
#pragma hicuda kernel_end
#pragma hicuda global copyout rows[1 : n - 1][n]
#pragma hicuda global free fixed rows
  for (int i = 1; i < n; i++)
    CHECK_EQ (rows[i][n], m[6][i]);
}

/* Copies that are never live together share constant memory.  */

static void
large_constants (void)
{
  static double first[6000] = { 1 }, second[6000] = { 2 };
  double sum;
#pragma hicuda global alloc sum clear
#pragma hicuda constant copyin first[*]
#pragma hicuda kernel first tblock(1) thread(1) nowait
  sum += first[0];
#pragma hicuda kernel_end
#pragma hicuda constant remove first
#pragma hicuda constant copyin second[*]
#pragma hicuda kernel second tblock(1) thread(1) nowait
  sum += second[0];
#pragma hicuda kernel_end
#pragma hicuda constant remove second
#pragma hicuda global copyout sum
#pragma hicuda global free sum
  CHECK_EQ (sum, 3);
}

static void
with_openacc (void)
{
  int ours[8], theirs[8] = { 0 };
#pragma hicuda global alloc ours[*] clear
#pragma acc data copy(theirs)
  {
#pragma acc parallel loop present(ours)
    for (int i = 0; i < 8; i++)
      ours[i] += i;
#pragma hicuda kernel both tblock(2) thread(3)
#pragma hicuda loop_partition over_tblock over_thread
    for (int i = 0; i < 8; i++)
      theirs[i] = ours[i] *= 2;
#pragma hicuda kernel_end
  }
#pragma acc update self(ours)
#pragma hicuda global free ours
  CHECK (ours[7] == 14 && theirs[7] == 14);
}

/* The copy outlives its variable, whose pages the C library gives back.  */

static void
never_freed (void)
{
  int n = 1 << 20;
  char *p = (char *) calloc (n, 1);
#pragma hicuda shape p[n]
#pragma hicuda global alloc p[*] clear
  free (p);
}

int
main (void)
{
  never_freed ();
  packed ();
  flat (m[0], 7, 5);
  constants (0);
  constants (3);
  hidden ();
  lengths (&m, 4);
  large_constants ();
  with_openacc ();
  return 0;
}
