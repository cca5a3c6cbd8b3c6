/* A counter with a mixing function, so that neighbouring seeds are as good as
   any.  */

#include "random.h"

static uint64_t state;

static uint64_t
mix (uint64_t x)
{
  x = (x ^ x >> 31) * 0x9e3779b97f4a7c15u;
  x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9u;
  return x ^ x >> 32;
}

void
seed_random (uint64_t seed)
{
  state = mix (seed + 1);
}

int
between (int low, int high)
{
  return low + (int) (mix (++state) % (uint64_t) (high - low + 1));
}

bool
chance (int percent)
{
  return between (0, 99) < percent;
}
