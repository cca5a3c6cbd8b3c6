/* The runtime on the nvidia device.  Each scenario runs in a process of its
   own.  The driver is the mock, unless REAL_DRIVER is set.  */

#include <dlfcn.h>
#include <elf.h>
#include <pthread.h>
#include <regex.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../run/check.h"
#include "regions.h"

#define MOCK_PROFILER "testsuite/runtime/.libs/profiler.so"

enum
{
  SYNC = acc_async_sync,
  N = 1000,
  THREADS = 8
};

static const uint32_t one = 1;

static uint32_t *
iota (size_t n)
{
  uint32_t *a = malloc (n * sizeof *a);
  for (size_t i = 0; i < n; i++)
    a[i] = (uint32_t) i;
  return a;
}

/* A must be iota's result plus STEP.  */

static void
check_and_free (uint32_t *a, size_t n, uint32_t step)
{
  for (size_t i = 0; i < n; i++)
    if (a[i] != (uint32_t) i + step)
      CHECK_EQ (a[i], (uint32_t) i + step);
  free (a);
}

static void
round_trip (size_t n, int async)
{
  uint32_t *a = iota (n);
  add (ACCRT_COPY, a, n, &one, async);
  add (ACCRT_COPY, a, n, &one, async);
  acc_wait (async);
  CHECK (!acc_is_present (a, 1));
  check_and_free (a, n, 2);
}

/* Each size takes another path: one staging block, several, and threads.  */

static void
transfers (void)
{
  for (size_t n = 1; n < 10000000; n = 11 * n + 3)
    {
      round_trip (n, SYNC);
      round_trip (n, 1);
    }
  round_trip (5000001, 1);
}

static void
scalars (void)
{
  uint32_t *a = iota (N);
  uint32_t total = 5;
  sum (a, N, &total, SYNC);
  CHECK (total == 5 + N * (N - 1) / 2);

  /* The second region takes the result of the first by value.  */
  total = 0;
  sum (a, 4, &total, 1);
  add (ACCRT_COPY, a, N, &total, 1);
  acc_wait (1);

  /* Now the device's copy counts, and the host's does not.  */
  acc_copyin_async (&total, sizeof total, SYNC);
  sum (a, 1, &total, SYNC);
  add (ACCRT_COPY, a, N, &total, SYNC);
  CHECK_EQ (total, 6);
  acc_delete (&total, sizeof total);
  check_and_free (a, N, 6 + 12);
}

static void
queues (int first)
{
  uint32_t *a = iota (N);
  acc_copyin_async (a, N * sizeof *a, first);
  add (ACCRT_PRESENT, a, N, &one, first);
  acc_wait_async (first, first + 1);
  add (ACCRT_POINTER, a, N, &one, first + 1);
  acc_copyout_async (a, N * sizeof *a, first + 1);
  CHECK_EQ (acc_wait_any (2, (int[]) { SYNC, first + 1 }), 1);
  check_and_free (a, N, 2);
}

static void
device_memory (void)
{
  uint32_t *a = iota (N);
  size_t before
      = acc_get_property (0, acc_device_nvidia, acc_property_free_memory);
  uint32_t *d = acc_malloc (2 * sizeof *a * N);
  CHECK (acc_get_property (0, acc_device_nvidia, acc_property_free_memory)
         < before);
  acc_memcpy_to_device (d, a, N * sizeof *a);
  acc_memcpy_device (d + N, d, N * sizeof *a);
  add (ACCRT_DEVICEPTR, d + N, N, &one, SYNC);
  acc_map_data (a, d + N, N * sizeof *a);
  CHECK (acc_hostptr (d + N + 1) == a + 1);
  acc_update_self (a, N * sizeof *a);
  acc_unmap_data (a);
  acc_free (d);
  check_and_free (a, N, 1);
}

static void
linking (void)
{
  uint32_t *a = iota (N);
  accrt_register (&callee_unit);
  add_by_call (a, N);
  accrt_unregister (&callee_unit);
  check_and_free (a, N, 1);
}

static void
streams (void)
{
  void *stream = acc_get_cuda_stream (7);
  CHECK (stream && !acc_get_cuda_stream (SYNC));
  CHECK (acc_set_cuda_stream (8, stream));
  CHECK (acc_get_cuda_stream (8) == stream);
  round_trip (N, 8);
}

/* Do DIRECTIVE with a clause of KIND on COUNT elements, STEP apart from A.  */

static void
on_strided (__typeof__ (accrt_update) *directive, enum accrt_clause_kind kind,
            uint32_t *a, size_t count, ptrdiff_t step)
{
  const struct accrt_clause clauses[]
      = { { "a", kind, 0, ACCRT_NO_ARG },
          { "a", ACCRT_REPEAT, 0, ACCRT_NO_ARG } };
  struct accrt_operand ops[]
      = { { .host = a, .size = sizeof *a },
          { .size = count, .base = (void *) (step * sizeof *a) } };
  directive (&(struct accrt_directive) { "test.c", "test", 40, 40,
                                         ACCRT_UPDATE, 2, clauses },
             ops, SYNC);
}

/* Only every third element makes the round trip.  */

static void
strided (size_t count)
{
  uint32_t *a = iota (3 * count);
  acc_create (a, 3 * count * sizeof *a);
  on_strided (accrt_update, ACCRT_UPDATE_DEVICE, a + 1, count, 3);
  add (ACCRT_PRESENT, a, 3 * count, &one, SYNC);
  on_strided (accrt_update, ACCRT_UPDATE_SELF, a + 7, count - 2, 3);
  on_strided (accrt_update, ACCRT_UPDATE_SELF, a + 4, 2, -3);
  acc_delete (a, 3 * count * sizeof *a);

  on_strided (accrt_enter_data, ACCRT_COPYIN, a + 1, 4, 3);
  add (ACCRT_PRESENT, a + 1, 10, &one, SYNC);
  on_strided (accrt_exit_data, ACCRT_COPYOUT, a + 1, 4, 3);
  CHECK (!acc_is_present (a + 1, 1));
  for (size_t i = 0; i < count; i++)
    a[3 * i + 1] -= i < 4 ? 2 : 1;
  check_and_free (a, 3 * count, 0);
}

static void
large_face (void)
{
  strided (150000);
}

/* Memory that the program has pinned is copied in place, with no wait.  A
   small copy of it still goes through staging, and must wait for the large
   ones.  */

static void
pinned (void)
{
  size_t n = 1000000;
  uint32_t *a;
  acc_init (acc_device_nvidia);
  int (*alloc_pinned) (uint32_t **, size_t, unsigned)
      = dlsym (dlopen ("libcuda.so.1", RTLD_NOW), "cuMemHostAlloc");
  CHECK (!alloc_pinned (&a, n * sizeof *a, 0));
  memset (a, 0, n * sizeof *a);
  add (ACCRT_COPY, a, n, &one, 1);
  add (ACCRT_COPY, a, n, &one, 1);
  CHECK (getenv ("REAL_DRIVER") || a[n - 1] == 0);
  add (ACCRT_COPY, a, N, &one, 1);
  add (ACCRT_COPY, a, n, &one, 1);
  acc_wait (1);
  CHECK (a[0] == 4 && a[n - 1] == 3);
}

/* Makes every kind of call to the driver.  */

static void
tour (void)
{
  accrt_register (&main_unit);
  scalars ();
  CHECK (acc_get_property_string (0, acc_device_current, acc_property_name));
  queues (1);
  device_memory ();
  linking ();
  streams ();
  strided (5);
  round_trip (1100000, SYNC);
  acc_shutdown (acc_device_nvidia);
  CHECK (!acc_get_current_cuda_context ());
  round_trip (N, SYNC);
  CHECK (acc_get_current_cuda_context ());
}

static void
two_gpus (void)
{
  int last = acc_get_num_devices (acc_device_nvidia) - 1;
  uint32_t *a = iota (N);
  uint32_t *b = calloc (N, sizeof *b);
  acc_copyin (a, N * sizeof *a);
  acc_set_device_num (last, acc_device_nvidia);
  CHECK_EQ (acc_is_present (a, 1), last == 0);
  acc_create (b, N * sizeof *b);
  acc_memcpy_d2d (b, a, N * sizeof *a, last, 0);
  add (ACCRT_PRESENT, b, N, &one, SYNC);
  acc_copyout (b, N * sizeof *b);
  check_and_free (b, N, 1);
  free (a);
}

static void *
work (void *argument)
{
  static uint32_t shared[N] = { 3, 4 };
  int number = (int) (size_t) argument;
  acc_set_device_num (number % acc_get_num_devices (acc_device_nvidia),
                      acc_device_nvidia);
  for (size_t i = 1; i < 100; i++)
    {
      uint32_t total = 0;
      sum (shared, N, &total, SYNC);
      CHECK_EQ (total, 7);
      round_trip (i % 50 ? 37 * i : 1100000, i % 2 ? SYNC : 2 * number);
      queues (2 * number);
    }
  return NULL;
}

static void
threads (void)
{
  pthread_t thread[THREADS];
  for (size_t i = 0; i < THREADS; i++)
    CHECK (!pthread_create (&thread[i], NULL, work, (void *) i));
  for (size_t i = 0; i < THREADS; i++)
    pthread_join (thread[i], NULL);
}

/* Memory that the pool or a queue holds must not count as in use.  */

static void
tight_memory (void)
{
  for (size_t n = 900000; n < 2000000; n += 250000)
    round_trip (n, 1);
  CHECK (!acc_malloc ((size_t) 1 << 50));
}

static void
out_of_memory (void)
{
  add (ACCRT_COPY, iota (1), (size_t) 1 << 40, &one, SYNC);
}

static void
absent (void)
{
  uint32_t *a = iota (N);
  acc_copyin (a, 8);
  add (ACCRT_PRESENT, a + 4, 10, &one, SYNC);
}

static void
partly_present (void)
{
  uint32_t *a = iota (N);
  acc_copyin (a + 2, 8);
  add (ACCRT_COPY, a, N, &one, SYNC);
}

/* The program ends without waiting.  */

static void
fault (void)
{
  add (ACCRT_POINTER, (uint32_t *) 256, N, &one, 1);
}

static void
undefined_function (void)
{
  add_by_call (iota (N), N);
}

static void
bad_code (void)
{
  main_unit.ptx = (struct accrt_image) { "nonsense", sizeof "nonsense" };
  round_trip (N, SYNC);
}

static void
truncated (void)
{
  main_unit.ptx.size /= 2;
  round_trip (N, SYNC);
}

static void
truncated_cubin (void)
{
  static const Elf64_Ehdr header = { .e_shoff = 900 };
  main_unit.cubin = (struct accrt_image) { &header, sizeof header };
  round_trip (N, SYNC);
}

static void
truncated_emu (void)
{
  static const struct
  {
    Elf64_Ehdr header;
    Elf64_Phdr segment;
  } image = { { .e_phoff = sizeof (Elf64_Ehdr), .e_phnum = 1 },
              { .p_filesz = 900 } };
  main_unit.emu = (struct accrt_image) { &image, sizeof image };
  round_trip (N, SYNC);
}

/* Return how a process ends that does ACTION, if any, and exits.  */

static int
in_child (void (*action) (void))
{
  int status;
  if (!fork ())
    {
      if (action)
        action ();
      exit (0);
    }
  CHECK (wait (&status) > 0 && WIFEXITED (status));
  return WEXITSTATUS (status);
}

/* A child may exit, and the parent go on; but the child has no GPU.  */

static void
fork_after_use (void)
{
  round_trip (1100000, SYNC);
  CHECK_EQ (in_child (NULL), 0);
  round_trip (1100000, SYNC);
  exit (in_child (scalars));
}

static void
fork_before_use (void)
{
  accrt_register (&main_unit);
  exit (in_child (scalars));
}

static uint32_t lasting[1 << 20];

static void
delete_lasting (void)
{
  acc_delete (lasting, sizeof lasting);
}

/* As a destructor does that runs after the driver's own.  */

static void
delete_at_exit (void)
{
  CHECK (!atexit (delete_lasting));
  acc_copyin (lasting, sizeof lasting);
  add (ACCRT_PRESENT, lasting, N, &one, 1);
}

static void
broken_driver (void)
{
  unsetenv ("ACC_DEVICE_TYPE");
  CHECK (getenv ("REAL_DRIVER") || acc_get_device_type () == acc_device_host);
}

static void
later_format (void)
{
  main_unit.version = 77;
  round_trip (N, SYNC);
}

static void
by_rank (void)
{
  setenv ("OMPI_COMM_WORLD_LOCAL_RANK", "3", 1);
  CHECK_EQ (acc_get_device_num (acc_device_nvidia),
            3 % acc_get_num_devices (acc_device_nvidia));
}

static void
copy_in_loop (void)
{
  uint32_t *a = iota (N);
  for (int i = 0; i < 10; i++)
    add (ACCRT_COPY, a, N, &one, SYNC);
  check_and_free (a, N, 10);
}

/* More launches than there are timers.  */

static void
keep_on_device (void)
{
  uint32_t *a = iota (N);
  acc_copyin (a, N * sizeof *a);
  for (int i = 0; i < 2000; i++)
    add (ACCRT_COPY, a, N, &one, 1);
  acc_copyout (a, N * sizeof *a);
  acc_shutdown (acc_device_nvidia);
  check_and_free (a, N, 2000);
}

/* OUTPUT must match all that the scenario prints.  It fails if that starts
   with the library's name.  */
static const struct scenario
{
  void (*run) (void);
  const char *setting;
  const char *output;
} scenarios[] = {
  { transfers, NULL, "" },
  { transfers, "ACCRT_COPY_THREADS=5", "" },
  { tour, NULL, "" },
  { tour, "ACCRT_LOAD=lazy", "" },
  { tour, "ACCRT_POOL=0", "" },
  { large_face, NULL, "" },
  { pinned, NULL, "" },
  { two_gpus, NULL, "" },
  { threads, NULL, "" },
  { tight_memory, "MOCK_MEMORY=9000000", "" },
  { by_rank, "ACCRT_DEVICE_BY_RANK=1", "" },
  { linking, "ACCRT_NOTIFY=1",
    "upload test.c:20 device=nvidia variable=a bytes=4000\n"
    "launch test.c:20 device=nvidia grid=4,1,1 block=256,1,1\n"
    "download test.c:20 device=nvidia variable=a bytes=4000\n" },
  { copy_in_loop, "ACCRT_PROFILE=1",
    "Profile\n.* 10 .* 0.040 +0.040 .* 4x1x256 +test.c:10 parallel\n"
    ".*'a' was copied 20 times.*#pragma acc data copy.a.\n" },
  { keep_on_device, "ACCRT_PROFILE=1",
    "Profile\n[^\n]*\n +2000 [^\n]*parallel\n([^\n]* acc_copy(in|out)\n){2}" },
  { linking, "ACCRT_TRACE=/dev/stderr",
    "[[]\n([{][^\n]*[}],\n){6}[{][^\n]*\"download a\"[^\n]*[}]\n]\n" },
  { linking, "NVTX_INJECTION64_PATH=" MOCK_PROFILER, "<test.c:20 parallel>" },
  { scalars, "ACC_DEVICE_NUM=31",
    "libaccrt: test.c:30: there is no nvidia device 31.*" },
  { scalars, "ACC_DEVICE_NUM=x", "libaccrt: ACC_DEVICE_NUM is 'x'.*" },
  { scalars, "ACC_DEVICE_TYPE=gpu", "libaccrt: .*ACC_DEVICE_TYPE is 'gpu'.*" },
  { out_of_memory, NULL,
    "libaccrt: test.c:10: .*'a' .4398046511104 bytes.*out of memory.*" },
  { absent, NULL,
    "libaccrt: test.c:10: 'a' .40 bytes. is not present.*: 8 bytes\n" },
  { partly_present, NULL, "libaccrt: test.c:10: 'a' .*only partly present.*" },
  { fault, NULL, "libaccrt: test.c:10: kernel failed: an illegal .*'a'.*" },
  { undefined_function, NULL,
    "libaccrt: test.c:20: 'successor', called by add_by_call .*" },
  { bad_code, NULL, "libaccrt: test.c:10: cannot load .*" },
  { truncated_cubin, NULL,
    "libaccrt: test.c: the device code is cut short\n" },
  { truncated_emu, NULL, "libaccrt: test.c: the device code is cut short\n" },
  { fork_after_use, NULL, "libaccrt: [^\n]*ACCRT_LOAD=lazy[^\n]*\n" },
  { fork_before_use, NULL, "libaccrt: [^\n]*ACCRT_LOAD=lazy[^\n]*\n" },
  { fork_before_use, "ACCRT_LOAD=lazy", "" },
  { delete_at_exit, NULL, "" },
  { delete_at_exit, "ACCRT_POOL=0", "" },
  { scalars, "ACC_DEVICE_TYPE= NVIDIA ", "" },
  { scalars, "ACC_DEVICE_NUM= 0 ", "" },
  { broken_driver, "MOCK_FAIL=1",
    "(mock: [^\n]*\nlibaccrt: warning: not using the nvidia .*)?" },
  { linking, "ACC_PROFLIB=" MOCK_PROFILER, "linked_add at line 20" },
  { truncated, NULL, "libaccrt: test.c: the device code is cut short\n" },
  { later_format, NULL, "libaccrt: .* in format 77, .*" },
};

static char output[16384];
static bool finished;

/* A program that an error stops does not tidy up.  */

int
__lsan_is_turned_off (void)
{
  return !finished;
}

/* Run S, keep what it prints, and return its status as 'wait' gives it.  */

static int
run (const struct scenario *s)
{
  FILE *log = tmpfile ();
  pid_t child = fork ();
  if (!child)
    {
      dup2 (fileno (log), STDERR_FILENO);
      alarm (200);
      if (s->setting)
        putenv ((char *) s->setting);
      s->run ();
      finished = true;
      exit (0);
    }

  int status;
  waitpid (child, &status, 0);
  CHECK (!fseek (log, 0, SEEK_SET));
  output[fread (output, 1, sizeof output - 1, log)] = '\0';
  fclose (log);
  return status;
}

static bool
output_is (const char *pattern)
{
  regex_t regex;
  regmatch_t match;
  CHECK (!regcomp (&regex, pattern, REG_EXTENDED));
  bool same = !regexec (&regex, output, 1, &match, 0) && !match.rm_so
              && !output[match.rm_eo];
  regfree (&regex);
  return same;
}

static bool
ended_with (int status, int code)
{
  return WIFEXITED (status) && WEXITSTATUS (status) == code;
}

/* The runtime can do without preparing a library, and without knowing what
   kind of memory an address is in.  Any other failure must stop the program.
 */

static int
fail_each_call (void (*scenario) (void))
{
  char setting[32];
  int failures = 0;
  setenv ("ACCRT_COPY_THREADS", "2", 1);
  for (int n = 1;; n++)
    {
      snprintf (setting, sizeof setting, "MOCK_FAIL=%d", n);
      int status = run (&(struct scenario) { scenario, setting, NULL });
      if (!*output && !status)
        return failures + (n < 20);
      if (!(ended_with (status, 1)
            && output_is ("mock: [^\n]*\nlibaccrt: [^\n]*mock error[^\n]*\n"))
          && !(!status
               && output_is (
                   "mock: failing cu(Library|DeviceGet|Pointer)[^\n]*\n")))
        {
          fprintf (stderr, "%s: status %d\n%s", setting, status, output);
          failures++;
        }
    }
}

int
main (void)
{
  bool gpu = getenv ("REAL_DRIVER");
  CHECK (gpu || dlopen (MOCK_DRIVER, RTLD_NOW));
  setenv ("ACC_DEVICE_TYPE", "nvidia", 1);

  int failures = 0;
  for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
    {
      const struct scenario *s = &scenarios[i];
      int status = run (s);
      if (!ended_with (status, strstr (s->output, "libaccrt") == s->output)
          || !output_is (s->output))
        {
          fprintf (stderr, "scenario %zu: status %d\n%s", i, status, output);
          failures++;
        }
    }
  if (gpu)
    return failures != 0;

  failures += fail_each_call (tour);
  setenv ("ACCRT_TRACE", "/dev/null", 1);
  return failures + fail_each_call (linking) != 0;
}
