/* Lengths that kernels and the code that sizes their scratch must agree on. */
#ifndef GFGEN_LENGTHS_H
#define GFGEN_LENGTHS_H

#include "base.h"

/* The least k with n <= 2^k. */
static inline unsigned gfgen_ceiling_log2(size_t n) {
    return n <= 1 ? 0 : 64 - (unsigned)__builtin_clzll(n - 1);
}

/* Karatsuba's method needs no scratch for operands of up to this many words. */
#define GFGEN_KARATSUBA_SLICED ((size_t)160)

/* The length of the lower half of a longer one: whole vectors, on every back end. */
static inline size_t gfgen_karatsuba_split(size_t n) {
    const size_t words = GFGEN_MAX_VEC_BYTES / 8;
    return (n + 2 * words - 1) / (2 * words) * words;
}

static inline size_t gfgen_karatsuba_scratch(size_t n) {
    size_t words = 0;
    while (n > GFGEN_KARATSUBA_SLICED) {
        n = gfgen_karatsuba_split(n);
        words += 2 * n;
    }
    return words;
}

#endif
