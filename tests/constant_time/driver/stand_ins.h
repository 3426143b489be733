/* Lets the AVX-512, GFNI and VAES code run on a CPU with only AVX2, and so under a checker that
 * knows none of those. It is included before anything else, with clang's -include.
 *
 * Every function's target becomes AVX2. clang defines most 512-bit intrinsics as generic vector
 * code, which it then splits; the others get constant-time stand-ins here. An intrinsic that lacks
 * one stops the build with "needs target feature". What is checked is thus the source of those back
 * ends, with every branch and address in it, but not their machine code. */
#pragma clang diagnostic ignored "-Wpsabi"

#define __target__(features) __target__("avx2,aes,pclmul")
#define target(features) target("avx2,aes,pclmul")

#include "hide_features.h"

#include <immintrin.h>
#include <stdio.h> /* its declarations use __asm__ */

#undef gfgen_cpu_features
#define gfgen_cpu_features() allowed_features
/* The library's assembly is all empty barriers, whose operands MemorySanitizer would report. */
#define __asm__(...) ((void)0)
#define volatile(...) ("" :: : "memory")

/* Without forced inlining and unrolling, this compiles several times as fast. */
#undef GFGEN_INLINE
#undef GFGEN_UNROLL
#undef GFGEN_UNROLL_BY
#define GFGEN_INLINE static __attribute__((unused))
#define GFGEN_UNROLL
#define GFGEN_UNROLL_BY(count)

#define STAND_IN static inline __attribute__((always_inline, unused, target("")))
#define SLOW_STAND_IN static __attribute__((noinline, unused, target("")))

typedef uint8_t bytes32 __attribute__((vector_size(32)));
typedef uint64_t words4 __attribute__((vector_size(32)));
typedef uint8_t bytes64 __attribute__((vector_size(64)));
typedef uint16_t shorts32 __attribute__((vector_size(64)));
typedef int32_t ints16 __attribute__((vector_size(64)));
typedef uint64_t words8 __attribute__((vector_size(64)));

/* ---- Wide registers as halves */

#define LOW256(x) __builtin_shufflevector((__m512i)(x), (__m512i)(x), 0, 1, 2, 3)
#define HIGH256(x) __builtin_shufflevector((__m512i)(x), (__m512i)(x), 4, 5, 6, 7)
#define JOIN512(low, high) __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7)
#define BY_HALVES(f, a, b) JOIN512(f(LOW256(a), LOW256(b)), f(HIGH256(a), HIGH256(b)))
#define LANE(x, i) __builtin_shufflevector(x, x, 2 * (i), 2 * (i) + 1)
#define BY_LANES(f, a, b)                                                                          \
    __builtin_shufflevector(f(LANE(a, 0), LANE(b, 0)), f(LANE(a, 1), LANE(b, 1)), 0, 1, 2, 3)

/* ---- GFNI */

SLOW_STAND_IN __m256i stand_in_product(__m256i a, __m256i b) {
    bytes32 multiple = (bytes32)a;
    bytes32 sum = {0};
    for (int bit = 0; bit < 8; bit++) {
        sum ^= multiple & -(((bytes32)b >> bit) & 1);
        multiple = (multiple + multiple) ^ (-(multiple >> 7) & 0x1b);
    }
    return (__m256i)sum;
}

SLOW_STAND_IN __m256i stand_in_affine(__m256i x, __m256i matrices) {
    const words4 second_word = {0, 0x0808080808080808, 0, 0x0808080808080808};
    const words4 parities = {0x0100000100010100, 0x0001010001000001, 0x0100000100010100,
                             0x0001010001000001};
    words4 result = {0};
    for (uint64_t row = 0; row < 8; row++) {
        const words4 picks = second_word + row * 0x0101010101010101;
        const words4 terms = (words4)(x & _mm256_shuffle_epi8(matrices, (__m256i)picks));
        const words4 nibbles = (terms ^ terms >> 4) & 0x0f0f0f0f0f0f0f0f;
        result = result << 1 | (words4)_mm256_shuffle_epi8((__m256i)parities, (__m256i)nibbles);
    }
    return (__m256i)result;
}

SLOW_STAND_IN __m256i stand_in_affine_inverse(__m256i x, __m256i matrices) {
    __m256i power = x;
    for (int i = 0; i < 6; i++) {
        power = stand_in_product(stand_in_product(power, power), x);
    }
    return stand_in_affine(stand_in_product(power, power), matrices); /* x^254 */
}

#undef _mm256_gf2p8affine_epi64_epi8
#undef _mm256_gf2p8affineinv_epi64_epi8
#undef _mm512_gf2p8affine_epi64_epi8
#undef _mm512_gf2p8affineinv_epi64_epi8
#define _mm256_gf2p8mul_epi8 stand_in_product
#define _mm256_gf2p8affine_epi64_epi8(x, matrices, zero) stand_in_affine(x, matrices)
#define _mm256_gf2p8affineinv_epi64_epi8(x, matrices, zero) stand_in_affine_inverse(x, matrices)
#define _mm512_gf2p8mul_epi8(a, b) BY_HALVES(stand_in_product, a, b)
#define _mm512_gf2p8affine_epi64_epi8(x, matrices, zero) BY_HALVES(stand_in_affine, x, matrices)
#define _mm512_gf2p8affineinv_epi64_epi8(x, matrices, zero)                                        \
    BY_HALVES(stand_in_affine_inverse, x, matrices)

/* ---- VPCLMULQDQ and VAES */

#undef _mm256_clmulepi64_epi128
#undef _mm512_clmulepi64_epi128
#define _mm256_clmulepi64_epi128(a, b, words)                                                      \
    __builtin_shufflevector(_mm_clmulepi64_si128(LANE(a, 0), LANE(b, 0), words),                   \
                            _mm_clmulepi64_si128(LANE(a, 1), LANE(b, 1), words), 0, 1, 2, 3)
#define _mm512_clmulepi64_epi128(a, b, words)                                                      \
    JOIN512(_mm256_clmulepi64_epi128(LOW256(a), LOW256(b), words),                                 \
            _mm256_clmulepi64_epi128(HIGH256(a), HIGH256(b), words))

#define _mm256_aesenc_epi128(x, key) BY_LANES(_mm_aesenc_si128, x, key)
#define _mm256_aesenclast_epi128(x, key) BY_LANES(_mm_aesenclast_si128, x, key)
#define _mm512_aesenc_epi128(x, key) BY_HALVES(_mm256_aesenc_epi128, x, key)
#define _mm512_aesenclast_epi128(x, key) BY_HALVES(_mm256_aesenclast_epi128, x, key)

/* ---- AVX-512 */

STAND_IN __m512i stand_in_logic(__m512i a, __m512i b, __m512i c, unsigned table) {
    if (table != 0x96 && table != 0x78) {
        __builtin_trap();
    }
    return table == 0x96 ? a ^ b ^ c : a ^ (b & c);
}

/* The masks of loads and stores are always a number of first bytes. */
SLOW_STAND_IN __m512i stand_in_masked_load(uint64_t mask, const void *src) {
    __m512i x = {0};
    memcpy(&x, src, (size_t)__builtin_popcountll(mask));
    return x;
}

SLOW_STAND_IN void stand_in_masked_store(void *dst, uint64_t mask, __m512i x) {
    memcpy(dst, &x, (size_t)__builtin_popcountll(mask));
}

#undef _mm512_ternarylogic_epi64
#undef _mm512_extracti32x4_epi32
#undef _mm512_inserti64x4
#define _mm512_ternarylogic_epi64 stand_in_logic
#define _mm512_maskz_loadu_epi8 stand_in_masked_load
#define _mm512_mask_storeu_epi8 stand_in_masked_store
#define _mm512_extracti32x4_epi32 LANE
#define _mm512_inserti64x4(x, high, one) JOIN512(LOW256(x), high)
#define _mm512_shuffle_epi8(a, b) BY_HALVES(_mm256_shuffle_epi8, a, b)
#define _mm512_min_epu8(a, b) BY_HALVES(_mm256_min_epu8, a, b)
#define _mm512_mulhi_epu16(a, b) BY_HALVES(_mm256_mulhi_epu16, a, b)
#define _mm512_maddubs_epi16(a, b) BY_HALVES(_mm256_maddubs_epi16, a, b)
#define _mm512_packus_epi16(a, b) BY_HALVES(_mm256_packus_epi16, a, b)
#define _mm512_mul_epu32(a, b) BY_HALVES(_mm256_mul_epu32, a, b)
#define _mm512_slli_epi64(x, count) ((__m512i)((words8)(x) << (count)))
#define _mm512_srli_epi64(x, count) ((__m512i)((words8)(x) >> (count)))
#define _mm512_srli_epi16(x, count) ((__m512i)((shorts32)(x) >> (count)))

SLOW_STAND_IN uint64_t stand_in_nonzero_bytes(__m512i x) {
    const uint64_t low = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(LOW256(x), (__m256i){0}));
    const uint64_t high =
        (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(HIGH256(x), (__m256i){0}));
    return ~(low | high << 32);
}

SLOW_STAND_IN __m512i stand_in_bytes_of_mask(uint64_t mask) {
    words8 bytes;
    for (int word = 0; word < 8; word++) {
        bytes[word] = (mask >> (8 * word) & 0xff) * 0x0101010101010101 & 0x8040201008040201;
    }
    return (__m512i)((bytes64)bytes != 0);
}

STAND_IN __m256i stand_in_permute_half(__m256i index, __m512i x) {
    const __m128i lanes[4] = {LANE(x, 0), LANE(x, 1), LANE(x, 2), LANE(x, 3)};
    const __m256i in_lane = (__m256i)((bytes32)index & 15);
    __m256i result = {0};
    for (uint8_t lane = 0; lane < 4; lane++) {
        const __m256i found =
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(lanes[lane]), in_lane);
        result |= found & (__m256i)(((bytes32)index >> 4 & 3) == lane);
    }
    return result;
}

SLOW_STAND_IN __m512i stand_in_permute(__m512i index, __m512i x) {
    return JOIN512(stand_in_permute_half(LOW256(index), x),
                   stand_in_permute_half(HIGH256(index), x));
}

/* The library permutes words only to put one in every place. */
SLOW_STAND_IN __m512i stand_in_pick32(__m512i index, __m512i x) {
    const __m256i in_high_half = LOW256((((ints16)index & 8) != 0));
    const __m256i half = LOW256(x) ^ ((LOW256(x) ^ HIGH256(x)) & in_high_half);
    const __m256i words = _mm256_permutevar8x32_epi32(half, LOW256(index));
    return JOIN512(words, words);
}

SLOW_STAND_IN __m512i stand_in_pick64(__m512i a, __m512i index, __m512i b) {
    words8 picked;
    for (int word = 0; word < 8; word++) {
        picked[word] = (uint64_t)(index[word] & 8 ? b : a)[index[word] & 7]; /* a public index */
    }
    return (__m512i)picked;
}

SLOW_STAND_IN __m512i stand_in_pick32_of_two(__m512i a, __m512i index, __m512i b) {
    ints16 picked;
    for (int word = 0; word < 16; word++) {
        const int place = ((ints16)index)[word]; /* public */
        picked[word] = ((ints16)(place & 16 ? b : a))[place & 15];
    }
    return (__m512i)picked;
}

STAND_IN __m512i stand_in_blend(uint64_t mask, __m512i a, __m512i b) {
    const __m512i from_b = stand_in_bytes_of_mask(mask);
    return (a & ~from_b) | (b & from_b);
}

#undef _mm512_shuffle_i64x2
#define LANE_PAIR(x, picks)                                                                        \
    __builtin_shufflevector(LANE(x, (picks) % 4), LANE(x, (picks) / 4 % 4), 0, 1, 2, 3)
#define _mm512_shuffle_i64x2(a, b, picks) JOIN512(LANE_PAIR(a, picks), LANE_PAIR(b, (picks) / 16))
#undef _mm512_shuffle_ps
#define SHUFFLED_HALF(half, a, b, picks) ((__m256i)_mm256_shuffle_ps(half(a), half(b), picks))
#define _mm512_shuffle_ps(a, b, picks)                                                             \
    JOIN512(SHUFFLED_HALF(LOW256, a, b, picks), SHUFFLED_HALF(HIGH256, a, b, picks))
#define _mm512_permutex2var_epi32 stand_in_pick32_of_two
#define _mm512_permutex2var_epi64 stand_in_pick64
#define _mm512_mask_blend_epi8 stand_in_blend
#define _mm512_mask_shuffle_epi8(kept, mask, x, index)                                             \
    stand_in_blend(mask, kept, _mm512_shuffle_epi8(x, index))
#define _mm512_test_epi8_mask(a, b) stand_in_nonzero_bytes((a) & (b))
#define _mm512_movm_epi8 stand_in_bytes_of_mask
#define _mm512_permutexvar_epi8 stand_in_permute
#define _mm512_permutexvar_epi32 stand_in_pick32

/* Here a comparison gives a vector, which only the masked sum takes. */
#undef _mm512_cmplt_epu64_mask
#undef _mm512_cmplt_epi64_mask
#undef _mm512_mask_shuffle_epi32
#define _mm512_cmplt_epu64_mask(a, b) ((words8)(a) < (words8)(b))
#define _mm512_cmplt_epi64_mask(a, b) ((a) < (b))
#define _mm512_mask_add_epi64(x, less, same_x, y)                                                  \
    ((__m512i)((words8)(x) + ((words8)(less) & (words8)(y))))
#define _mm512_min_epu32(a, b) BY_HALVES(_mm256_min_epu32, a, b)
#define SHUFFLED_INTO(kept, mask, x, order)                                                        \
    _mm256_blend_epi32(kept, _mm256_shuffle_epi32(x, order), (mask) % 256)
#define _mm512_mask_shuffle_epi32(kept, mask, x, order)                                            \
    JOIN512(SHUFFLED_INTO(LOW256(kept), mask, LOW256(x), order),                                   \
            SHUFFLED_INTO(HIGH256(kept), mask, HIGH256(x), order))

/* ---- MemorySanitizer reports the operand of a count of trailing zeros, as it would a branch. */

SLOW_STAND_IN int stand_in_trailing_zeros(uint64_t x) {
    const uint64_t zeros = ~x & (x - 1);
    uint64_t count = 0;
    for (int bit = 0; bit < 64; bit++) {
        count += zeros >> bit & 1;
    }
    return (int)count;
}

#define __builtin_ctzll stand_in_trailing_zeros
