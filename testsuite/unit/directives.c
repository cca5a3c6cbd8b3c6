/* The directive parser and writer, from text to text.  */

#include "directives/fortran.h"
#include "directives/openacc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct example
{
  enum dir_host host;
  const char *directive;

  /* The first message; or else what GCC is given, with '#' for each directive
     and 'note' for the function and the code of each note.  */
  const char *result;
};

static const struct example examples[] = {
  { DIR_C, "parallel loop gang, vector collapse(2) tile(*, n)",
    "#data if(note,note,(2))))#parallel loop gang vector tile(*, n)" },
  { DIR_C, "kernels self(a) if(b)", "#kernels if( (b) && !(a) )" },
  { DIR_C, "parallel num_gangs(a, f(b, c))",
    "#parallel num_gangs((a) *(f(b, c)) )" },
  { DIR_C, "loop seq dtype(host) auto dtype(*) gang dtype(nvidia) vector",
    "#loop vector" },
  { DIR_C, "loop gang device_type(radeon) seq", "#loop gang" },
  { DIR_C, "update self(s->a[c ? 1 : 2:n][:])",
    "#wait async(code) note,note,(s->a),1,(c ? 1 : 2),(n),2,(0),(0)));" },
  { DIR_CXX, "enter data pcopyin(this, a::b[x::y:2])",
    "#wait async(code) note,note,this,1,0,1),note,(a::b),1,(x::y),(2)));" },
  { DIR_FORTRAN, "DATA copy(a(1:n), /block/) copyin(b%c)",
    "#data copy(a(1:n)) copy(/block/) copyin(b%c) if(.true.)" },
  { DIR_FORTRAN, "serial private(a(1:2), b)",
    "#serial private(a) private(b)" },
  { DIR_FORTRAN, "end loop", "" },

  { DIR_C, "", "expected a directive after 'acc'" },
  { DIR_C, "Parallel",
    "unknown directive 'Parallel'; did you mean 'parallel'?" },
  { DIR_C, "exit", "unknown directive 'exit'; did you mean 'exit data'?" },
  { DIR_C, "end serial", "unknown directive 'end'" },
  { DIR_C, "loop xyzzy", "unknown clause 'xyzzy' of 'loop'" },
  { DIR_C, "serial num_gangs(1)", "'num_gangs' is not a clause of 'serial'" },
  { DIR_C, "loop seq(1)", "'seq' takes no argument" },
  { DIR_C, "loop gang,", "expected a clause in 'loop'" },
  { DIR_C, "loop gang seq", "'seq' conflicts with 'gang'" },
  { DIR_C, "routine gang vector", "'vector' conflicts with 'gang'" },
  { DIR_C, "atomic read write", "'write' conflicts with 'read'" },
  { DIR_C, "parallel async async", "'async' appears twice" },
  { DIR_C, "parallel num_gangs(1,2,3,4)",
    "'num_gangs' takes at most 3 arguments" },
  { DIR_C, "kernels num_gangs(1,2)",
    "'num_gangs' takes only one argument in 'kernels'" },
  { DIR_C, "loop gang(1, num: 2)", "'gang' takes only one size" },
  { DIR_C, "routine vector(32)", "'vector' takes no size in 'routine'" },
  { DIR_C, "routine bind(a + b)",
    "expected a name or a string before 'a' in 'bind'" },
  { DIR_C, "parallel dtype(*) copy(a)",
    "'copy' must come before 'device_type'" },
  { DIR_C, "init device_type(nvida)",
    "unknown device type 'nvida'; did you mean 'nvidia'?" },
  { DIR_C, "set device_type(host, nvidia)",
    "'device_type' takes only one type in 'set'" },
  { DIR_C, "update async",
    "'update' needs a 'self', 'host' or 'device' clause" },
  { DIR_C, "data copy", "expected '(' in 'copy'" },
  { DIR_C, "data copy()", "expected a variable in 'copy'" },
  { DIR_C, "data copy(a b)", "expected ',' or ')' before 'b' in 'copy'" },
  { DIR_C, "data copy(a[0:1:2])", "expected ']' before ':' in 'copy'" },
  { DIR_C, "data copy(a[0:1].x)",
    "cannot select a member of a subarray in 'copy'" },
  { DIR_C, "data copy(a[0)]", "unmatched ')'" },
  { DIR_C, "data create(zreo: a)",
    "'zreo' is not a keyword of 'create'; did you mean 'zero'?" },
  { DIR_C, "data copyin(zero: a)", "'zero' is not a keyword of 'copyin'" },
  { DIR_C, "wait(1, queues: 2)", "'queues' must come before the queues" },
  { DIR_C, "wait(devnum: 1)", "expected a device number and ':' in 'wait'" },
  { DIR_C, "loop reduction(a)",
    "expected an operator and ':' in 'reduction'" },
  { DIR_C, "loop private(a, a)",
    "'a' appears twice in 'private', which OpenACC does not allow" },
};

static const char *message;
static int failures;

static void
keep_message (enum diag_kind kind, const struct ir_loc *loc, const char *text)
{
  (void) kind;
  (void) loc;
  if (!message)
    message = text;
}

/* Blanks are not compared.  */

static void
expect (const char *what, const char *got, const char *wanted)
{
  const char *a = got, *b = wanted;
  while (*(a += strspn (a, " ")) == *(b += strspn (b, " ")) && *a)
    a++, b++;
  if (*a == *b)
    return;
  printf ("%.70s\n  gave   %s\n  wanted %s\n", what, got, wanted);
  failures++;
}

static const char *
translate (enum dir_host host, const char *directive)
{
  struct dir_tokens in = { 0 };
  dir_lex (&in, directive, host, (struct ir_loc) { 0 });
  struct dir_context context = { .host = host, .warn_nonstandard = true };
  struct dir_output out = { 0 };
  message = NULL;
  dir_translate (&acc_language, dir_span_of (&in), &context, &out);
  if (message)
    return message;

  const char *text = "";
  for (unsigned i = 0; i < out.here.count; i++)
    {
      const struct dir_token *token = &out.here.items[i];
      bool is_note = dir_spells (token, ACC_NOTE_FUNCTION, host);
      bool is_code = dir_spells (token, "-", host);
      text = ir_format ("%s %s%s", text, token->kind == DIR_BEGIN ? "#" : "",
                        is_note   ? "note"
                        : is_code ? "code"
                                  : token->text);
      i += is_note ? 3 : is_code;
    }
  return text;
}

static const char *
repeated (const char *start, const char *part, int count)
{
  char *text = ir_alloc (strlen (start) + count * strlen (part) + 1);
  char *end = stpcpy (text, start);
  while (count-- > 0)
    end = stpcpy (end, part);
  return text;
}

static void
test_limits (void)
{
  expect ("a long directive",
          translate (DIR_C, repeated ("data", " copy(a)", DIR_MAX_TOKENS / 4)),
          "a directive may have at most 16384 tokens");
  expect ("a deep directive",
          translate (DIR_C, repeated ("wait", "(", DIR_MAX_NESTING + 1)),
          "brackets in a directive may nest at most 64 deep");
}

/* The user's expressions stay in their lines and columns.  */

static void
test_layout (void)
{
  struct dir_line lines[] = { { .text = "  !$acc data pcopy(a) &" },
                              { .text = "! comment" },
                              { .text = "  !$acc        if(flag)" } };
  dir_rewrite_fortran (&(struct dir_source) { .lines = lines, .nlines = 3 });
  const struct dir_new_line *last = &lines[0].before[lines[0].nbefore - 1];
  if (!lines[0].dropped || lines[1].dropped || !lines[2].dropped
      || last->origin != 2
      || strcmp (last->text, "!$acc&           (flag)") != 0)
    expect ("a continued directive", last->text, "its condition in column 18");
}

int
main (void)
{
  diag_set_handler (keep_message);
  for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
    expect (examples[i].directive,
            translate (examples[i].host, examples[i].directive),
            examples[i].result);
  test_limits ();
  test_layout ();
  ir_free_all ();
  return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
