/* Errors that show once a kernel is seen whole, with its callees.  */

/* clang-format off */

float a[100], b[100][100], big[20000];

static void
allocate (void)
{
#pragma hicuda global alloc a[*] /* { dg-error "reached from kernel 'calls'" } */
}

static void
launch (void)
{
#pragma hicuda kernel inner tblock(1) thread(1) /* { dg-error "reached from kernel" } */
#pragma hicuda kernel_end
}

static void
wait (void)
{
#pragma hicuda barrier /* { dg-error "from a 'singular' section" } */
}

void
structure (void)
{
#pragma hicuda kernel calls tblock(1) thread(1)
  allocate ();
  launch ();
#pragma hicuda kernel_end

#pragma hicuda kernel deep tblock(2) thread(2)
#pragma hicuda singular
  wait ();
#pragma hicuda singular_end
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 100; i++)
#pragma hicuda loop_partition over_thread /* { dg-error "more loops 'over_thread'" } */
    for (int j = 0; j < 100; j++)
      b[i][j] = 0;
#pragma hicuda kernel_end

#pragma hicuda kernel wide tblock(1) thread(33, 32) /* { dg-error "1056 threads" } */
#pragma hicuda kernel_end
}

void
objects (int flag)
{
#pragma hicuda constant copyin a[*]
#pragma hicuda global alloc b[10:19][*]
#pragma hicuda kernel bounds tblock(1) thread(1)
  a[0] = 1; /* { dg-error "'a' is in constant memory" } */
  for (int i = 10; i <= 20; i++)
    {
      b[i][0] = 1; /* { dg-error "goes past the section of 'b'" } */
      if (flag)
        b[i - 1][1] = 1; /* { dg-warning "may go before" } */
      if (i < 20)
        b[i][2] = 1;
    }
#pragma hicuda kernel_end

#pragma hicuda constant copyin big[*]
#pragma hicuda kernel large tblock(1) thread(1) /* { dg-error "80000 bytes of constant" } */
  b[10][0] = big[flag];
#pragma hicuda kernel_end
}

void
unsupported (int n)
{
#pragma hicuda kernel lengths tblock(1) thread(1)
  {
    volatile int own[n]; /* { dg-sorry "variable length" } */
    own[0] = 0;
  }
#pragma hicuda kernel_end
}

static void
set (int *p)
{
  *p = 1; /* { dg-error "writes 'result', which is read after kernel" } */
}

int
columns (void)
{
  int result = 0;
#pragma hicuda global alloc b[*][1:3]
#pragma hicuda kernel columns tblock(1) thread(1)
  b[5][4] = 0; /* { dg-error "goes past the section of 'b'" } */
  set (&result);
#pragma hicuda kernel_end
  return result;
}

void
buffers (int n)
{
#pragma hicuda kernel sizes tblock(1) thread(32)
#pragma hicuda shared alloc a[0:n] /* { dg-error "not a positive constant" } */
#pragma hicuda shared alloc big[*] /* { dg-error "80000 bytes of shared" } */
#pragma hicuda loop_partition over_thread
  for (int i = 0; i < 10; i++)
    {
#pragma hicuda shared alloc b[i*i][0] /* { dg-error "not linear" } */
    }
#pragma hicuda kernel_end

#pragma hicuda kernel lifetimes tblock(1) thread(32)
  float own[4];
#pragma hicuda shared alloc own[*] copyin /* { dg-error "no global copy" } */
#pragma hicuda shared alloc own[0] /* { dg-error "already" } */
#pragma hicuda shared copyout a[*] /* { dg-error "not in shared memory" } */
#pragma hicuda shared remove a /* { dg-error "not in shared memory" } */
  if (n)
    {
#pragma hicuda shared alloc b[0][*]
    }
  b[0][1] = 0; /* { dg-error "only some of the paths" } */
#pragma hicuda kernel_end
}
