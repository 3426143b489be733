/* What the vector instructions compute, in plain C. Each function gives element i of the result
 * for vectors of n bytes, from the sources a and b and the old destination c. */
#ifndef EMULATOR_DEFINITIONS_H
#define EMULATOR_DEFINITIONS_H

#include <stdint.h>

typedef union {
    _Alignas(64) uint8_t u8[64];
    uint16_t u16[32];
    uint32_t u32[16];
    uint64_t u64[8];
} vector;

struct operands {
    vector a, b, c;
    uint64_t mask;
    int n, element_bytes, immediate;
};

static inline uint64_t element(const struct operands *x, const vector *v, int i) {
    switch (x->element_bytes) {
    case 1:
        return v->u8[i];
    case 2:
        return v->u16[i];
    case 4:
        return v->u32[i];
    default:
        return v->u64[i];
    }
}

static inline uint64_t a_at(const struct operands *x, int i) {
    return element(x, &x->a, i);
}
static inline uint64_t b_at(const struct operands *x, int i) {
    return element(x, &x->b, i);
}
static inline uint64_t c_at(const struct operands *x, int i) {
    return element(x, &x->c, i);
}
static inline int elements(const struct operands *x) {
    return x->n / x->element_bytes;
}
static inline int per_lane(const struct operands *x) {
    return 16 / x->element_bytes;
}
static inline int bits(const struct operands *x) {
    return 8 * x->element_bytes;
}

/* GFNI and AES */

static inline uint8_t aes_product(uint8_t a, uint8_t b) {
    uint8_t product = 0;
    for (; b; b >>= 1) {
        product ^= b & 1 ? a : 0;
        a = (uint8_t)(a << 1 ^ (a & 0x80 ? 0x1b : 0));
    }
    return product;
}

static inline uint8_t aes_inverse(uint8_t a) {
    static uint8_t inverses[256];
    while (a && aes_product(a, inverses[a]) != 1) {
        inverses[a]++;
    }
    return inverses[a];
}

/* Bit i of the result is the parity of the input under byte 7 - i of the matrix. */
static inline uint8_t times_matrix(uint64_t matrix, uint8_t input) {
    int result = 0;
    for (int i = 0; i < 8; i++) {
        result |= __builtin_parityll(matrix >> 8 * (7 - i) & input) << i;
    }
    return (uint8_t)result;
}

static inline uint64_t field_product(const struct operands *x, int i) {
    return aes_product(x->a.u8[i], x->b.u8[i]);
}

static inline uint64_t affine(const struct operands *x, int i) {
    return times_matrix(x->b.u64[i / 8], x->a.u8[i]) ^ x->immediate;
}

static inline uint64_t affine_inverse(const struct operands *x, int i) {
    return times_matrix(x->b.u64[i / 8], aes_inverse(x->a.u8[i])) ^ x->immediate;
}

/* SubBytes and ShiftRows, for a row of the column that holds byte i. */
static inline uint8_t aes_shifted(const struct operands *x, int i, int row) {
    const uint8_t input = x->a.u8[i / 16 * 16 + (i / 4 + row) % 4 * 4 + row % 4];
    return times_matrix(0xf1e3c78f1f3e7cf8, aes_inverse(input)) ^ 0x63;
}

static inline uint64_t aes_last_round(const struct operands *x, int i) {
    return aes_shifted(x, i, i % 4) ^ x->b.u8[i];
}

static inline uint64_t aes_round(const struct operands *x, int i) {
    static const uint8_t mix[] = {2, 3, 1, 1};
    uint8_t sum = x->b.u8[i];
    for (int j = 0; j < 4; j++) {
        sum ^= aes_product(aes_shifted(x, i, i % 4 + j), mix[j]);
    }
    return sum;
}

static inline uint64_t carryless_product(const struct operands *x, int i) {
    const uint64_t a = x->a.u64[i / 2 * 2 + (x->immediate & 1)];
    const uint64_t b = x->b.u64[i / 2 * 2 + (x->immediate >> 4 & 1)];
    unsigned __int128 product = 0;
    for (int j = 0; j < 64; j++) {
        product ^= b >> j & 1 ? (unsigned __int128)a << j : 0;
    }
    return (uint64_t)(product >> i % 2 * 64);
}

/* Logic and arithmetic */

static inline uint64_t ternary_logic(const struct operands *x, int i) {
    uint64_t result = 0;
    for (int row = 0; row < 8; row++) {
        const uint64_t matches = (row & 4 ? c_at(x, i) : ~c_at(x, i)) &
                                 (row & 2 ? a_at(x, i) : ~a_at(x, i)) &
                                 (row & 1 ? b_at(x, i) : ~b_at(x, i));
        result |= x->immediate >> row & 1 ? matches : 0;
    }
    return result;
}

static inline uint64_t bit_xor(const struct operands *x, int i) {
    return a_at(x, i) ^ b_at(x, i);
}
static inline uint64_t bit_and(const struct operands *x, int i) {
    return a_at(x, i) & b_at(x, i);
}
static inline uint64_t bit_or(const struct operands *x, int i) {
    return a_at(x, i) | b_at(x, i);
}
static inline uint64_t and_not(const struct operands *x, int i) {
    return ~a_at(x, i) & b_at(x, i);
}
static inline uint64_t sum(const struct operands *x, int i) {
    return a_at(x, i) + b_at(x, i);
}
static inline uint64_t difference(const struct operands *x, int i) {
    return a_at(x, i) - b_at(x, i);
}
static inline uint64_t product(const struct operands *x, int i) {
    return a_at(x, i) * b_at(x, i);
}

static inline uint64_t minimum(const struct operands *x, int i) {
    return a_at(x, i) < b_at(x, i) ? a_at(x, i) : b_at(x, i);
}

static inline uint64_t bit_count(const struct operands *x, int i) {
    return __builtin_popcountll(b_at(x, i));
}

/* Comparisons: all ones where they hold */

static inline uint64_t equal(const struct operands *x, int i) {
    return a_at(x, i) == b_at(x, i) ? UINT64_MAX : 0;
}
static inline uint64_t below(const struct operands *x, int i) {
    return a_at(x, i) < b_at(x, i) ? UINT64_MAX : 0;
}
static inline uint64_t greater(const struct operands *x, int i) {
    const uint64_t top = UINT64_C(1) << (bits(x) - 1);
    return (a_at(x, i) ^ top) > (b_at(x, i) ^ top) ? UINT64_MAX : 0;
}
static inline uint64_t overlap(const struct operands *x, int i) {
    return bit_and(x, i) ? UINT64_MAX : 0;
}
static inline uint64_t no_overlap(const struct operands *x, int i) {
    return ~overlap(x, i);
}
static inline uint64_t sign(const struct operands *x, int i) {
    return b_at(x, i) >> (bits(x) - 1) ? UINT64_MAX : 0;
}

/* Shifts */

static inline uint64_t shift_left(const struct operands *x, int i) {
    return b_at(x, i) << x->immediate;
}
static inline uint64_t shift_right(const struct operands *x, int i) {
    return b_at(x, i) >> x->immediate;
}

static inline uint64_t shift_signed(const struct operands *x, int i) {
    const int spare = 64 - bits(x);
    return (int64_t)(b_at(x, i) << spare) >> (spare + x->immediate);
}

static inline uint64_t rotate_left(const struct operands *x, int i) {
    return shift_left(x, i) | b_at(x, i) >> (bits(x) - x->immediate);
}

static inline uint64_t shift_each_left(const struct operands *x, int i) {
    return b_at(x, i) < (uint64_t)bits(x) ? a_at(x, i) << b_at(x, i) : 0;
}

static inline uint64_t shift_each_right(const struct operands *x, int i) {
    return b_at(x, i) < (uint64_t)bits(x) ? a_at(x, i) >> b_at(x, i) : 0;
}

static inline uint64_t funnel_left(const struct operands *x, int i) {
    return a_at(x, i) << x->immediate | b_at(x, i) >> (bits(x) - x->immediate);
}

static inline uint64_t funnel_right(const struct operands *x, int i) {
    return a_at(x, i) >> x->immediate | b_at(x, i) << (bits(x) - x->immediate);
}

static inline uint64_t multishift(const struct operands *x, int i) {
    const uint64_t word = x->b.u64[i / 8];
    return word >> x->a.u8[i] % 64 | word << (64 - x->a.u8[i] % 64) % 64;
}

static inline uint64_t bytes_left(const struct operands *x, int i) {
    return i % 16 >= x->immediate ? x->b.u8[i - x->immediate] : 0;
}

static inline uint64_t bytes_right(const struct operands *x, int i) {
    return i % 16 + x->immediate < 16 ? x->b.u8[i + x->immediate] : 0;
}

/* Moves and permutations */

static inline uint64_t move(const struct operands *x, int i) {
    return b_at(x, i);
}

static inline uint64_t broadcast(const struct operands *x, int i) {
    (void)i;
    return b_at(x, 0);
}
static inline uint64_t broadcast_128(const struct operands *x, int i) {
    return b_at(x, i % per_lane(x));
}
static inline uint64_t broadcast_256(const struct operands *x, int i) {
    return b_at(x, i % (2 * per_lane(x)));
}

static inline uint64_t widen_bytes(const struct operands *x, int i) {
    return x->b.u8[i];
}
static inline uint64_t widen_32(const struct operands *x, int i) {
    return x->b.u32[i];
}

static inline uint64_t insert(const struct operands *x, int i, int bytes) {
    const int count = bytes / x->element_bytes;
    return i / count == x->immediate % (x->n / bytes) ? b_at(x, i % count) : a_at(x, i);
}

static inline uint64_t insert_128(const struct operands *x, int i) {
    return insert(x, i, 16);
}
static inline uint64_t insert_256(const struct operands *x, int i) {
    return insert(x, i, 32);
}

static inline uint64_t lookup(const struct operands *x, int i) {
    return x->b.u8[i] & 0x80 ? 0 : x->a.u8[i / 16 * 16 + x->b.u8[i] % 16];
}

static inline uint64_t permute(const struct operands *x, int i) {
    return b_at(x, (int)(a_at(x, i) % elements(x)));
}

static inline uint64_t of_two(const struct operands *x, const vector *low, const vector *high,
                              uint64_t index) {
    return element(x, index & elements(x) ? high : low, (int)(index % elements(x)));
}

static inline uint64_t permute_over_table(const struct operands *x, int i) {
    return of_two(x, &x->c, &x->b, a_at(x, i));
}
static inline uint64_t permute_over_index(const struct operands *x, int i) {
    return of_two(x, &x->a, &x->b, c_at(x, i));
}
static inline uint64_t align(const struct operands *x, int i) {
    return of_two(x, &x->b, &x->a, i + x->immediate % elements(x));
}

static inline uint64_t align_in_lanes(const struct operands *x, int i) {
    return i % 16 + x->immediate < 16 ? x->b.u8[i + x->immediate] : x->a.u8[i + x->immediate - 16];
}

static inline uint64_t unpack_low(const struct operands *x, int i) {
    return element(x, i % 2 ? &x->b : &x->a, i - i % per_lane(x) + i % per_lane(x) / 2);
}

static inline uint64_t unpack_high(const struct operands *x, int i) {
    return element(x, i % 2 ? &x->b : &x->a,
                   i - i % per_lane(x) + (i % per_lane(x) + per_lane(x)) / 2);
}

static inline uint64_t pack_words(const struct operands *x, int i) {
    const uint16_t word = (i & 8 ? &x->b : &x->a)->u16[i / 16 * 8 + i % 8];
    if (word & 0x8000) {
        return 0;
    }
    return word > 255 ? 255 : word;
}

static inline uint64_t shuffle_fours(const struct operands *x, int i) {
    return b_at(x, i / 4 * 4 + (x->immediate >> i % 4 * 2 & 3));
}

static inline uint64_t shuffle_lanes(const struct operands *x, int i) {
    const int lanes = x->n / 16;
    const int lane = i / per_lane(x);
    const int chosen = (x->immediate >> lane * (lanes / 2)) % lanes;
    return element(x, lane < lanes / 2 ? &x->a : &x->b, chosen * per_lane(x) + i % per_lane(x));
}

#endif
