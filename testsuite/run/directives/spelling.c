/* A source as people save it: with a byte-order mark and CRLF line ends.
   { dg-also-c++ } { dg-additional-options "-pedantic -Wdouble-promotion" } */

/* clang-format off */
#include "check.h"

#include <openacc.h>

#define QUEUE (2 + 1)
#define TEXT(x) #x
#define ACC(...) _Pragma (TEXT (acc __VA_ARGS__))
#define SUM(x) reduction (+ : x)
#define TWICE(statement) do { statement statement } while (0)
#define DIRECTIVE parallel loop

int
main (void)
{
  float größe = 0;
  int a[4] = { 0 }, n = 4;
#include "aux/wait.h"
  CHECK_EQ (acc_get_default_async (), 3);

	#	pragma	acc DIRECTIVE /* naïve,
  and long */ SUM (größe), \
      copy (a<:0:n > 2 ? n : 2:>) // ünï
  for (int i = 0; i < n; i++)
    größe += (float) ++a[i];
  CHECK (größe == 4);

  TWICE (ACC (parallel loop SUM (a)) for (int i = 0; i < 8; i++) a[i % 4]++;);
  CHECK_EQ (a[3], 5);

  _Pragma ("GCC diagnostic push")
  if (n == 4)
    _Pragma (" acc serial copy(always: n)") n++;
  else
    n = 0;
  _Pragma ("GCC diagnostic pop")
  CHECK_EQ (n, 5);
  CHECK_EQ (__LINE__, 41);
  return 0;
}
