/* y = a x + y, through a loop template that takes a lambda.

   g++ -O2 -fplugin=accplugin.so saxpy.cpp -laccrt  */

#include <cstdio>
#include <vector>

template <typename Body>
static void
for_each_index (int n, Body body)
{
#pragma acc parallel loop firstprivate(body)
  for (int i = 0; i < n; i++)
    body (i);
}

int
main ()
{
  const int n = 10000;
  std::vector<float> xs (n, 1), ys (n, 2);
  float *x = xs.data ();
  float *y = ys.data ();
  float a = 3;

#pragma acc data copyin(x[0 : n]) copy(y[0 : n])
#pragma acc host_data use_device(x, y)
  for_each_index (n, [=] (int i) { y[i] += a * x[i]; });

  std::printf ("y[0] = %g, y[%d] = %g\n", ys.front (), n - 1, ys.back ());
  return ys.front () == 5 && ys.back () == 5 ? 0 : 1;
}
