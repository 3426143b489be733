/* How a product of two given lengths is computed. */
#ifndef POLYMUL_PLAN_H
#define POLYMUL_PLAN_H

#include "transform.h"

typedef struct {
    polymul_method method; /* never POLYMUL_AUTO */
    transform_shape shape; /* of a method that transforms */
    size_t scratch;        /* in words */
} product_plan;

static inline int uses_transform(polymul_method method) {
    return method != POLYMUL_SCHOOLBOOK && method != POLYMUL_KARATSUBA;
}

/* POLYMUL_OK if the method exists and takes these lengths. */
static inline int check_lengths(size_t na, size_t nb, polymul_method method) {
    if ((unsigned)method > POLYMUL_SHELLS) {
        return POLYMUL_ERROR_METHOD;
    }
    const size_t limit = method == POLYMUL_SHELLS ? POLYMUL_SHELLS_MAX_WORDS : POLYMUL_MAX_WORDS;
    return na <= limit && nb <= limit - na ? POLYMUL_OK : POLYMUL_ERROR_TOO_LONG;
}

/* The functions below need lengths that pass that check. */

product_plan polymul_plan(size_t na, size_t nb, polymul_method method);
void polymul_run(const product_plan *plan, uint64_t *c, const uint64_t *a, size_t na,
                 const uint64_t *b, size_t nb, uint64_t *scratch);

/* The shape in which to keep an operand of nb words, for many partners of na. */
transform_shape polymul_plan_prepared(size_t na, size_t nb, polymul_method method);

/* Whether an operand kept in this shape multiplies na > 0 words sooner than a fresh plan would. */
int polymul_transform_pays(transform_shape shape, size_t na, size_t nb);

#endif
