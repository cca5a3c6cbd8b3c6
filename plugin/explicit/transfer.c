/* Copies between global memory and a shared buffer.  All threads of the block
   take part, and neighbours move neighbouring words.  */

#include "explicit/buffer.h"

/* Up to this many rounds are unrolled, so that their loads overlap.  */
#define MAX_UNROLLED 8

struct transfer
{
  struct sharing *sharing;
  const struct buffer *buffer;
  bool inwards, checked;
  struct box from;
  struct box global; /* FROM, unless the copy has another target.  */
  int64_t unit;      /* The bytes that a thread moves at once.  */

  /* What the threads go through: FROM if they can, else the whole buffer.  */
  const struct layout *range;
};

static bool
lies_within (const struct layout *inner, const struct layout *outer)
{
  for (unsigned d = 0; d < inner->rank; d++)
    {
      const struct poly *start = poly_sub (inner->origin[d], outer->origin[d]);
      if (!inner->window[d] || !start || !poly_is_constant (start)
          || poly_constant_term (start) < 0
          || poly_constant_term (start) + inner->window[d] > outer->window[d])
        return false;
    }
  return true;
}

/* Is the global array's index IN_SECTION, in dimension D, inside it?  */

static ir_value
is_in_array (const struct transfer *t, unsigned d, ir_value in_section)
{
  const struct box *box = &t->global;
  in_section = ir_resize (box->first[d]->type, in_section, true);
  if (d == box->layout.rank - 1)
    in_section = ir_with (IR_UDIV, in_section, box->section.element);
  return ir_binary (IR_ULT, ir_add (box->first[d], in_section),
                    box->extent[d]);
}

/* Set STEP to the indices in T's range of word number WORD.  */

static void
split_word (const struct transfer *t, ir_value word, ir_value *step)
{
  for (unsigned d = t->range->rank; d-- > 0;)
    {
      int64_t unit = d == t->range->rank - 1 ? t->unit : 1;
      int64_t count = t->range->window[d] / unit;
      step[d] = ir_with (
          IR_MUL, ir_widen (d ? ir_with (IR_UREM, word, count) : word), unit);
      word = ir_with (IR_UDIV, word, count);
    }
}

/* STEP[D], counted from ORIGIN instead.  */

static ir_value
relative (const struct transfer *t, const ir_value *step, unsigned d,
          const struct poly *origin)
{
  return ir_add (poly_value (poly_sub (t->range->origin[d], origin)), step[d]);
}

static void
move_word (const struct transfer *t, struct ir_builder *b, ir_value word)
{
  const struct layout *shared = &t->buffer->box.layout;
  const struct layout *from = &t->from.layout, *global = &t->global.layout;
  ir_value step[ACCRT_MAX_RANK], wanted = ir_bool (true);
  ir_value near = ir_i64 (0), far = ir_i64 (0);
  split_word (t, word, step);
  for (unsigned d = 0; d < shared->rank; d++)
    {
      ir_value in_section = relative (t, step, d, from->origin[d]);
      ir_value index = ir_add (poly_value (global->origin[d]), in_section);
      near = ir_add (ir_with (IR_MUL, near, shared->window[d]),
                     relative (t, step, d, shared->origin[d]));
      far = ir_add (ir_mul (far, poly_value (global->extent[d])), index);
      if (t->range != from)
        wanted = ir_and (
            wanted, ir_and (ir_le (ir_i64 (0), in_section),
                            ir_lt (in_section,
                                   poly_value (poly_sub (t->from.end[d],
                                                         from->origin[d])))));
      if (t->checked)
        wanted = ir_and (wanted, is_in_array (t, d, in_section));
    }

  near = ir_binary (IR_OFFSET, ir_slot_address (t->buffer->slot), near);
  far = ir_let (b, ir_binary (IR_OFFSET, t->global.section.address, far));
  if (t->checked)
    wanted = ir_and (wanted, test_presence (t->sharing->kernel, b, far));
  struct ir_builder then = ir_when (b, wanted);
  enum ir_type type = IR_I8 + __builtin_ctzll (t->unit);
  ir_value value = ir_load (&then, type, t->inwards ? far : near);
  const char *text
      = ir_format ("shared %s %s", t->inwards ? "copyin" : "copyout",
                   t->global.section.name);
  struct ir_stmt *store = ir_store (&then, t->inwards ? near : far, value);
  store->text = store->prev->text = text;
}

static void
move_words (const struct transfer *t, struct ir_builder *b)
{
  int64_t words = 1;
  for (unsigned d = 0; d < t->range->rank; d++)
    words *= t->range->window[d];
  words /= t->unit;

  const struct explicit_kernel *k = t->sharing->kernel;
  ir_value threads = block_threads (k);
  ir_value rounds = ir_widen (ir_ceil_div (ir_i32 (words), threads));
  struct ir_var *first = ir_new_var (IR_I32, NULL);
  struct ir_stmt *loop = ir_for (b, first, ir_i32 (0), threads, rounds);
  if (rounds->op == IR_INT)
    loop->unroll = rounds->value < MAX_UNROLLED ? rounds->value : MAX_UNROLLED;
  ir_set_add (&t->sharing->kernel->collective, loop);

  struct ir_builder body = ir_at_end (&loop->body, b->loc);
  ir_value word
      = ir_let (&body, ir_exact (IR_ADD, ir_use (first), thread_rank (k)));
  if (threads->op != IR_INT || words % threads->value != 0)
    body = ir_when (&body, ir_with (IR_ULT, word, words));
  move_word (t, &body, word);
}

static bool
check_transfer (const struct transfer *t, const struct ir_stmt *marker)
{
  const struct section *own = &t->from.section, *other = &t->global.section;
  const struct section *allocated = &t->buffer->box.section;
  const struct poly *apart
      = distance (&t->sharing->subscripts, allocated->address, own->address);
  if (root_of (t->sharing->memory, other->address)->kind == ROOT_LOCAL)
    {
      diag (DIAG_ERROR, marker->loc, "'%s' has no global copy", other->name);
      return false;
    }

  bool fits = own->rank == allocated->rank
              && own->element == allocated->element && apart->nterms == 0;
  for (unsigned d = 0; fits && d < own->rank; d++)
    fits = poly_equal (poly_sub (t->from.end[d], t->from.layout.origin[d]),
                       poly_sub (t->global.end[d], t->global.layout.origin[d]))
           || own->first[d] == other->first[d];
  if (!fits)
    diag (DIAG_ERROR, marker->loc,
          "the sections of '%s' and '%s' have different shapes", own->name,
          other->name);
  return fits;
}

/* What idle threads would have needed may be another block's to write, so it
   is not copied out.  */

void
emit_transfer (struct sharing *sh, struct ir_stmt *marker,
               const struct buffer *buffer)
{
  struct transfer t
      = { sh, buffer, is_marker (marker, EXPLICIT_SHARED_IN),
          .checked = !(marker->args[1]->value & EXPLICIT_UNCHECKED) };
  unsigned next = 2;
  if (!read_box (sh, marker, &next, !t.inwards, &t.from))
    return;
  t.global = t.from;
  if ((next < marker->nargs && !read_box (sh, marker, &next, true, &t.global))
      || !check_transfer (&t, marker))
    return;

  struct object *object
      = object_at (sh->kernel, sh->memory, t.global.section.address);
  if (object)
    object->is_tested |= t.checked;

  int64_t align = t.global.section.align | t.global.section.element | 8;
  t.unit = align & -align;
  t.range = lies_within (&t.from.layout, &buffer->box.layout)
                ? &t.from.layout
                : &buffer->box.layout;
  struct ir_builder b = ir_before (marker);
  move_words (&t, &b);
}
