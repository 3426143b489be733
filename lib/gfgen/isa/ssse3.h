/* Vector operations for SSSE3, with PCLMULQDQ where the variant has it.
 * ../vector/README.md defines them. */
#include "sse_partial.h"

#include <immintrin.h>

#define VEC_BYTES ((size_t)16)
#define LANE_BYTES ((size_t)16)
#define VEC_REGISTERS 16

typedef __m128i vec;

GFGEN_INLINE vec v_zero(void) {
    return _mm_setzero_si128();
}

GFGEN_INLINE vec v_pin(vec x) {
    __asm__("" : "+x"(x));
    return x;
}

GFGEN_INLINE vec v_pin_in_order(vec x) {
    __asm__ volatile("" : "+x"(x));
    return x;
}

GFGEN_INLINE vec v_splat8(uint8_t x) {
    return _mm_set1_epi8((char)x);
}

GFGEN_INLINE vec v_splat32(uint32_t x) {
    return _mm_set1_epi32((int)x);
}

GFGEN_INLINE vec v_splat64(uint64_t x) {
    return _mm_set1_epi64x((long long)x);
}

GFGEN_INLINE uint64_t v_first64(vec x) {
    return (uint64_t)_mm_cvtsi128_si64(x);
}

GFGEN_INLINE vec v_load(const void *src) {
    return _mm_loadu_si128(src);
}

GFGEN_INLINE void v_store(void *dst, vec x) {
    _mm_storeu_si128(dst, x);
}

GFGEN_INLINE vec v_load_partial(const void *src, size_t bytes) {
    return gfgen_load_up_to_16(src, bytes);
}

GFGEN_INLINE void v_store_partial(void *dst, vec x, size_t bytes) {
    gfgen_store_up_to_16(dst, x, bytes);
}

GFGEN_INLINE vec v_load_table(const void *src) {
    return v_load(src);
}

GFGEN_INLINE vec v_load_lanes(const uint8_t *src, size_t stride) {
    (void)stride;
    return v_load(src);
}

GFGEN_INLINE void v_store_lanes(uint8_t *dst, size_t stride, vec x) {
    (void)stride;
    v_store(dst, x);
}

GFGEN_INLINE vec v_xor(vec a, vec b) {
    return _mm_xor_si128(a, b);
}

GFGEN_INLINE vec v_and(vec a, vec b) {
    return _mm_and_si128(a, b);
}

GFGEN_INLINE vec v_or(vec a, vec b) {
    return _mm_or_si128(a, b);
}

GFGEN_INLINE vec v_shl64(vec x, int count) {
    return _mm_slli_epi64(x, count);
}

GFGEN_INLINE vec v_shr64(vec x, int count) {
    return _mm_srli_epi64(x, count);
}

GFGEN_INLINE vec v_sub64(vec a, vec b) {
    return _mm_sub_epi64(a, b);
}

GFGEN_INLINE vec v_mul32(vec a, vec b) {
    return _mm_mul_epu32(a, b);
}

GFGEN_INLINE vec v_add8(vec a, vec b) {
    return _mm_add_epi8(a, b);
}

GFGEN_INLINE vec v_sub8(vec a, vec b) {
    return _mm_sub_epi8(a, b);
}

GFGEN_INLINE vec v_min8(vec a, vec b) {
    return _mm_min_epu8(a, b);
}

GFGEN_INLINE vec v_test_bit(vec x, vec bit) {
    return _mm_cmpeq_epi8(v_and(x, bit), bit);
}

GFGEN_INLINE vec v_high_nibbles(vec x) {
    return v_and(_mm_srli_epi16(x, 4), v_splat8(0x0f));
}

GFGEN_INLINE vec v_lookup(vec table, vec indices) {
    return _mm_shuffle_epi8(table, indices);
}

GFGEN_INLINE vec v_double_biased(vec x, vec reduction) {
    return v_xor(v_add8(x, x), v_lookup(reduction, x));
}

GFGEN_INLINE vec v_blend_bytes(vec even, vec odd) {
    return v_xor(odd, v_and(v_xor(even, odd), _mm_set1_epi16(0x00ff)));
}

GFGEN_INLINE vec v_pick8(vec x, vec index) {
    return v_lookup(x, v_and(index, v_splat8(15)));
}

GFGEN_INLINE uint64_t v_nonzero_bytes(vec x) {
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(x, v_zero())) ^ 0xffffU;
}

GFGEN_INLINE vec v_zip_low8(vec a, vec b) {
    return _mm_unpacklo_epi8(a, b);
}

GFGEN_INLINE vec v_zip_high8(vec a, vec b) {
    return _mm_unpackhi_epi8(a, b);
}

GFGEN_INLINE vec v_zip_low16(vec a, vec b) {
    return _mm_unpacklo_epi16(a, b);
}

GFGEN_INLINE vec v_zip_high16(vec a, vec b) {
    return _mm_unpackhi_epi16(a, b);
}

GFGEN_INLINE vec v_zip_low32(vec a, vec b) {
    return _mm_unpacklo_epi32(a, b);
}

GFGEN_INLINE vec v_zip_high32(vec a, vec b) {
    return _mm_unpackhi_epi32(a, b);
}

GFGEN_INLINE vec v_zip_low64(vec a, vec b) {
    return _mm_unpacklo_epi64(a, b);
}

GFGEN_INLINE vec v_zip_high64(vec a, vec b) {
    return _mm_unpackhi_epi64(a, b);
}

/* The instruction takes its choice of words as an immediate, hence a macro. */
#define CLMUL_LANES(a, b, words) _mm_clmulepi64_si128(a, b, words)

#include "../vector/one_lane.h"
#include "../vector/plain_logic.h"
#include "../vector/lanes.h"
