/* Gangs run on as many of libgomp's threads as the user asks for, each with
   its own firstprivate array.  A forked process has only one thread.
   { dg-devices host } { dg-env OMP_NUM_THREADS 3 } { dg-env ACCRT_NOTIFY 1 }
   { dg-output {multicore\.c:\d+ device=multicore grid=3,1,1} } */

#include <openacc.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum
{
  N = 1000
};

int
main (void)
{
  static int a[N];
  int scratch[2] = { 7, 0 };
  long sum = 5;

  /* The runtime has not chosen a device yet.  */
  setenv ("ACC_DEVICE_TYPE", "multicore", 1);

#pragma acc parallel loop gang firstprivate(scratch) reduction(+ : sum)
  for (int i = 0; i < N; i++)
    {
      scratch[1] = i;
      a[i] += scratch[0] + scratch[1];
      sum += i;
    }

  CHECK (acc_get_device_type () == acc_device_host && scratch[1] == 0);
  CHECK (sum == 5 + N * (N - 1) / 2);
  for (int i = 0; i < N; i++)
    CHECK_EQ (a[i], 7 + i);

  int status;
  if (fork () == 0)
    {
#pragma acc parallel loop
      for (int i = 0; i < N; i++)
        a[i] = -i;
      return a[N - 1] != 1 - N;
    }
  CHECK (wait (&status) > 0 && status == 0);
  return 0;
}
