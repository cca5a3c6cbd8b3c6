/* Scenarios for the profile, the trace and other listeners.  */

#include "scenarios.h"

#define MOCK_PROFILER "testsuite/runtime/.libs/profiler.so"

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

const struct scenario tool_scenarios[] = {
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
  { linking, "ACC_PROFLIB=" MOCK_PROFILER, "linked_add at line 20" },
  { 0 }
};
