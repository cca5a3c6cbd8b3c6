/* Running a nest on the host and on the device, and comparing all of memory.
   Values are small integers, so no order of a sum rounds.  */

#include "check.h"

enum
{
  LENGTH = 1 << 15
};

/* Define NAME, which calls F (on, a, b, c, m, n, k) on arrays of TYPE that
   start SHIFT elements past an aligned address.  */
#define DEFINE_COMPARE(name, type)                                            \
  static void name (void (*f) (int, type *, type *, type *, int, int, int),   \
                    int shift, int m, int n, int k)                           \
  {                                                                           \
    static type memory[2][3][LENGTH];                                         \
    for (int on = 0; on < 2; on++)                                            \
      {                                                                       \
        type *a = memory[on][0], *b = memory[on][1], *c = memory[on][2];      \
        for (int i = 0; i < 3 * LENGTH; i++)                                  \
          memory[on][i / LENGTH][i % LENGTH] = (type) (i * 7 % 11);           \
        _Pragma ("acc data copy(a[:LENGTH], b[:LENGTH], c[:LENGTH]) if (on)") \
            f (on, a + shift, b + shift, c + shift, m, n, k);                 \
      }                                                                       \
    for (int array = 0; array < 3; array++)                                   \
      for (int i = 0; i < LENGTH; i++)                                        \
        CHECK_EQ (memory[1][array][i], memory[0][array][i]);                  \
  }
