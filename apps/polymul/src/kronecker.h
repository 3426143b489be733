/* Kronecker segmentation: each word becomes a coefficient in GF(2^128), where the product of two
 * words fits unreduced. `size`, a power of two, counts points; values and work take 2 * size words.
 */
#ifndef POLYMUL_KRONECKER_H
#define POLYMUL_KRONECKER_H

#include "polymul_gf128.h"

gfgen_spectrum polymul_kronecker_evaluate(uint64_t *values, size_t size, const uint64_t *b,
                                          size_t nb);

/* c takes the product's `words` words, at most b->size. */
void polymul_kronecker_multiply(uint64_t *c, size_t words, const uint64_t *a, size_t na,
                                const gfgen_spectrum *b, uint64_t *work);

#endif
