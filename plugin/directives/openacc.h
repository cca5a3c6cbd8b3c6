/* The OpenACC language.  */

#ifndef ACCPLUGIN_DIRECTIVES_OPENACC_H
#define ACCPLUGIN_DIRECTIVES_OPENACC_H

#include "directives/grammar.h"
#include "directives/notes.h"

/* The value of _OPENACC: version 3.4.  */
#define ACC_VERSION "202506"

extern const struct dir_language acc_language;

/* The tags of arguments.  */
enum
{
  ACC_TAG_SIZE, /* 'num' or 'length'.  */
  ACC_TAG_DIM,
  ACC_TAG_STATIC
};

enum
{
  ACC_TAG_DEVNUM,
  ACC_TAG_QUEUES
};

/* The acc_modifiers of the data clause C.  */
unsigned acc_modifiers (const struct dir_clause *c);

/* The WORDS of a 'reduction' are its acc_operator, and those of a
   'device_type' a bit for each acc_device_name, or this for '*'.  */
#define ACC_ANY_DEVICE (1u << 31)

/* Leave in D the clauses that hold for our devices.  Return true if they obey
   the standard's restrictions; else report why not.  */
bool acc_check (struct dir_directive *d, const struct dir_context *context);

/* Writing (openacc-write.c, -items.c, -loop.c, -notes.c and -routine.c).  */

struct acc_writer
{
  const struct dir_directive *directive;
  struct dir_context *context;
  struct dir_tokens clauses; /* For GCC's own directive.  */
  struct dir_tokens notes;
  bool keeps_item; /* CLAUSES name a variable.  */
  bool stands_in;  /* See acc_needs_stand_in.  */
};

static inline bool
in_fortran (const struct acc_writer *w)
{
  return w->context->host == DIR_FORTRAN;
}

static inline int
directive_id (const struct acc_writer *w)
{
  return w->directive->head.rule->id;
}

void acc_write (struct dir_directive *d, bool parsed,
                struct dir_context *context, struct dir_output *out);
void acc_write_routine (struct acc_writer *w, struct dir_output *out);

/* Give W the items of C: as clauses where GCC takes them, else as notes.  */
void acc_write_items (struct acc_writer *w, const struct dir_clause *c);

/* Write an ACC_DECLARE_ATTRIBUTE for each variable of W that may need one.  */
void acc_mark_statics (const struct acc_writer *w, struct dir_tokens *out);

/* Whether W's directive is best left out, since GCC would refuse its loop.  */
bool acc_is_needless_loop (const struct acc_writer *w);

/* Whether W's directive must be given a loop of its own, which the lowering
   replaces by the user's; and that loop, to go after the directive.  */
bool acc_needs_stand_in (const struct acc_writer *w);
void acc_put_stand_in (const struct acc_writer *w, struct dir_tokens *out);

/* Add a note whose operands are the COUNT expressions in VALUES.  */
void acc_note (struct acc_writer *w, const struct ir_loc *loc, int code,
               const struct dir_span *values, unsigned count);

void acc_note_item (struct acc_writer *w, int code,
                    const struct dir_item *item);

/* Write W's notes to OUT.  Unless they stand ALONE, GCC's directive is next.
 */
void acc_write_notes (const struct acc_writer *w, bool alone,
                      struct dir_tokens *out);

/* The same as a C++ declaration, which is valid in and outside functions.  */
void acc_write_notes_as_declaration (const struct acc_writer *w,
                                     struct dir_tokens *out);

/* Write a declaration whose only purpose is to have ATTRIBUTE.  */
void acc_put_attribute_alone (const struct acc_writer *w,
                              struct dir_span attribute,
                              struct dir_tokens *out);

#endif
