/* For files.c: a kernel in a template, with references.  */

extern double factor;

template <typename T, int threads>
static void
scale (T *&m, const int &first, int last, int columns)
{
#pragma hicuda kernel scale tblock(2) thread(threads)
  auto times = [] (T x, T y) { return x * y; };
#pragma hicuda loop_partition over_tblock
  for (int i = first; i <= last; i++)
#pragma hicuda loop_partition over_thread
    for (int j = 0; j < columns; j++)
      m[i * columns + j] = times (m[i * columns + j], factor);
#pragma hicuda kernel_end
}

extern "C" void
scale_rows (double *m, int first, int last, int columns)
{
  scale<double, 2> (m, first, last, columns);
}
