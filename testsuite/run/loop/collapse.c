/* Collapsed and tiled nests, with odd, empty and backward ranges.
   { dg-also-c++ } */

#include <string.h>
#include "check.h"

enum
{
  MAX = 40
};
static int hits[4][MAX][MAX];

static void
check_box (int depth, int height, int width, int line)
{
  for (int z = 0; z < 4; z++)
    for (int y = 0; y < MAX; y++)
      for (int x = 0; x < MAX; x++)
        check_equal (hits[z][y][x], z < depth && y < height && x < width,
                     "a cell", __FILE__, line);
  memset (hits, 0, sizeof hits);
}

static void
collapsed (int depth, int height, int width)
{
#pragma acc parallel loop collapse(3) copy(hits)
  for (int z = 0; z < depth; z++)
    for (long y = height - 1; y >= 0; y--)
      for (int x = 10; x < 10 + 2 * width; x += 2)
        hits[z][y][(x - 10) / 2]++;
  check_box (depth, height, width, __LINE__);

#pragma acc parallel loop gang copy(hits)
  for (int z = 0; z < depth; z++)
#pragma acc loop vector collapse(2)
    for (int x = 0; x < width; x++)
      for (int y = 0; y < height; y++)
        hits[z][y][x]++;
  check_box (depth, height, width, __LINE__);

#pragma acc parallel loop gang collapse(2) num_gangs(3) copy(hits)
  for (int z = 0; z < depth; z++)
    for (int y = 0; y < height; y++)
#pragma acc loop worker vector
      for (int x = 0; x < width; x++)
        hits[z][y][x]++;
  check_box (depth, height, width, __LINE__);

#pragma acc kernels loop independent collapse(5) copy(hits)
  for (int z = 0; z < depth; z++)
    for (int half = 0; half < 2; half++)
      for (int y = 0; y < height; y++)
        for (int one = 7; one < 8; one++)
          for (int x = 0; x < width; x++)
            if (y % 2 == half)
              hits[z][y][x] += one - 6;
  check_box (depth, height, width, __LINE__);
}

static void
tiled (int depth, int height, int width)
{
#pragma acc parallel loop tile(8, 4, 2) copy(hits)
  for (int z = 0; z < depth; z++)
    for (int y = 0; y < height; y++)
      for (int x = width; x > 0; x--)
        hits[z][y][x - 1]++;
  check_box (depth, height, width, __LINE__);

#pragma acc parallel loop gang vector tile(*, *) copy(hits)
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      for (int z = 0; z < depth; z++)
        hits[z][y][x]++;
  check_box (depth, height, width, __LINE__);

#pragma acc parallel loop gang worker tile(7) copy(hits)
  for (int y = 0; y < height; y++)
#pragma acc loop vector collapse(2)
    for (int z = 0; z < depth; z++)
      for (int x = 0; x < width; x++)
        hits[z][y][x]++;
  check_box (depth, height, width, __LINE__);
}

int
main (void)
{
  static const int boxes[][3] = { { 1, 1, 1 }, { 3, 17, 37 }, { 4, 40, 2 },
                                  { 0, 5, 5 }, { 2, 0, 5 },   { 2, -3, -5 } };

  for (int i = 0; i < 6; i++)
    {
      collapsed (boxes[i][0], boxes[i][1], boxes[i][2]);
      tiled (boxes[i][0], boxes[i][1], boxes[i][2]);
    }
  return 0;
}
