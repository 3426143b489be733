/* Loads and stores of up to 16 bytes that touch nothing beyond them, for x86 without masks. */
#ifndef GFGEN_SSE_PARTIAL_H
#define GFGEN_SSE_PARTIAL_H

#include "../word.h"

#include <emmintrin.h>

static inline __m128i gfgen_load_up_to_16(const uint8_t *src, size_t bytes) {
    const uint64_t low = gfgen_load_word(src, gfgen_min(bytes, 8));
    const uint64_t high = bytes > 8 ? gfgen_load_word(src + 8, bytes - 8) : 0;
    return _mm_set_epi64x((long long)high, (long long)low);
}

static inline void gfgen_store_up_to_16(uint8_t *dst, __m128i x, size_t bytes) {
    gfgen_store_word(dst, (uint64_t)_mm_cvtsi128_si64(x), gfgen_min(bytes, 8));
    if (bytes > 8) {
        gfgen_store_word(dst + 8, (uint64_t)_mm_cvtsi128_si64(_mm_srli_si128(x, 8)), bytes - 8);
    }
}

#endif
