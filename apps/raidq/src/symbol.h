/* The library's two generated fields. All algebra on coefficients is done in the larger one, where
 * the smaller is the elements below 0x100. */
#ifndef RAIDQ_SYMBOL_H
#define RAIDQ_SYMBOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raidq_gf16.h"
#include "raidq_gf8.h"

typedef raidq_gf16_t symbol;

/* Whether all these coefficients act on each byte alone. */
static inline bool all_bytes(const symbol *coefficients, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (coefficients[i] > UINT8_MAX) {
            return false;
        }
    }
    return true;
}

/* powers[j] = base^j for j < count. Each round doubles the part that is known. */
static inline void fill_powers(symbol *powers, symbol base, size_t count) {
    powers[0] = raidq_gf16_one();
    for (size_t known = 1; known < count; known *= 2) {
        const size_t more = known < count - known ? known : count - known;
        raidq_gf16_vec_scale(powers + known, powers, base, more);
        base = raidq_gf16_sqr(base);
    }
}

#endif /* RAIDQ_SYMBOL_H */
