/* How an OpenACC directive reaches the lowering where GCC's grammar has no
   room for it.

   GCC parses the clauses that it can take.  Each of the others becomes a note:
   a code, and the expressions that go with it.  Notes ride on directives of
   GCC's, the carriers, which the lowering takes out again.

   In C and C++ a note is a call of ACC_NOTE_FUNCTION, and the notes for the
   clauses are the arguments of one for the directive.  Before a construct, the
   carrier is 'data if (NOTE)', which takes the construct as its body.  A
   directive that stands alone becomes the statement 'NOTE;'.  A 'wait' whose
   'async' has the code of ACC_PLACEHOLDER comes first, so that GCC refuses it
   as the body of an 'if' or a loop.

   Fortran has no variadic functions.  There each note has its own carrier,
   'enter data' or 'update', with the code in 'async', integers in 'wait', a
   condition in 'if' and a variable in 'device'.  The directive's note comes
   last.  */

#ifndef ACCPLUGIN_DIRECTIVES_NOTES_H
#define ACCPLUGIN_DIRECTIVES_NOTES_H

#define ACC_NOTE_FUNCTION "__builtin_accplugin_note"

/* In C and C++ 'routine' becomes this attribute.  Its arguments are the
   ACC_GANG, ACC_WORKER, ACC_VECTOR or ACC_SEQ of its level; an
   acc_routine_flag; the name in 'bind', or ""; and the function, if the
   directive names one.  */
#define ACC_ROUTINE_ATTRIBUTE "accplugin_routine"

/* In C++ a whole variable in 'declare' is also the argument of this one.  */
#define ACC_DECLARE_ATTRIBUTE "accplugin_declare"

/* How the index of a loop starts that stands in for the user's.  */
#define ACC_STAND_IN_INDEX "__accplugin_index"

enum acc_routine_flag
{
  ACC_ROUTINE_NOHOST = 1 << 0,
  ACC_ROUTINE_BIND_SYMBOL = 1 << 1 /* 'bind' has a string.  */
};

enum acc_directive_id
{
  ACC_PARALLEL,
  ACC_SERIAL,
  ACC_KERNELS,
  ACC_PARALLEL_LOOP,
  ACC_SERIAL_LOOP,
  ACC_KERNELS_LOOP,
  ACC_LOOP,
  ACC_DATA,
  ACC_HOST_DATA,
  ACC_ATOMIC,
  ACC_ENTER_DATA,
  ACC_EXIT_DATA,
  ACC_UPDATE,
  ACC_WAIT_DIRECTIVE,
  ACC_INIT,
  ACC_SHUTDOWN,
  ACC_SET,
  ACC_CACHE,
  ACC_DECLARE,
  ACC_ROUTINE,
  ACC_END_COMPUTE,
  ACC_END_LOOP,
  ACC_END_HOST_DATA,
  ACC_END
};

enum acc_clause_id
{
  /* A note for one of these has one item.  In C its operands are the address
     of a whole variable; or an array or pointer, and for each subscript an
     acc_subscript_form, the start and the length.  */
  ACC_COPY,
  ACC_COPYIN,
  ACC_COPYOUT,
  ACC_CREATE,
  ACC_PRESENT,
  ACC_NO_CREATE,
  ACC_DELETE,
  ACC_DEVICEPTR,
  ACC_ATTACH,
  ACC_DETACH,
  ACC_DEVICE_RESIDENT,
  ACC_LINK,
  ACC_HOST,
  ACC_DEVICE,
  ACC_CACHED, /* An item of the 'cache' directive.  */
  ACC_USE_DEVICE,
  ACC_PRIVATE,
  ACC_FIRSTPRIVATE,
  ACC_REDUCTION,

  ACC_IF,
  ACC_SELF,
  ACC_ASYNC,
  ACC_WAIT,
  ACC_WAIT_DEVICE, /* The 'devnum' of 'wait'.  */
  ACC_DEFAULT,
  ACC_FINALIZE,
  ACC_IF_PRESENT,
  ACC_NUM_GANGS,
  ACC_NUM_WORKERS,
  ACC_VECTOR_LENGTH,
  ACC_GANG,
  ACC_WORKER,
  ACC_VECTOR,
  ACC_GANG_DIM,
  ACC_SEQ,
  ACC_INDEPENDENT,
  ACC_AUTO,
  ACC_COLLAPSE,
  ACC_TILE,
  ACC_FOR_DEVICE_TYPE, /* It selects the clauses after it.  */
  ACC_DEVICE_TYPE,     /* Of 'init', 'shutdown' and 'set'.  */
  ACC_DEVICE_NUM,
  ACC_DEFAULT_ASYNC,
  ACC_BIND, /* In Fortran, its note has the codes of the name's letters.  */
  ACC_NOHOST,
  ACC_ATOMIC_KIND,
  ACC_PLACEHOLDER
};

/* Whether 'declare' may have the clause ID outside functions.  */
#define ACC_IS_FOR_STATICS(id)                                                \
  ((id) == ACC_COPYIN || (id) == ACC_CREATE || (id) == ACC_DEVICEPTR          \
   || (id) == ACC_DEVICE_RESIDENT)

enum acc_subscript_form
{
  ACC_INDEX,
  ACC_RANGE,
  ACC_OPEN_RANGE /* It has no length.  */
};

/* The details of a note.  */

enum acc_modifier
{
  ACC_ZERO = 1 << 0,
  ACC_ALWAYS_IN = 1 << 1,
  ACC_ALWAYS_OUT = 1 << 2
};

enum acc_operator
{
  ACC_PLUS,
  ACC_TIMES,
  ACC_MAX,
  ACC_MIN,
  ACC_BIT_AND,
  ACC_BIT_OR,
  ACC_BIT_XOR,
  ACC_AND,
  ACC_OR,
  ACC_EQV,
  ACC_NEQV
};

enum acc_device_name
{
  ACC_NAME_DEFAULT,
  ACC_NAME_HOST,
  ACC_NAME_MULTICORE,
  ACC_NAME_NVIDIA,
  ACC_NAME_EMU,
  ACC_NAME_RADEON
};

/* Of a directive: GCC was given no directive of its own for it.  */
#define ACC_ALONE 1

/* A code has an id in its low bits, and details above them.  No queue's number
   can be taken for one, because queues are not so far below zero.  */
#define ACC_NOTE_BASE (-0x2acc0000)
#define ACC_NOTE_DIRECTIVE 0x80
#define ACC_NOTE_CODE(id, details)                                            \
  (ACC_NOTE_BASE + (id) + ((int) (details) << 8))
#define ACC_IS_NOTE_CODE(code)                                                \
  ((code) >= ACC_NOTE_BASE && (code) < ACC_NOTE_BASE + 0x10000)
#define ACC_NOTE_ID(code) (((code) - ACC_NOTE_BASE) & 0xff)
#define ACC_NOTE_DETAILS(code) (((code) - ACC_NOTE_BASE) >> 8)

#endif
