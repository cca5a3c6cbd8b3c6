/* Scenarios of errors, bad images, forks and exits.  */

#include <elf.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scenarios.h"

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
copy_at_exit (void)
{
  CHECK (!atexit (scalars));
  scalars ();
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

const struct scenario trouble_scenarios[] = {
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
  { copy_at_exit, NULL, "libaccrt: test.c:30: .*driver has shut down\n" },
  { delete_at_exit, NULL, "" },
  { delete_at_exit, "ACCRT_POOL=0", "" },
  { broken_driver, "MOCK_FAIL=1",
    "(mock: [^\n]*\nlibaccrt: warning: not using the nvidia .*)?" },
  { truncated, NULL, "libaccrt: test.c: the device code is cut short\n" },
  { later_format, NULL, "libaccrt: .* in format 77, .*" },
  { 0 }
};
