/* Products without a transform: Karatsuba's method, for any two lengths. */
#ifndef POLYMUL_DIRECT_H
#define POLYMUL_DIRECT_H

#include <stddef.h>
#include <stdint.h>

/* Karatsuba's method wins at any equal lengths, but does not repay cutting into short pieces. */
static inline int suits_schoolbook(size_t longer, size_t shorter) {
    return shorter < 16 && shorter != longer;
}

size_t polymul_direct_scratch(size_t na, size_t nb);
void polymul_direct(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b, size_t nb,
                    uint64_t *scratch);

#endif
