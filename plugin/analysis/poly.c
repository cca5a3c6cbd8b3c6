/* The arithmetic of polynomials.  */

#include "analysis/poly.h"
#include "ir/arith.h"

#include <stdlib.h>

enum
{
  MAX_TERMS = 96
};

static int
compare_monomials (const struct term *a, const struct term *b)
{
  if (a->degree != b->degree)
    return a->degree > b->degree ? -1 : 1;
  for (unsigned i = 0; i < a->degree; i++)
    if (a->atoms[i] != b->atoms[i])
      return a->atoms[i]->id < b->atoms[i]->id ? -1 : 1;
  return 0;
}

const struct poly *
poly_of_term (const struct term *term)
{
  struct poly *p = IR_NEW (struct poly);
  p->terms = IR_NEW (struct term);
  p->terms[0] = *term;
  p->nterms = term->factor != 0;
  return p;
}

const struct poly *
poly_constant (int64_t value)
{
  return poly_of_term (&(struct term) { .factor = value });
}

const struct poly *
poly_of_atom (struct atom *atom)
{
  return poly_of_term (&(struct term) { 1, 1, { atom } });
}

static void
inherit_fits (struct poly *p, const struct poly *from)
{
  for (unsigned i = 0; i < from->nfits; i++)
    {
      unsigned known = 0;
      while (known < p->nfits && p->fits[known] != from->fits[i])
        known++;
      if (known == p->nfits)
        IR_PUSH (p->fits, p->nfits, from->fits[i]);
    }
}

const struct poly *
poly_add (const struct poly *a, const struct poly *b)
{
  if (!a || !b)
    return NULL;
  struct poly *sum = IR_NEW (struct poly);
  sum->terms = IR_NEW_ARRAY (struct term, a->nterms + b->nterms);
  for (unsigned i = 0, j = 0; i < a->nterms || j < b->nterms;)
    {
      int order = i < a->nterms ? -1 : 1;
      if (i < a->nterms && j < b->nterms)
        order = compare_monomials (&a->terms[i], &b->terms[j]);
      struct term t = order <= 0 ? a->terms[i++] : b->terms[j++];
      if (order == 0
          && __builtin_add_overflow (t.factor, b->terms[j++].factor,
                                     &t.factor))
        return NULL;
      if (t.factor)
        sum->terms[sum->nterms++] = t;
    }
  inherit_fits (sum, a);
  inherit_fits (sum, b);
  return sum->nterms <= MAX_TERMS ? sum : NULL;
}

static bool
multiply_terms (const struct term *a, const struct term *b, struct term *out)
{
  if (a->degree + b->degree > MAX_DEGREE
      || __builtin_mul_overflow (a->factor, b->factor, &out->factor)
      || out->factor == INT64_MIN)
    return false;
  out->degree = 0;
  for (unsigned i = 0, j = 0; i < a->degree || j < b->degree;)
    if (j == b->degree || (i < a->degree && a->atoms[i]->id < b->atoms[j]->id))
      out->atoms[out->degree++] = a->atoms[i++];
    else
      out->atoms[out->degree++] = b->atoms[j++];
  return true;
}

const struct poly *
poly_mul (const struct poly *a, const struct poly *b)
{
  if (!a || !b)
    return NULL;
  struct poly *zero = IR_NEW (struct poly);
  inherit_fits (zero, a);
  inherit_fits (zero, b);
  const struct poly *product = zero;
  for (unsigned j = 0; j < b->nterms; j++)
    {
      /* Multiplying by one term keeps the order.  */
      struct poly row = { .terms = IR_NEW_ARRAY (struct term, a->nterms),
                          .nterms = a->nterms };
      for (unsigned i = 0; i < a->nterms; i++)
        if (!multiply_terms (&a->terms[i], &b->terms[j], &row.terms[i]))
          return NULL;
      product = poly_add (product, &row);
    }
  return product;
}

const struct poly *
poly_scale (const struct poly *p, int64_t factor)
{
  return poly_mul (p, poly_constant (factor));
}

const struct poly *
poly_sub (const struct poly *a, const struct poly *b)
{
  return poly_add (a, poly_scale (b, -1));
}

const struct poly *
poly_assuming (const struct poly *p, int64_t min, int64_t max)
{
  struct fit *fit = IR_NEW (struct fit);
  *fit = (struct fit) { p, min, max };
  struct poly assumption = { 0 };
  IR_PUSH (assumption.fits, assumption.nfits, fit);
  return poly_add (p, &assumption);
}

bool
poly_equal (const struct poly *a, const struct poly *b)
{
  if (a->nterms != b->nterms)
    return false;
  for (unsigned i = 0; i < a->nterms; i++)
    if (a->terms[i].factor != b->terms[i].factor
        || compare_monomials (&a->terms[i], &b->terms[i]))
      return false;
  return true;
}

unsigned
poly_degree (const struct poly *p)
{
  return p->nterms ? p->terms[0].degree : 0;
}

bool
poly_is_constant (const struct poly *p)
{
  return p && poly_degree (p) == 0;
}

int64_t
poly_constant_term (const struct poly *p)
{
  const struct term *last = p->nterms ? &p->terms[p->nterms - 1] : NULL;
  return last && last->degree == 0 ? last->factor : 0;
}

int64_t
poly_content (const struct poly *p)
{
  int64_t gcd = 0;
  for (unsigned i = 0; i < p->nterms; i++)
    for (int64_t other = llabs (p->terms[i].factor); other;)
      {
        int64_t rest = gcd % other;
        gcd = other;
        other = rest;
      }
  return gcd;
}

const struct poly *
poly_primitive (const struct poly *p)
{
  int64_t content = poly_content (p);
  struct poly *result = IR_NEW (struct poly);
  for (unsigned i = 0; content && i < p->nterms; i++)
    {
      struct term t = p->terms[i];
      t.factor /= p->terms[0].factor < 0 ? -content : content;
      IR_PUSH (result->terms, result->nterms, t);
    }
  return result;
}

bool
term_divide (const struct term *term, const struct term *divisor,
             struct term *quotient)
{
  if (term->factor % divisor->factor)
    return false;
  unsigned matched = 0;
  *quotient = (struct term) { .factor = term->factor / divisor->factor };
  for (unsigned i = 0; i < term->degree; i++)
    if (matched < divisor->degree && term->atoms[i] == divisor->atoms[matched])
      matched++;
    else
      quotient->atoms[quotient->degree++] = term->atoms[i];
  return matched == divisor->degree;
}

const struct poly *
poly_divide (const struct poly **p, const struct poly *divisor)
{
  const struct poly *quotient = poly_constant (0);
  struct term t;
  for (unsigned i = 0; *p && i < (*p)->nterms;)
    if (term_divide (&(*p)->terms[i], &divisor->terms[0], &t))
      {
        quotient = poly_add (quotient, poly_of_term (&t));
        *p = poly_sub (*p, poly_mul (poly_of_term (&t), divisor));
      }
    else
      i++;
  return *p ? quotient : NULL;
}

const struct poly *
poly_coefficient (const struct poly *p, struct atom *atom)
{
  struct poly *result = IR_NEW (struct poly);
  struct term divisor = { 1, 1, { atom } }, quotient;
  for (unsigned i = 0; i < p->nterms; i++)
    if (term_divide (&p->terms[i], &divisor, &quotient))
      IR_PUSH (result->terms, result->nterms, quotient);
  return result;
}

const struct poly *
poly_replace (const struct poly *p, struct atom *atom,
              const struct poly *value)
{
  if (!p)
    return NULL;
  const struct poly *coefficient = poly_coefficient (p, atom);
  if (poly_coefficient (coefficient, atom)->nterms)
    return NULL;
  if (!coefficient->nterms)
    return p;
  return poly_add (
      p, poly_mul (coefficient, poly_sub (value, poly_of_atom (atom))));
}

void
poly_add_atoms (struct ir_map *set, const struct poly *p)
{
  for (unsigned i = 0; i < p->nterms; i++)
    for (unsigned d = 0; d < p->terms[i].degree; d++)
      ir_set_add (set, p->terms[i].atoms[d]);
}

ir_value
poly_value (const struct poly *p)
{
  ir_value sum = ir_i64 (0);
  for (unsigned i = 0; i < p->nterms; i++)
    {
      ir_value product = ir_i64 (p->terms[i].factor);
      for (unsigned d = 0; d < p->terms[i].degree; d++)
        product = ir_mul (p->terms[i].atoms[d]->value, product);
      sum = ir_add (sum, product);
    }
  return sum;
}
