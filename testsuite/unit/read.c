/* Reading IR and printing it gives the same text, and bad text an error.  */

#include "ir/read.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char sample[]
    = "global #name.1 size=3 align=1 bytes=\"a\\22\\00\"\n"
      "global #.1 size=8 align=8 bytes=\"01234567\" reloc (0, #name.1, -1)\n"
      "global #host.1 size=16 align=4 table_index=2\n"
      "slot $tile.1 size=64 align=16 shared\n"
      "slot $.1 size=4 align=4\n"
      "region void @r (ptr %p.1, i64 %n.1 word=1) kernels gang_size=%n.1 {\n"
      "  declare $.1\n"
      "  f64 %s.1 = f64 0.10000000000000001\n"
      "  i32 %i.1 = for (i32 0, i32 -2, %n.1) unroll=4 independent gang "
      "vector vector_size=i64 64 tiled tile_size=8 reduction.max (%s.1) "
      "line=7 {\n"
      "    f32 %x.1, f32 %y.1 = load (offset (%p.1, sext.i64 (%i.1))) "
      "align=8 invariant text=\"p[i]\"\n"
      "    f64 %s.1 = max (%s.1, float_resize.f64 (fma (%x.1, %y.1, %y.1)))\n"
      "  }\n"
      "  reduce.sum (#host.1, %s.1)\n"
      "  call @k ($tile.1)\n"
      "}\n"
      "library f32 @sinf (f32 %.1) no_effect\n"
      "kernel void @k (ptr %p.1 noalias align=16) number=1 max_threads=32 {\n"
      "  label L1 heads_loop\n"
      "  i32 %v.1 = atomic.cas (%p.1, i32 0, thread_id.y)\n"
      "  if (lt (mul.exact (%v.1, block_id.z), i32 3)) {\n"
      "    goto L1\n"
      "  } else {\n"
      "    barrier\n"
      "    return\n"
      "  }\n"
      "}\n";

static const char *const bad[] = {
  "kernel",
  "kernel void @k (i32 %a",
  "kernel void @k () {\n store (%p, i32 1)\n}",
  "kernel void @k () {\n i32 %a = add (i32 1)\n}",
  "kernel void @k () {\n i32 %a = i32 1\n i64 %a = i64 1\n}",
  "kernel void @k () {\n goto L1\n}",
  "kernel void @k () {\n trap text=\"\\\"\n}",
  "kernel void @k () {\n barrier\n",
  "global",
};

/* TEXT with 1 for the number in each name.  */

static char *
renumbered (const char *text)
{
  char *result = ir_alloc (strlen (text) + 1), *end = result;
  bool in_name = false;
  while (*text)
    {
      char c = *end++ = *text++;
      in_name = strchr ("%$#L", c) || (in_name && c != ' ');
      if (in_name && strchr (".L", c) && isdigit (*text))
        {
          text += strspn (text, "0123456789");
          *end++ = '1';
        }
    }
  return result;
}

int
main (void)
{
  struct ir_module *module = ir_read_module ("sample", sample);
  if (!module || !ir_verify (module, "reading") || module->table_size != 3)
    return EXIT_FAILURE;

  char *text;
  size_t size;
  FILE *out = open_memstream (&text, &size);
  ir_print_module (out, module);
  fclose (out);
  const char *printed = renumbered (text);
  free (text);

  /* The printer lists slots in the order of their use.  */
  const char *functions = strstr (sample, "region");
  if (strncmp (printed, sample, strstr (sample, "slot") - sample) != 0
      || !strstr (printed, "slot $tile.1 size=64 align=16 shared\n")
      || !strstr (printed, functions))
    {
      printf ("error: the sample came back as\n%s", printed);
      return EXIT_FAILURE;
    }

  for (unsigned i = 0; i < sizeof bad / sizeof *bad; i++)
    if (ir_read_module ("bad", bad[i]) || diag_failures () != i + 1)
      return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
