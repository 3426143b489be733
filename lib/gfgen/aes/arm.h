/* The engine for the AES instructions of ARMv8. */
#include "../base.h"

#include <arm_neon.h>

#define GFGEN_TARGET __attribute__((target(GFGEN_ARM_CRYPTO)))

typedef uint32_t aes_words __attribute__((vector_size(16)));

/* Assembly, because clang before 16 hides the intrinsics unless the whole file is built for them.
 * Many cores fuse these two instructions when they stand together. */
GFGEN_INLINE uint8x16_t aes_full_round(uint8x16_t x, uint8x16_t key) {
    __asm__("aese %0.16b, %1.16b\n\taesmc %0.16b, %0.16b" : "+w"(x) : "w"(key));
    return x;
}

/* Adds the key, shifts the rows and substitutes bytes. */
GFGEN_INLINE uint8x16_t aes_short_round(uint8x16_t x, uint8x16_t key) {
    __asm__("aese %0.16b, %1.16b" : "+w"(x) : "w"(key));
    return x;
}

/* With four equal columns, shifting the rows changes nothing. */
GFGEN_INLINE aes_words aes_substitute_last_word(aes_words x) {
    return (aes_words)aes_short_round((uint8x16_t)vdupq_laneq_u32((uint32x4_t)x, 3), vdupq_n_u8(0));
}

GFGEN_INLINE aes_words aes_running_sums(aes_words x) {
    x ^= (aes_words)vextq_u32(vdupq_n_u32(0), (uint32x4_t)x, 3);
    return x ^ (aes_words)vextq_u32(vdupq_n_u32(0), (uint32x4_t)x, 2);
}

#include "schedule.h"

GFGEN_INLINE uint8x16_t aes_reverse(uint8x16_t x) {
    x = vrev64q_u8(x);
    return vextq_u8(x, x, 8);
}

/* These instructions add the key at the start of a round, so each takes that of the round before.
 */
#define AES_FIRST(x, keys) (x)
#define AES_ROUND(x, keys, round) aes_full_round((uint8x16_t)(x), vld1q_u8((keys)[(round) - 1]))
#define AES_LAST(x, keys, rounds)                                                                  \
    veorq_u8(aes_short_round((uint8x16_t)(x), vld1q_u8((keys)[(rounds) - 1])),                     \
             vld1q_u8((keys)[rounds]))
#define AES_REVERSE(x) aes_reverse((uint8x16_t)(x))
#define AES_WORD_UP(x) vextq_u8(vdupq_n_u8(0), (uint8x16_t)(x), 8)

#define GFGEN_VARIANT armv8
#define AES_BLOCKS ((size_t)1)
#include "counters.h"

#define GFGEN_AES_ENGINES                                                                          \
    {"armv8", GFGEN_CPU_AES, gfgen_aes_expand, gfgen_aes_encrypt_counters_armv8},
