/* A private scalar belongs to the level of its loop, and the levels below
   share it.  { dg-also-c++ } */

#include "check.h"

enum
{
  G = 4,
  W = 5,
  V = 40
};
struct pair
{
  int first;
  double second;
};

static void
each_level (void)
{
  int out[G][W][V], g_value = -1, v_value = -1;
  struct pair w_value = { -1, -1 };

#pragma acc parallel loop gang private(g_value) num_workers(3) copyout(out)
  for (int g = 0; g < G; g++)
    {
      g_value = g * 10000;
#pragma acc loop worker private(w_value)
      for (int w = 0; w < W; w++)
        {
          w_value.first = g_value;
          w_value.second = w * 100;
#pragma acc loop vector private(v_value)
          for (int v = 0; v < V; v++)
            {
              int *address = &v_value;
              *address = v;
              out[g][w][v] = w_value.first + (int) w_value.second + v_value;
            }
        }
    }

  CHECK (g_value == -1 && w_value.first == -1 && v_value == -1);
  for (int g = 0; g < G; g++)
    for (int w = 0; w < W; w++)
      for (int v = 0; v < V; v++)
        CHECK_EQ (out[g][w][v], g * 10000 + w * 100 + v);
}

/* One lane writes a variable of the level above, and all lanes add to
   another.  */

static void
written_from_below (void)
{
  int found[G][W], counted[G];

#pragma acc parallel loop gang num_workers(2) copyout(found, counted)
  for (int g = 0; g < G; g++)
    {
      int count = 0;
#pragma acc loop worker
      for (int w = 0; w < W; w++)
        {
          int where = -1;
#pragma acc loop vector
          for (int v = 0; v < V; v++)
            {
              if (v == g * 12 + w + 1)
                where = v;
#pragma acc atomic
              count++;
            }
          found[g][w] = where;
        }
      counted[g] = count;
    }

  for (int g = 0; g < G; g++)
    {
      CHECK_EQ (counted[g], W * V);
      for (int w = 0; w < W; w++)
        CHECK_EQ (found[g][w], g * 12 + w + 1 < V ? g * 12 + w + 1 : -1);
    }
}

static void
first_private (void)
{
  struct pair pair = { 3, 0.5 };
  int step = 2, scratch = -1, out[V];

#pragma acc parallel num_gangs(3) firstprivate(pair, step) private(scratch)   \
    copyout(out)
  {
    step += pair.first++;
    scratch = step * pair.first;
#pragma acc loop gang vector
    for (int i = 0; i < V; i++)
      out[i] = scratch + (int) (2 * i * pair.second);
  }

  CHECK (pair.first == 3 && step == 2 && scratch == -1);
  for (int i = 0; i < V; i++)
    CHECK_EQ (out[i], 20 + i);
}

int
main (void)
{
  each_level ();
  written_from_below ();
  first_private ();
  return 0;
}
