/* Products without a transform: Karatsuba's method, for any two lengths. */
#ifndef POLYMUL_DIRECT_H
#define POLYMUL_DIRECT_H

#include <stddef.h>
#include <stdint.h>

/* A shorter operand of fewer words than this is multiplied by the schoolbook method. */
#define KARATSUBA_MIN_WORDS ((size_t)10)

size_t polymul_direct_scratch(size_t na, size_t nb);
void polymul_direct(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b, size_t nb,
                    uint64_t *scratch);

#endif
