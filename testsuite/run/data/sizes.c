/* Transfers of many sizes and alignments arrive whole, and touch no more.  */

#include "check.h"

static void
round_trip (unsigned char *buffer, size_t offset, size_t size)
{
  unsigned char *p = buffer + offset;
  size_t stride = size / 500 + 1;

  p[-1] = p[size] = 0xee;
  for (size_t i = 0; i < size; i++)
    p[i] = i % 251;

#pragma acc data copy(p[0 : size])
#pragma acc parallel loop
  for (size_t i = 0; i < size; i += stride)
    p[i] ^= 0xff;

  for (size_t i = 0; i < size; i += stride)
    p[i] ^= 0xff;
  for (size_t i = 0; i < size; i++)
    if (p[i] != i % 251)
      CHECK_EQ (p[i], i % 251);
  CHECK (p[-1] == 0xee && p[size] == 0xee);
}

int
main (void)
{
  unsigned char *buffer = malloc (17 << 20);

  for (size_t size = 1; size <= 16 << 20; size *= 8)
    {
      round_trip (buffer, 1, size - 1);
      round_trip (buffer, 16, size);
      round_trip (buffer, 7, size + 3);
    }
  free (buffer);
  return 0;
}
