/* Directives in the wrong place, and kernels that misuse variables.
   { dg-also-c++ } */

/* clang-format off */

void
pairs (int n)
{
  {
#pragma hicuda kernel open tblock(1) thread(1) /* { dg-error "no 'kernel_end'" } */
  }
#pragma hicuda kernel_end /* { dg-error "no 'kernel' in the same block" } */
#pragma hicuda kernel outer tblock(1) thread(1) /* { dg-note "here" } */
#pragma hicuda kernel inner tblock(1) thread(1) /* { dg-error "inside a kernel" } */
#pragma hicuda kernel_end
#pragma hicuda global alloc n /* { dg-error "inside a kernel" } */
#pragma hicuda constant copyin n /* { dg-error "inside a kernel" } */
#pragma hicuda singular
#pragma hicuda barrier /* { dg-error "inside 'singular'" } */
#pragma hicuda shared alloc n /* { dg-error "inside 'singular'" } */
#pragma hicuda loop_partition over_thread /* { dg-error "inside 'singular'" } */
  for (int i = 0; i < n; i++)
    ;
#pragma hicuda singular_end
#pragma hicuda singular_end /* { dg-error "no 'singular'" } */
#pragma hicuda kernel_end
#pragma hicuda kernel outer tblock(1) thread(1) /* { dg-error "already a kernel" } */
#pragma hicuda kernel_end
#pragma hicuda barrier /* { dg-error "outside a kernel" } */
}

void
launches_indirectly (int n)
{
  pairs (n);
#pragma hicuda loop_partition over_thread /* { dg-error "outside a kernel" } */
  for (int i = 0; i < n; i++)
    ;
}

void
loops (int n, int *p)
{
#pragma hicuda kernel loops tblock(1.5) thread(1) /* { dg-error "integer" } */
#pragma hicuda loop_partition over_thread /* { dg-error "constant step" } */
  for (int i = 0; i < 9; i += n)
    ;
#pragma hicuda loop_partition over_thread /* { dg-error "integer index" } */
  for (int *q = p; q < p + n; q++)
    ;
#pragma hicuda loop_partition over_thread /* { dg-error "leads away" } */
  for (int i = 0; i < n; i--)
    ;
#pragma hicuda loop_partition over_thread /* { dg-error "changes its index" } */
  for (int i = 0; i < n; i++)
    i++;
#pragma acc loop /* { dg-error "takes 'loop_partition'" } */
  for (int i = 0; i < n; i++)
    ;
  if (n)
    return; /* { dg-error "return|branch|jump" } */
#pragma hicuda kernel_end
}

void
jumps (int n)
{
  while (n)
    {
#pragma hicuda kernel jumps tblock(1) thread(1)
      if (n > 1)
        break; /* { dg-error "jump out" } */
    inside:;
#pragma hicuda kernel_end
    }
  if (n)
    goto inside; /* { dg-error "jump into" } */
}

void
sections (int n, float *p, float *q)
{
  float a[4][4], b[4];
  int c[4];
#pragma hicuda global alloc n[*] /* { dg-error "takes no section" } */
#pragma hicuda global alloc a /* { dg-error "needs a section" } */
#pragma hicuda global alloc a[*] /* { dg-error "rank 2" } */
#pragma hicuda global alloc b[0:4] /* { dg-error "outside 'b'" } */
#pragma hicuda global alloc p[0:3] /* { dg-error "no shape" } { dg-note "shape p" } */
#pragma hicuda shape b[4] /* { dg-error "not a pointer" } */
#pragma hicuda shape p[n + 1] /* { dg-error "neither" } */
#pragma hicuda shape p[0] /* { dg-error "neither" } */
  {
#pragma hicuda shape q[n]
#pragma hicuda constant copyin q[*] /* { dg-error "not a constant" } */
  }
#pragma hicuda global alloc q[*] /* { dg-error "no shape" } { dg-note "shape q" } */
#pragma hicuda global alloc b[*] copyin a[0][*] /* { dg-error "copy is of 'b'" } */
#pragma hicuda global alloc b[*]
#pragma hicuda global copyout b[*] to c[*] /* { dg-error "type or shape" } */
#pragma hicuda global copyout b[0:1] to b[1:3] /* { dg-error "type or shape" } */
#pragma hicuda global copyout c[*] /* { dg-error "no copy in global" } */
#pragma hicuda global free c /* { dg-error "no copy in global" } */
#pragma hicuda constant remove b /* { dg-error "no copy in constant" } */
#pragma hicuda global free b
#pragma hicuda global free b /* { dg-error "no copy in global" } */
#pragma hicuda kernel freed tblock(1) thread(1) /* { dg-error "'b', which has no device" } */
#pragma hicuda shared alloc b[*] copyin
#pragma hicuda kernel_end
}

int
variables (int n)
{
  int a[4], sum = 0, i;
#pragma hicuda kernel absent tblock(1) thread(1) /* { dg-error "'a', which has no device copy" } */
  for (i = 0; i < 4; i++)
    a[i] = i;
#pragma hicuda kernel_end
  for (i = 0; i < n; i++)
    {
#pragma hicuda kernel result tblock(1) thread(1) /* { dg-error "writes 'sum'" } { dg-note "global alloc" } */
      sum = i;
#pragma hicuda kernel_end
    }
  int seen = 0, *window = &seen;
#pragma hicuda kernel aliased tblock(1) thread(1) /* { dg-error "writes 'seen'" } { dg-note "global alloc" } */
  seen = 1;
#pragma hicuda kernel_end
  return sum + *window;
}
