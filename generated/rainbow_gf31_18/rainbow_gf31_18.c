/* SPDX-License-Identifier: MIT */
/* rainbow_gf31_18: the whole library, as one translation unit. Made by gfgen 0.2.0 from rainbow_gf31_18.yaml. */
#include "rainbow_gf31_18.h"

/* What only some variants use is left over on other kinds of CPU. */
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"

#include "gfgen/base.h"
#include "gfgen/cpu.h"
#include "gfgen/dispatch.h"
#include "gfgen/word.h"

/* Elements and their coefficients, under names that are the same in every field's library. */

typedef rainbow_gf31_18_t element;
typedef uint8_t coefficient;

#define P 31U
#define ONE 1U /* the coefficient 1, as memory holds it */
#define DIMENSION ((size_t)18)
#define WORDS 3

static inline coefficient *coefficients_of(element *a) {
    return a->c;
}

/* The bytes of a, and zeros after them. */
static inline void words_of(uint64_t words[WORDS], element a) {
    words[WORDS - 1] = 0;
    memcpy(words, &a, sizeof a);
}

/* Sums of products of coefficients, and their remainders. Those are found by multiplying with a
 * reciprocal (Barrett), since the time of a division instruction depends on its operands. */

/* Holds any sum of products that a single element's arithmetic forms. */
typedef uint32_t coefficient_total;

static inline coefficient_total total_of_product(coefficient a, coefficient b) {
    return (coefficient_total)a * b;
}

static inline coefficient_total add_totals(coefficient_total x, coefficient_total y) {
    return x + y;
}

/* x mod P, for x < 2 * P. */
static inline coefficient reduce_once(uint32_t x) {
    const uint32_t less = x - P;
    return (coefficient)(less + (P & gfgen_mask(less >> 31)));
}

static inline coefficient subtract_coefficients(coefficient a, coefficient b) {
    return reduce_once(P + a - b);
}

static inline coefficient reduce_word(uint32_t x) {
    const uint64_t reciprocal = 138547332; /* 2^32 / P, rounded down */
    return reduce_once(x - P * (uint32_t)(x * reciprocal >> 32));
}

static inline coefficient remainder_of_integer(uint64_t x) {
    const uint32_t word_weight = 4; /* 2^32 mod P */
    return reduce_word(reduce_word((uint32_t)(x >> 32)) * word_weight + reduce_word((uint32_t)x));
}

/* x mod P, for x < 2^48. */
static inline coefficient reduce_total(coefficient_total x) {
    return reduce_word(x);
}

static inline coefficient multiply_coefficients(coefficient a, coefficient b) {
    return reduce_word((uint32_t)a * b);
}

/* Single coefficients: integers modulo P, as memory holds them. */

static inline coefficient add_coefficients(coefficient a, coefficient b) {
    return subtract_coefficients(a, (coefficient)(P - b));
}

static inline coefficient coefficient_from_integer(uint64_t x) {
    return remainder_of_integer(x);
}

/* The number from 0 to P - 1 that c stands for. */
static inline coefficient value_of_coefficient(coefficient c) {
    return c;
}

/* The mask of the bit below the highest one. Exponents are tested with a mask and not by a bit's
 * number, for which x86 has an instruction that Valgrind can mistake for a leak. */
static inline uint64_t second_bit(uint64_t exponent) {
    return ((uint64_t)1 << 62) >> __builtin_clzll(exponent);
}

/* For a public exponent of 1 or more. */
static inline coefficient raise_coefficient(coefficient a, uint64_t exponent) {
    coefficient power = a;
    for (uint64_t bit = second_bit(exponent); bit != 0; bit >>= 1) {
        power = multiply_coefficients(power, power);
        if (exponent & bit) {
            power = multiply_coefficients(power, a);
        }
    }
    return power;
}

static inline coefficient dot_coefficients(const coefficient *a, const coefficient *b, size_t n) {
    coefficient_total sum = {0};
    for (size_t i = 0; i < n; i++) {
        sum = add_totals(sum, total_of_product(a[i], b[i]));
    }
    return reduce_total(sum);
}

/* A matrix lies row after row, each padded with a zero to an even length. */
#define ROW_LENGTH(columns) ((size_t)(columns) + (columns) % 2)

/* Products of single elements, with a lane of 16 bits for each coefficient. The compiler's own short
 * vectors serve every CPU.
 *
 * A term that passes T^DIMENSION wraps around, times a constant. So an operand is *continued* below
 * its constant term by a copy of itself, times that constant, and T^i times it is a window of that. */

typedef uint16_t lane_vector __attribute__((vector_size(16)));

#if defined(__i386__) && !defined(__SSE__)
/* gcc warns that SSE would pass these otherwise, but only static functions take them. */
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

#define VECTOR_LANES ((size_t)8)
#define LANE_VECTORS ((DIMENSION + VECTOR_LANES - 1) / VECTOR_LANES)
#define ALL_LANES (LANE_VECTORS * VECTOR_LANES)
#define CONTINUED_LANES (DIMENSION + ALL_LANES)
/* A reduced sum has room for so many products of elements. */
#define SAFE_LANE_PRODUCTS ((UINT16_MAX - P) / (DIMENSION * (P - 1) * (P - 1)))

/* Coefficients, which need not be reduced. The lanes after them hold any numbers. */
typedef struct {
    lane_vector parts[LANE_VECTORS];
} lane_sum;

static inline lane_vector load_lane_vector(const uint16_t *lanes) {
    lane_vector x;
    memcpy(&x, lanes, sizeof x);
    return x;
}

static inline lane_vector reduce_lane_vector(lane_vector x) {
    uint16_t quotients[VECTOR_LANES];
    memcpy(quotients, &x, sizeof x);
    for (size_t i = 0; i < VECTOR_LANES; i++) {
        uint32_t product = (uint32_t)quotients[i] * (uint16_t)(65536 / P);
#if !GFGEN_X86 && !GFGEN_ARM && !GFGEN_WASM
        /* Without a vector unit, gcc 12 would take the high halves of several products from one
         * product of whole words, which is wrong. */
        __asm__("" : "+r"(product));
#endif
        quotients[i] = (uint16_t)(product >> 16);
    }
    const lane_vector less = x - load_lane_vector(quotients) * (uint16_t)P - (uint16_t)P;
    return less + (-(less >> 15) & (uint16_t)P);
}

static inline void reduce_lanes(lane_sum *sum) {
    GFGEN_UNROLL
    for (size_t i = 0; i < LANE_VECTORS; i++) {
        sum->parts[i] = reduce_lane_vector(sum->parts[i]);
    }
}

/* These conversions stay in registers, since a load across two recent stores would wait for both. */
static inline lane_vector widen_to_lanes(uint64_t word) {
    typedef uint8_t byte_vector __attribute__((vector_size(8)));
    return __builtin_convertvector((byte_vector)word, lane_vector);
}

static inline lane_sum lanes_of(const coefficient coefficients[DIMENSION]) {
    lane_sum sum;
    GFGEN_UNROLL
    for (size_t i = 0; i < LANE_VECTORS; i++) {
        uint64_t word = 0;
        memcpy(&word, coefficients + i * VECTOR_LANES,
               gfgen_min(VECTOR_LANES, DIMENSION - i * VECTOR_LANES));
        sum.parts[i] = widen_to_lanes(word);
    }
    return sum;
}

/* For reduced lanes. */
static inline element element_in_lanes(const lane_sum *reduced) {
    typedef uint16_t double_vector __attribute__((vector_size(32)));
    typedef uint8_t byte_vector __attribute__((vector_size(16)));
    element a;
    GFGEN_UNROLL
    for (size_t i = 0; i < LANE_VECTORS; i += 2) {
        const lane_vector halves[2] = {reduced->parts[i],
                                       reduced->parts[gfgen_min(i + 1, LANE_VECTORS - 1)]};
        double_vector both;
        memcpy(&both, halves, sizeof both);
        const byte_vector bytes = __builtin_convertvector(both, byte_vector);
        memcpy(a.c + i * VECTOR_LANES, &bytes,
               gfgen_min(sizeof bytes, DIMENSION - i * VECTOR_LANES));
    }
    return a;
}

/* A single product may have room for the copy unreduced, which a longer sum never has. */
static inline void continue_lanes(uint16_t continued[CONTINUED_LANES], const lane_sum *reduced,
                                  int is_single) {
    const uint16_t wrap = 3;
    GFGEN_UNROLL
    for (size_t i = 0; i < LANE_VECTORS; i++) {
        const lane_vector scaled = reduced->parts[i] * wrap;
        const lane_vector wrapped = is_single && SAFE_LANE_PRODUCTS >= wrap ? scaled : reduce_lane_vector(scaled);
        memcpy(continued + i * VECTOR_LANES, &wrapped, sizeof wrapped);
    }
    memcpy(continued + DIMENSION, reduced, sizeof *reduced);
}

/* Lane i in every lane. Going by pairs lets two lanes share a shuffle. */
static inline lane_vector spread_lane(lane_vector x, size_t i) {
    typedef uint32_t pair_vector __attribute__((vector_size(16)));
    const pair_vector pairs = (pair_vector)x;
    const pair_vector alone = i % 2 ? pairs >> 16 : pairs & UINT16_MAX;
    const uint32_t twice = (alone | alone << 16)[i / 2];
    return (lane_vector)(pair_vector){twice, twice, twice, twice};
}

/* sum += a * b, for a continued b. */
static inline void add_lane_product(lane_sum *sum, const lane_sum *a, const uint16_t *b) {
    GFGEN_UNROLL
    for (size_t power = 0; power < DIMENSION; power++) {
        const lane_vector factor = spread_lane(a->parts[power / VECTOR_LANES],
                                               power % VECTOR_LANES);
        GFGEN_UNROLL
        for (size_t i = 0; i < LANE_VECTORS; i++) {
            sum->parts[i] += factor * load_lane_vector(b + DIMENSION - power + i * VECTOR_LANES);
        }
    }
}

static inline element multiply_polynomials(element a, element b) {
    const lane_sum left = lanes_of(a.c);
    const lane_sum right = lanes_of(b.c);
    uint16_t continued[CONTINUED_LANES];
    lane_sum product = {{{0}}};
    continue_lanes(continued, &right, 1);
    add_lane_product(&product, &left, continued);
    reduce_lanes(&product);
    return element_in_lanes(&product);
}

/* Coefficients 2 * m + odd of a square, for m in one vector, given the continued operand from place
 * m on. Each is the sum of a[m + s] * a[m + odd - s], in which most products would come twice. */
static inline lane_vector square_lanes(const uint16_t *a, size_t odd) {
    lane_vector once = {0};
    lane_vector twice = {0};
    GFGEN_UNROLL
    for (size_t s = odd; s <= (DIMENSION + odd) / 2; s++) {
        const lane_vector product = load_lane_vector(a + s) * load_lane_vector(a + odd - s);
        if (2 * s == odd || 2 * s == DIMENSION + odd) {
            once += product;
        } else {
            twice += product;
        }
    }
    return reduce_lane_vector(once + twice + twice);
}

static inline element square_polynomial(element a) {
    enum { HALF_VECTORS = (LANE_VECTORS + 1) / 2 };
    const lane_sum operand = lanes_of(a.c);
    uint16_t continued[CONTINUED_LANES + VECTOR_LANES];
    lane_vector pairs[HALF_VECTORS]; /* each lane has two coefficients, of a byte each */
    continue_lanes(continued, &operand, 1);
    memset(continued + CONTINUED_LANES, 0, sizeof(lane_vector));
    GFGEN_UNROLL
    for (size_t i = 0; i < HALF_VECTORS; i++) {
        const uint16_t *from = continued + DIMENSION + i * VECTOR_LANES;
        pairs[i] = square_lanes(from, 0) | square_lanes(from, 1) << 8;
    }
    memcpy(a.c, pairs, sizeof a);
    return a;
}

/* The operations on single elements that depend on the kind of field. Products are those of
 * polynomials in T modulo T^18 - 3, where T is the field's X. */

/* T^DIMENSION is the sum of these terms. */
static const struct {
    size_t power;
    coefficient times;
} modulus_terms[] = {
    {0, 3},
};

#define MODULUS_TERMS (sizeof modulus_terms / sizeof modulus_terms[0])

static element multiply_elements(element a, element b) {
    return multiply_polynomials(a, b);
}

static element square_element(element a) {
    return square_polynomial(a);
}

static inline element scale_element(element a, coefficient c) {
    for (size_t i = 0; i < DIMENSION; i++) {
        a.c[i] = multiply_coefficients(a.c[i], c);
    }
    return a;
}

/* The matrix that multiplies by c. Its column j is c times basis element j. */
static __attribute__((unused)) void matrix_of_element(coefficient *matrix, element c) {
    memset(matrix, 0, DIMENSION * ROW_LENGTH(DIMENSION) * sizeof *matrix);
    for (size_t j = 0; j < DIMENSION; j++) {
        const element column = c;
        const coefficient top = c.c[DIMENSION - 1];
        memcpy(c.c + 1, column.c, sizeof c - sizeof *c.c);
        c.c[0] = 0;
        for (size_t i = 0; i < MODULUS_TERMS; i++) {
            coefficient *term = &c.c[modulus_terms[i].power];
            *term = add_coefficients(*term, multiply_coefficients(top, modulus_terms[i].times));
        }
        for (size_t i = 0; i < DIMENSION; i++) {
            matrix[i * ROW_LENGTH(DIMENSION) + j] = column.c[i];
        }
    }
}

/* a^(P^k) for k < DIMENSION, which here only moves and scales the coefficients. Each bit of k has a
 * row of these tables. */
static element conjugate_of(element a, size_t k) {
    static const uint8_t sources[][DIMENSION] = {
        {
            0, 7, 14, 3, 10, 17, 6, 13, 2, 9, 16, 5, 12, 1, 8, 15,
            4, 11,
        },
        {
            0, 13, 8, 3, 16, 11, 6, 1, 14, 9, 4, 17, 12, 7, 2, 15,
            10, 5,
        },
        {
            0, 7, 14, 3, 10, 17, 6, 13, 2, 9, 16, 5, 12, 1, 8, 15,
            4, 11,
        },
        {
            0, 13, 8, 3, 16, 11, 6, 1, 14, 9, 4, 17, 12, 7, 2, 15,
            10, 5,
        },
        {
            0, 7, 14, 3, 10, 17, 6, 13, 2, 9, 16, 5, 12, 1, 8, 15,
            4, 11,
        },
    };
    static const coefficient scales[][DIMENSION] = {
        {
            1, 8, 2, 26, 22, 21, 25, 14, 27, 30, 23, 20, 5, 3, 24, 6,
            16, 4,
        },
        {
            1, 19, 17, 25, 10, 22, 5, 11, 23, 1, 27, 17, 25, 24, 28, 5,
            11, 18,
        },
        {
            1, 22, 19, 5, 17, 2, 25, 23, 24, 1, 22, 27, 5, 16, 11, 25,
            18, 24,
        },
        {
            1, 10, 23, 25, 2, 17, 5, 27, 22, 1, 24, 23, 25, 11, 16, 5,
            27, 28,
        },
        {
            1, 17, 10, 5, 23, 19, 25, 22, 11, 1, 17, 24, 5, 18, 27, 25,
            28, 11,
        },
    };
    for (; k != 0; k &= k - 1) {
        const int bit = __builtin_ctzll(k);
        lane_sum image = lanes_of(scales[bit]);
        uint64_t moved[LANE_VECTORS] = {0};
        GFGEN_UNROLL
        for (size_t i = 0; i < DIMENSION; i++) {
            moved[i / VECTOR_LANES] |= (uint64_t)a.c[sources[bit][i]] << 8 * (i % VECTOR_LANES);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < LANE_VECTORS; i++) {
            image.parts[i] *= widen_to_lanes(moved[i]);
        }
        reduce_lanes(&image);
        a = element_in_lanes(&image);
    }
    return a;
}

/* The product of a^(P^i) for 0 < i < DIMENSION. A run of conjugates doubles its length with one
 * product (Itoh and Tsujii). */
static element other_conjugates(element a) {
    const unsigned wanted = DIMENSION - 1;
    element run = conjugate_of(a, 1);
    for (int bit = 30 - __builtin_clz(wanted); bit >= 0; bit--) {
        run = multiply_elements(run, conjugate_of(run, wanted >> (bit + 1)));
        if ((wanted >> bit) & 1) {
            run = conjugate_of(multiply_elements(run, a), 1);
        }
    }
    return run;
}

/* The product of all conjugates, which lies in the prime field. */
static inline coefficient norm_of(element a) {
    return multiply_elements(a, other_conjugates(a)).c[0];
}

static inline element invert_element(element a) {
    const element others = other_conjugates(a);
    return scale_element(others, raise_coefficient(multiply_elements(a, others).c[0], P - 2));
}

/* The table of functions that each variant fills in. */

typedef void scale_function(element *dst, const element *src, element c, size_t n, int add);

typedef struct {
    void (*add)(element *dst, const element *a, const element *b, size_t n);
    void (*sub)(element *dst, const element *a, const element *b, size_t n);
    void (*mul)(element *dst, const element *a, const element *b, size_t n);
    scale_function *scale;
    void (*inv)(element *dst, const element *src, size_t n);
    element (*dot)(const element *a, const element *b, size_t n);
    int (*check)(const element *a, size_t n);
} core_table;

/* The table of products with subfield elements that each variant fills in, and its constants. */

typedef struct {
    scale_function *by1;
} subfields_table;

/* Packing goes by groups of eight coefficients, which fill a whole number of bytes. */

#define GROUP_LENGTH ((size_t)8)
#define PACKED_WIDTH 5
#define GROUP_SIZE ((size_t)PACKED_WIDTH)
#define GROUP_WORDS ((GROUP_SIZE + 7) / 8)

static inline void pack_group(uint8_t *packed, const coefficient *src) {
    uint64_t words[GROUP_WORDS + 1] = {0};
    GFGEN_UNROLL
    for (size_t i = 0; i < GROUP_LENGTH; i++) {
        const size_t word = i * PACKED_WIDTH / 64;
        const size_t bit = i * PACKED_WIDTH % 64;
        words[word] |= (uint64_t)src[i] << bit;
        if (bit + PACKED_WIDTH > 64) {
            words[word + 1] |= (uint64_t)src[i] >> 1 >> (63 - bit);
        }
    }
    memcpy(packed, words, GROUP_SIZE);
}

static inline void unpack_group(coefficient *dst, const uint8_t *packed) {
    uint64_t words[GROUP_WORDS + 1] = {0};
    GFGEN_UNROLL
    for (size_t i = 0; i < GROUP_WORDS; i++) {
        words[i] = gfgen_load_word(packed + 8 * i, gfgen_min(GROUP_SIZE - 8 * i, 8));
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < GROUP_LENGTH; i++) {
        const size_t word = i * PACKED_WIDTH / 64;
        const size_t bit = i * PACKED_WIDTH % 64;
        uint64_t value = words[word] >> bit;
        if (bit + PACKED_WIDTH > 64) {
            value |= words[word + 1] << 1 << (63 - bit);
        }
        dst[i] = (coefficient)(value & 0x1f);
    }
}

typedef struct {
    void (*unpack_whole)(coefficient *dst, const uint8_t *packed, size_t groups);
} packing_table;

/* What each variant of a back end needs of the CPU, and what it provides. */

#define FEATURES_portable (0)

typedef struct {
    const core_table *core;
    const subfields_table *subfields;
    const packing_table *packing;
} kernel_tables;

#define GFGEN_FEATURES FEATURES_portable
#define GFGEN_TARGET
#include "gfgen/isa/portable.h"

/* ---- Arrays */

#define GFGEN_VARIANT portable
#include "gfgen/integer/portable.h"

/* Sums and differences of vectors of coefficients, as they lie in memory. */

GFGEN_INLINE vec splat_coefficient(coefficient c) {
    return v_splat8(c);
}

/* out = a - b mod P. Takes 1 add8, 1 min8, 1 sub8. */
GFGEN_INLINE void subtract_modulo(vec out[1], const vec a[1], const vec b[1]) {
    const vec difference = v_sub8(a[0], b[0]);
    out[0] = v_min8(difference, v_add8(difference, v_splat8(0x1f)));
}

/* x mod P, for x < 2P: of x and x - P, the wrong one wraps around or is the larger. Takes 1
 * min8, 1 sub8. */
GFGEN_INLINE void subtract_excess(vec x[1]) {
    x[0] = v_min8(x[0], v_sub8(x[0], v_splat8(0x1f)));
}

/* out = a + b mod P. Takes 1 add8, 1 min8, 1 sub8. */
GFGEN_INLINE void add_modulo(vec out[1], const vec a[1], const vec b[1]) {
    out[0] = v_add8(a[0], b[0]);
    subtract_excess(out);
}

/* Any form of elements in vectors adds in the same way, one vector at a time. */
GFGEN_INLINE vec add_vectors(vec a, vec b) {
    vec result;
    add_modulo(&result, &a, &b);
    return result;
}

GFGEN_INLINE vec subtract_vectors(vec a, vec b) {
    vec result;
    subtract_modulo(&result, &a, &b);
    return result;
}

/* Arithmetic modulo P on bytes, whose products and sums take the 16-bit units of two vectors.
 *
 * A sum is reduced by its product with 1 / P (Barrett). A multiplier c is c / P in 16 bits: the
 * low half of its product with x is the fractional part of x * c / P, and P times that is the
 * remainder (Lemire, Kaser and Kurz, "Faster Remainder by Direct Computation").
 *
 * From memory to memory, the products of a batch take 2 mul16, 2 mul_high16, 1 add_products8, 1
 * narrow16. */

/* The vectors of a batch, with the elements as they lie in memory. */
#define BASE_BATCH_VECS 1
#define BASE_BATCH_LENGTH (BASE_BATCH_VECS * VEC_BYTES / 1)

GFGEN_INLINE void base_batch_load(vec x[BASE_BATCH_VECS], const void *src) {
    x[0] = v_load(src);
}

/* Stores x, or with `add` adds it to dst. x is overwritten. */
GFGEN_INLINE void base_batch_store(void *dst, vec x[BASE_BATCH_VECS], int add) {
    v_store(dst, add ? add_vectors(x[0], v_load(dst)) : x[0]);
}

/* c in every place of a batch. */
GFGEN_INLINE void base_batch_splat(vec x[BASE_BATCH_VECS], element c) {
    for (size_t i = 0; i < BASE_BATCH_VECS; i++) {
        x[i] = splat_coefficient(coefficients_of(&c)[i / 2]);
    }
}

#define BASE_MULTIPLIER_VECS 2
/* Batches to a round of a loop: several, where one takes only a few instructions. */
#define BASE_BATCH_UNROLL 4

/* Prepares a batch that will multiply many others. Takes 4 add16, 2 mul16, 2 mul_high16, 1
 * widen8. */
GFGEN_INLINE void base_multiplier_from_batch(vec multiplier[2], const vec batch[1]) {
    /* c / P in 16 bits, rounded up. The constants are the halves of 2^32 / P. */
    v_widen8(multiplier, batch[0]);
    multiplier[0] = v_add16(v_add16(v_mul16(multiplier[0], v_splat16(2114)),
                                    v_mul_high16(multiplier[0], v_splat16(4229))), v_splat16(1));
    multiplier[1] = v_add16(v_add16(v_mul16(multiplier[1], v_splat16(2114)),
                                    v_mul_high16(multiplier[1], v_splat16(4229))), v_splat16(1));
}

/* out = batch * multiplier. Takes 2 mul16, 2 mul_high16, 1 narrow16, 1 widen8. */
GFGEN_INLINE void base_batch_scale(vec out[1], const vec batch[1], const vec multiplier[2]) {
    vec halves[2];
    v_widen8(halves, batch[0]);
    const vec first = v_mul_high16(v_mul16(halves[0], multiplier[0]), v_splat16(31));
    const vec second = v_mul_high16(v_mul16(halves[1], multiplier[1]), v_splat16(31));
    out[0] = v_narrow16(first, second);
}

/* sum = 0. */
GFGEN_INLINE void base_sum_start(vec sum[2]) {
    sum[0] = v_zero();
    sum[1] = v_zero();
}

/* sum += a * b. Takes 1 add_products8. */
GFGEN_INLINE void base_multiply_add(vec sum[2], const vec a[1], const vec b[1]) {
    v_add_products8(sum, a[0], b[0]);
}

/* Pairs two operands. */
GFGEN_INLINE void base_pair_from_operands(vec pair[2], const vec a[1], const vec b[1]) {
    pair[0] = a[0];
    pair[1] = b[0];
}

/* The same, for two coefficients in memory. Takes 2 splat8. */
GFGEN_INLINE void base_pair_load(vec pair[2], const uint8_t c[2]) {
    pair[0] = v_splat8(c[0]);
    pair[1] = v_splat8(c[1]);
}

/* sum += the product of the pairs' first operands, and that of their second. Takes 2
 * add_products8, 2 pin. */
GFGEN_INLINE void base_add_pairs(vec sum[2], const vec a[2], const vec b[2]) {
    base_multiply_add(sum, a, b);
    base_multiply_add(sum, a + 1, b + 1);
    /* Without pins, gcc carries a sum round a loop twice, in two types. */
    sum[0] = v_pin(sum[0]);
    sum[1] = v_pin(sum[1]);
}

/* sum += a * b + c * d. Takes 2 add_products8, 2 pin. */
GFGEN_INLINE void base_multiply_add2(vec sum[2], const vec a[1], const vec b[1], const vec c[1],
                                     const vec d[1]) {
    vec left[2];
    vec right[2];
    base_pair_from_operands(left, a, c);
    base_pair_from_operands(right, b, d);
    base_add_pairs(sum, left, right);
}

/* Takes each 16-bit unit below 2P, and keeps it mod P (Barrett). Takes 1 mul16, 1 mul_high16, 1
 * sub16. */
GFGEN_INLINE void fold_units(vec x[1]) {
    /* The constant is 2^16 / P, rounded down. */
    const vec quotient = v_mul_high16(x[0], v_splat16(2114));
    x[0] = v_sub16(x[0], v_mul16(quotient, v_splat16(31)));
}

/* batch = sum mod P. Takes 2 mul16, 2 mul_high16, 2 sub16, 1 min8, 1 narrow16, 1 sub8. */
GFGEN_INLINE void base_batch_from_sum(vec batch[1], const vec sum[2]) {
    vec folded[2];
    v_copy(folded, sum, 2);
    fold_units(folded);
    fold_units(folded + 1);
    batch[0] = v_narrow16(folded[0], folded[1]);
    subtract_excess(batch);
}

/* Scaling by a constant, as a product with a batch that holds it in every place. */

#define BASE_TILE_VECS BASE_BATCH_VECS
#define BASE_TILE_LENGTH BASE_BATCH_LENGTH

GFGEN_INLINE void base_tile_load(vec x[BASE_TILE_VECS], const void *src) {
    base_batch_load(x, src);
}

GFGEN_INLINE void base_tile_store(void *dst, vec x[BASE_TILE_VECS], int add) {
    base_batch_store(dst, x, add);
}

typedef struct {
    vec multiplier[BASE_MULTIPLIER_VECS];
} base_factor;

GFGEN_INLINE void base_factor_prepare(base_factor *f, element c) {
    vec x[BASE_BATCH_VECS];
    base_batch_splat(x, c);
    base_multiplier_from_batch(f->multiplier, x);
}

GFGEN_INLINE void base_tile_scale(vec out[BASE_TILE_VECS], const vec x[BASE_TILE_VECS],
                                  const base_factor *f) {
    base_batch_scale(out, x, f->multiplier);
}

GFGEN_INLINE void base_scale_tiles(uint8_t *dst, const uint8_t *src, const base_factor *restrict f,
                                   size_t tiles, int add) {
    const size_t step = BASE_TILE_VECS * VEC_BYTES;
    GFGEN_UNROLL_BY(BASE_BATCH_UNROLL)
    for (size_t offset = 0; offset != tiles * step; offset += step) {
        vec x[BASE_TILE_VECS];
        vec scaled[BASE_TILE_VECS];
        base_tile_load(x, src + offset);
        base_tile_scale(scaled, x, f);
        base_tile_store(dst + offset, scaled, add);
    }
}

GFGEN_KERNEL void base_scale_loop(void *dst, const void *src, const void *restrict f,
                                  size_t tiles) {
    base_scale_tiles(dst, src, f, tiles, 0);
}

GFGEN_KERNEL void base_axpy_loop(void *dst, const void *src, const void *restrict f, size_t tiles) {
    base_scale_tiles(dst, src, f, tiles, 1);
}

/* dst = c * src, or with `add`, dst += c * src. */
GFGEN_KERNEL void base_vec_scale(element *dst, const element *src, element c, size_t n, int add) {
    static const tile_shape stores = {BASE_TILE_LENGTH, 1, 1, 0, 0};
    static const tile_shape adds = {BASE_TILE_LENGTH, 1, 1, 0, 1};
    const size_t count = n * (sizeof(element) / 1);
    vec scratch[TILING_SCRATCH(BASE_TILE_VECS)];
    base_factor f;
    base_factor_prepare(&f, c);
    if (add) {
        v_run_tiles(base_axpy_loop, &adds, scratch, dst, src, &f, count);
    } else {
        v_run_tiles(base_scale_loop, &stores, scratch, dst, src, &f, count);
    }
}

/* Elements as planes: vectors 2 * j and 2 * j + 1 hold coefficient j of many elements. */

GFGEN_INLINE void load_planes(vec planes[2 * DIMENSION], const void *src) {
    vec lanes[2 * DIMENSION];
    GFGEN_UNROLL_BY(8)
    for (size_t i = 0; i < 2 * DIMENSION; i++) {
        lanes[i] = v_load_lanes((const uint8_t *)src + i * LANE_BYTES, 2 * DIMENSION * LANE_BYTES);
    }
    v_split_coefficients(planes, lanes, DIMENSION, sizeof(coefficient));
}

/* Stores `count` planes, or with `add` adds them to dst. They are overwritten, and `spare` is room
 * for as many again. */
GFGEN_INLINE void store_planes(void *dst, vec *planes, vec *spare, size_t count, int add) {
    const size_t stride = 2 * count * LANE_BYTES;
    v_join_coefficients(spare, planes, count, sizeof(coefficient));
    GFGEN_UNROLL_BY(8)
    for (size_t i = 0; i < 2 * count; i++) {
        uint8_t *lanes = (uint8_t *)dst + i * LANE_BYTES;
        v_store_lanes(lanes, stride,
                      add ? add_vectors(spare[i], v_load_lanes(lanes, stride)) : spare[i]);
    }
}

/* Products of polynomials in T modulo T^18 - 3.
 *
 * A term that passes T^DIMENSION wraps around, times a constant. So each coefficient of a
 * product is one sum of DIMENSION products, and is reduced once.
 *
 * From memory to memory, the products of a batch take 648 add_products8, 648 pin, 540 shuffle,
 * 140 mul16, 140 mul_high16, 72 sub16, 70 narrow16, 36 min8, 36 sub8, 34 widen8. */

/* The vectors of a batch, two for each coefficient of an element. */
#define BATCH_VECS 36
#define BATCH_LENGTH (BATCH_VECS * VEC_BYTES / 18)

GFGEN_KERNEL void batch_load(vec x[BATCH_VECS], const void *src) {
    load_planes(x, src);
}

/* Stores x, or with `add` adds it to dst. x is overwritten. */
GFGEN_KERNEL void batch_store(void *dst, vec x[BATCH_VECS], int add) {
    vec spare[36];
    store_planes(dst, x, spare, 18, add);
}

#define OPERAND_VECS 36
#define PRODUCT_VECS 36
/* Batches to a round of a loop: several, where one takes only a few instructions. */
#define BATCH_UNROLL 1

/* operand = batch, as polynomials in T. */
GFGEN_INLINE void operand_from_batch(vec operand[36], const vec batch[36]) {
    v_copy(operand, batch, 36);
}

/* out = 3 * x. Takes 2 mul16, 2 mul_high16, 1 narrow16, 1 widen8. */
GFGEN_INLINE void wrap_around(vec out[1], const vec x[1]) {
    vec multiplier[2];
    multiplier[0] = v_splat16(6343);
    multiplier[1] = v_splat16(6343);
    base_batch_scale(out, x, multiplier);
}

/* product = a * b, modulo the modulus. Takes 648 add_products8, 648 pin, 140 mul16, 140
 * mul_high16, 72 sub16, 70 narrow16, 36 min8, 36 sub8, 34 widen8. */
GFGEN_KERNEL void multiply(vec product[36], const vec a[36], const vec b[36]) {
    /* b is continued below its constant term, as wrapping around would scale it. */
    vec wrapped[70];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 34; i++) {
        wrap_around(wrapped + i, b + 2 + i);
    }
    v_copy(wrapped + 34, b, 36);
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 18; i++) {
        vec sums[4];
        base_sum_start(sums);
        base_sum_start(sums + 2);
        GFGEN_UNROLL_BY(1)
        for (size_t j = 0; j < 9; j++) {
            base_multiply_add2(sums, a + 4 * j, wrapped + 34 + 2 * i - 4 * j, a + 2 + 4 * j,
                               wrapped + 32 + 2 * i - 4 * j);
            base_multiply_add2(sums + 2, a + 1 + 4 * j, wrapped + 35 + 2 * i - 4 * j, a + 3 + 4 * j,
                               wrapped + 33 + 2 * i - 4 * j);
        }
        base_batch_from_sum(product + 2 * i, sums);
        base_batch_from_sum(product + 1 + 2 * i, sums + 2);
    }
}

/* batch = product, in the field's own basis. */
GFGEN_INLINE void batch_from_product(vec batch[36], const vec product[36]) {
    v_copy(batch, product, 36);
}

/* Scaling by a constant, as the matrix modulo P that multiplies by it. */

#define TILE_VECS BATCH_VECS
#define TILE_LENGTH BATCH_LENGTH

GFGEN_INLINE void tile_load(vec x[TILE_VECS], const void *src) {
    batch_load(x, src);
}

GFGEN_INLINE void tile_store(void *dst, vec x[TILE_VECS], int add) {
    batch_store(dst, x, add);
}

/* out = matrix * x, for the coefficients of each element. Takes 648 add_products8, 648 pin, 324
 * splat8, 72 mul16, 72 mul_high16, 72 sub16, 36 min8, 36 narrow16, 36 sub8. */
GFGEN_KERNEL void map_planes(vec out[36], const vec x[36], const uint8_t matrix[324]) {
    vec pairs[36];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 9; i++) {
        base_pair_from_operands(pairs + 4 * i, x + 4 * i, x + 2 + 4 * i);
        base_pair_from_operands(pairs + 2 + 4 * i, x + 1 + 4 * i, x + 3 + 4 * i);
    }
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 18; i++) {
        vec sums[4];
        vec weights[2];
        base_sum_start(sums);
        base_sum_start(sums + 2);
        GFGEN_UNROLL_BY(2)
        for (size_t j = 0; j < 9; j++) {
            base_pair_load(weights, matrix + 18 * i + 2 * j);
            base_add_pairs(sums, pairs + 4 * j, weights);
            base_add_pairs(sums + 2, pairs + 2 + 4 * j, weights);
        }
        base_batch_from_sum(out + 2 * i, sums);
        base_batch_from_sum(out + 1 + 2 * i, sums + 2);
    }
}

typedef struct {
    uint8_t matrix[324];
} factor;

GFGEN_INLINE void factor_prepare(factor *f, element c) {
    matrix_of_element(f->matrix, c);
}

GFGEN_INLINE void tile_scale(vec out[TILE_VECS], const vec x[TILE_VECS], const factor *f) {
    map_planes(out, x, f->matrix);
}

GFGEN_KERNEL void scale_tiles(uint8_t *dst, const uint8_t *src, const factor *restrict f,
                              size_t tiles, int add) {
    const size_t step = TILE_VECS * VEC_BYTES;
    GFGEN_UNROLL_BY(1)
    for (size_t offset = 0; offset != tiles * step; offset += step) {
        vec x[TILE_VECS];
        vec scaled[TILE_VECS];
        tile_load(x, src + offset);
        tile_scale(scaled, x, f);
        tile_store(dst + offset, scaled, add);
    }
}

GFGEN_KERNEL void scale_loop(void *dst, const void *src, const void *restrict f, size_t tiles) {
    scale_tiles(dst, src, f, tiles, 0);
}

GFGEN_KERNEL void axpy_loop(void *dst, const void *src, const void *restrict f, size_t tiles) {
    scale_tiles(dst, src, f, tiles, 1);
}

/* dst = c * src, or with `add`, dst += c * src. */
GFGEN_KERNEL void vec_scale(element *dst, const element *src, element c, size_t n, int add) {
    static const tile_shape stores = {TILE_LENGTH, 18, 18, 0, 0};
    static const tile_shape adds = {TILE_LENGTH, 18, 18, 0, 1};
    const size_t count = n * (sizeof(element) / 18);
    vec scratch[TILING_SCRATCH(TILE_VECS)];
    factor f;
    factor_prepare(&f, c);
    if (add) {
        v_run_tiles(axpy_loop, &adds, scratch, dst, src, &f, count);
    } else {
        v_run_tiles(scale_loop, &stores, scratch, dst, src, &f, count);
    }
}

/* Sums of batches, and of their products. */

/* Here a sum has the form of a product, and never overflows. */
#define SUM_VECS PRODUCT_VECS
#define SAFE_PRODUCTS SIZE_MAX
#define sum_start(sum) memset(sum, 0, SUM_VECS * sizeof(vec))
#define sum_fold(sum) (void)(sum)
#define batch_from_sum batch_from_product

GFGEN_INLINE void multiply_add(vec sum[SUM_VECS], const vec *a, const vec *b) {
    vec product[PRODUCT_VECS];
    multiply(product, a, b);
    GFGEN_UNROLL_BY(32)
    for (size_t i = 0; i < SUM_VECS; i++) {
        sum[i] = add_vectors(sum[i], product[i]);
    }
}

#define DOT_OPERANDS 1
#define dot_add multiply_add

/* The sum of the places of a vector, modulo P. */
GFGEN_INLINE coefficient sum_of_places(vec x) {
    vec halves[2];
    uint64_t words[VEC_WORDS];
    uint64_t units = 0;
    v_widen8(halves, x);
    v_store(words, v_add16(halves[0], halves[1]));
    for (size_t i = 0; i < VEC_WORDS; i++) {
        units += words[i];
    }
    return reduce_word((uint32_t)(units * gfgen_digit_mask(1, 16) >> 48));
}

/* The sum of the elements of a batch. x is overwritten. */
GFGEN_INLINE element batch_sum(vec x[BATCH_VECS]) {
    element sum;
    for (size_t j = 0; j < DIMENSION; j++) {
        sum.c[j] = sum_of_places(add_vectors(x[2 * j], x[2 * j + 1]));
    }
    return sum;
}

/* Products of two arrays: element by element, and summed. */

GFGEN_INLINE void load_operand(vec operand[OPERAND_VECS], const void *src) {
    vec x[BATCH_VECS];
    batch_load(x, src);
    operand_from_batch(operand, x);
}

GFGEN_INLINE void multiply_at(vec product[PRODUCT_VECS], const void *a, const void *b) {
    vec x[OPERAND_VECS];
    vec y[OPERAND_VECS];
    load_operand(x, a);
    load_operand(y, b);
    multiply(product, x, y);
}

GFGEN_KERNEL void product_loop(void *dst, const void *a, const void *b, size_t batches) {
    const size_t step = BATCH_VECS * VEC_BYTES;
    GFGEN_UNROLL_BY(BATCH_UNROLL)
    for (size_t offset = 0; offset != batches * step; offset += step) {
        vec product[PRODUCT_VECS];
        vec x[BATCH_VECS];
        multiply_at(product, (const uint8_t *)a + offset, (const uint8_t *)b + offset);
        batch_from_product(x, product);
        batch_store((uint8_t *)dst + offset, x, 0);
    }
}

GFGEN_KERNEL void vec_mul(element *dst, const element *a, const element *b, size_t n) {
    static const tile_shape shape = {BATCH_LENGTH, sizeof *dst, sizeof *a, sizeof *b, 0};
    vec scratch[TILING_SCRATCH(BATCH_VECS)];
    v_run_tiles(product_loop, &shape, scratch, dst, a, b, n);
}

#define DOT_LENGTH ((size_t)DOT_OPERANDS * BATCH_LENGTH)

GFGEN_INLINE void add_dot_step(vec sum[SUM_VECS], const element *a, const element *b) {
    vec x[DOT_OPERANDS * OPERAND_VECS];
    vec y[DOT_OPERANDS * OPERAND_VECS];
    GFGEN_UNROLL
    for (size_t i = 0; i < DOT_OPERANDS; i++) {
        load_operand(x + i * OPERAND_VECS, a + i * BATCH_LENGTH);
        load_operand(y + i * OPERAND_VECS, b + i * BATCH_LENGTH);
    }
    dot_add(sum, x, y);
}

/* The sum is folded only as often as it must be. */
GFGEN_INLINE void add_dot_steps(vec sum[SUM_VECS], const element *a, const element *b,
                                size_t steps) {
    size_t i = 0;
    do {
        const size_t safe = gfgen_min(steps, SAFE_PRODUCTS / DOT_OPERANDS);
        GFGEN_UNROLL_BY(BATCH_UNROLL)
        for (const size_t end = i + safe * DOT_LENGTH; i != end; i += DOT_LENGTH) {
            add_dot_step(sum, a + i, b + i);
        }
        sum_fold(sum);
        steps -= safe;
    } while (steps != 0);
}

GFGEN_KERNEL void dot_loop(void *sum, const void *a, const void *b, size_t steps) {
    vec total[SUM_VECS];
    v_copy(total, sum, SUM_VECS);
    add_dot_steps(total, a, b, steps);
    v_copy(sum, total, SUM_VECS);
}

GFGEN_INLINE void add_dot(vec sum[SUM_VECS], const element *a, const element *b, size_t n) {
    static const tile_shape shape = {DOT_LENGTH, 0, sizeof *a, sizeof *b, 0};
    vec scratch[TILING_SCRATCH(DOT_OPERANDS * BATCH_VECS)];
    v_run_tiles(dot_loop, &shape, scratch, sum, a, b, n);
}

GFGEN_KERNEL element vec_dot(const element *a, const element *b, size_t n) {
    vec sum[SUM_VECS];
    vec x[BATCH_VECS];
    sum_start(sum);
    add_dot(sum, a, b, n);
    batch_from_sum(x, sum);
    return batch_sum(x);
}

/* Inverses by Montgomery's trick, as a tree so that its products are products of arrays: with
 * q = 1 / (a * b), 1 / a is q * b and 1 / b is q * a. That is three products for each element, and
 * one inversion for each chunk. Zeros stand in as ones. */

#define INVERSE_CHUNK (GFGEN_SMALL_STACK ? 7 : 455)
#define MARK_VECS ((size_t)36)
#define MARK_LENGTH (MARK_VECS * VEC_BYTES / sizeof(element))

/* Only zeros and ones are ever marked, so XOR serves to add one and to take it away again. */
GFGEN_KERNEL void mark_loop(void *dst, const void *a, const void *original, size_t tiles) {
    for (size_t i = 0; i != tiles * MARK_LENGTH; i += MARK_LENGTH) {
        vec x[MARK_VECS];
        vec any_bit[2] = {v_zero(), v_zero()};
        load_planes(x, (const element *)original + i);
        GFGEN_UNROLL
        for (size_t v = 0; v < MARK_VECS; v++) {
            any_bit[v % 2] = v_or(any_bit[v % 2], x[v]);
        }
        load_planes(x, (const element *)a + i);
        x[0] = v_xor_and(x[0], v_is_zero(any_bit[0], 1), v_splat64(0x0101010101010101));
        x[1] = v_xor_and(x[1], v_is_zero(any_bit[1], 1), v_splat64(0x0101010101010101));
        vec spare[36];
        store_planes((uint8_t *)dst + i * sizeof(element), x, spare, 18, 0);
    }
}

/* dst[i] = a[i], plus one where original[i] is zero. */
GFGEN_KERNEL void mark_zeros(element *dst, const element *a, const element *original, size_t n) {
    static const tile_shape shape = {MARK_LENGTH, sizeof *dst, sizeof *a, sizeof *original, 0};
    vec scratch[TILING_SCRATCH(MARK_VECS)];
    v_run_tiles(mark_loop, &shape, scratch, dst, a, original, n);
}

/* Inverts n > 0 nonzero elements. The products of pairs, and then their inverses, pass through the
 * two halves of `out`, which needs a spare element for each halving of n. */
/* NOLINTNEXTLINE(misc-no-recursion): n halves each time. */
GFGEN_KERNEL void invert_nonzero(element *out, const element *x, size_t n) {
    if (n == 1) {
        out[0] = rainbow_gf31_18_inv(x[0]);
        return;
    }
    const size_t pairs = n / 2;
    const size_t half = n - pairs;
    element *inverses = out + half;
    vec_mul(out, x, x + half, pairs);
    if (half > pairs) {
        out[pairs] = x[pairs];
    }
    invert_nonzero(inverses, out, half);
    if (half > pairs) {
        out[pairs] = inverses[pairs];
    }
    vec_mul(out, inverses, x + half, pairs);
    vec_mul(inverses, inverses, x, pairs);
}

GFGEN_KERNEL void vec_inv(element *dst, const element *src, size_t n) {
    GFGEN_ALIGNED element nonzero[INVERSE_CHUNK];
    GFGEN_ALIGNED element inverses[INVERSE_CHUNK + 16];
    for (size_t start = 0; start < n; start += INVERSE_CHUNK) {
        const size_t count = gfgen_min(n - start, INVERSE_CHUNK);
        mark_zeros(nonzero, src + start, src + start, count);
        invert_nonzero(inverses, nonzero, count);
        mark_zeros(dst + start, inverses, src + start, count);
    }
}

/* Whether an array holds only elements. */

/* All ones in the place of each coefficient that is not below P. */
GFGEN_INLINE vec out_of_range(vec x) {
    return v_less8(splat_coefficient(P - 1), x);
}

/* 1 if any bit of x is set, else 0. */
GFGEN_INLINE int has_any_bit(vec x) {
    uint64_t words[VEC_WORDS];
    uint64_t any = 0;
    v_store(words, x);
    for (size_t i = 0; i < VEC_WORDS; i++) {
        any |= words[i];
    }
    return (int)gfgen_is_nonzero(any);
}

GFGEN_KERNEL int vec_check(const element *a, size_t n) {
    const uint8_t *bytes = (const uint8_t *)a;
    const size_t whole = n * sizeof *a / VEC_BYTES * VEC_BYTES;
    vec invalid = v_zero();
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != whole; i += VEC_BYTES) {
        invalid = v_or(invalid, out_of_range(v_load(bytes + i)));
    }
    if (whole != n * sizeof *a) {
        invalid = v_or(invalid, out_of_range(v_load_partial(bytes + whole, n * sizeof *a - whole)));
    }
    return has_any_bit(invalid);
}

/* Sums of arrays, and the table of this variant's core functions. */

GFGEN_KERNEL void add_loop(void *dst, const void *a, const void *b, size_t vectors) {
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        const vec result = add_vectors(v_load((const uint8_t *)a + i),
                                       v_load((const uint8_t *)b + i));
        v_store((uint8_t *)dst + i, result);
    }
}

GFGEN_KERNEL void vec_add(element *dst, const element *a, const element *b, size_t n) {
    v_run_vectors(add_loop, READS_B, (void *)dst, (const void *)a, b, n * sizeof(element));
}

GFGEN_KERNEL void sub_loop(void *dst, const void *a, const void *b, size_t vectors) {
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        const vec result = subtract_vectors(v_load((const uint8_t *)a + i),
                                            v_load((const uint8_t *)b + i));
        v_store((uint8_t *)dst + i, result);
    }
}

GFGEN_KERNEL void vec_sub(element *dst, const element *a, const element *b, size_t n) {
    v_run_vectors(sub_loop, READS_B, (void *)dst, (const void *)a, b, n * sizeof(element));
}

static const core_table core_kernels = {
    .add = vec_add,
    .mul = vec_mul,
    .scale = vec_scale,
    .inv = vec_inv,
    .dot = vec_dot,
    .sub = vec_sub,
    .check = vec_check,
};

/* A subfield without a kernel of its own uses that of a larger one, or of the field. */

static const subfields_table subfields_kernels = {
    .by1 = base_vec_scale,
};

/* Unpacking, one group at a time. */

GFGEN_KERNEL void unpack_groups(coefficient *dst, const uint8_t *packed, size_t groups) {
    for (size_t i = 0; i < groups; i++) {
        unpack_group(dst + i * GROUP_LENGTH, packed + i * GROUP_SIZE);
    }
}

static const packing_table packing_kernels = {.unpack_whole = unpack_groups};

/* Forgets the variant that has just been compiled. */
#undef GFGEN_VARIANT

/* ---- The public functions */

/* From here on, names stand as they are. */
#undef GFGEN_LOCAL

/* The only back end. */

static const kernel_tables kernels_portable = {&core_kernels, &subfields_kernels, &packing_kernels};

#define kernels_in_use() (&kernels_portable)

const char *rainbow_gf31_18_backend(void) {
    return "portable";
}

int rainbow_gf31_18_set_backend(const char *name) {
    return name != NULL && gfgen_same_name(name, rainbow_gf31_18_backend()) ? 0 : -1;
}

/* For check/ alone. */
int rainbow_gf31_18_set_variant_(const char *name, size_t rank);
int rainbow_gf31_18_set_variant_(const char *name, size_t rank) {
    return rank == 0 ? rainbow_gf31_18_set_backend(name) : -1;
}

const char *rainbow_gf31_18_backend_name(size_t index) {
    return index == 0 ? rainbow_gf31_18_backend() : NULL;
}

/* The public functions on single elements, which are the same on every back end. */

static element constant_element(coefficient c) {
    element a;
    memset(&a, 0, sizeof a);
    coefficients_of(&a)[0] = c;
    return a;
}

element rainbow_gf31_18_zero(void) {
    return constant_element(0);
}

element rainbow_gf31_18_one(void) {
    return constant_element(ONE);
}

element rainbow_gf31_18_from_integer(uint64_t x) {
    return constant_element(coefficient_from_integer(x));
}

element rainbow_gf31_18_add(element a, element b) {
    coefficient *sum = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        sum[i] = add_coefficients(sum[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_18_sub(element a, element b) {
    coefficient *difference = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        difference[i] = subtract_coefficients(difference[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_18_neg(element a) {
    return rainbow_gf31_18_sub(constant_element(0), a);
}

element rainbow_gf31_18_mul(element a, element b) {
    return multiply_elements(a, b);
}

element rainbow_gf31_18_sqr(element a) {
    return square_element(a);
}

element rainbow_gf31_18_inv(element a) {
    return invert_element(a);
}

element rainbow_gf31_18_div(element a, element b) {
    return multiply_elements(a, rainbow_gf31_18_inv(b));
}

element rainbow_gf31_18_pow(element a, uint64_t e) {
    return rainbow_gf31_18_pow_words(a, &e, 1);
}

element rainbow_gf31_18_pow_words(element a, const uint64_t *e, size_t words) {
    while (words > 0 && e[words - 1] == 0) {
        words--;
    }
    if (words == 0) {
        return constant_element(ONE);
    }
    element power = a;
    for (uint64_t bit = second_bit(e[words - 1]); words-- > 0; bit = (uint64_t)1 << 63) {
        for (; bit != 0; bit >>= 1) {
            power = square_element(power);
            if (e[words] & bit) {
                power = multiply_elements(power, a);
            }
        }
    }
    return power;
}

element rainbow_gf31_18_frobenius(element a, unsigned k) {
    return conjugate_of(a, k % DIMENSION);
}

element rainbow_gf31_18_trace(element a) {
    static const coefficient basis_traces[DIMENSION] = {
        18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0,
    };
    return constant_element(dot_coefficients(coefficients_of(&a), basis_traces, DIMENSION));
}

int rainbow_gf31_18_equal(element a, element b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        difference |= (uint64_t)coefficients_of(&a)[i] ^ coefficients_of(&b)[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf31_18_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    coefficient *chosen = coefficients_of(&b);
    for (size_t i = 0; i < DIMENSION; i++) {
        chosen[i] ^= (coefficient)((coefficients_of(&a)[i] ^ chosen[i]) & mask);
    }
    return b;
}

void rainbow_gf31_18_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, sizeof a);
}

int rainbow_gf31_18_from_bytes(element *out, const uint8_t *in) {
    element a;
    uint64_t invalid = 0;
    memcpy(&a, in, sizeof a);
    for (size_t i = 0; i < DIMENSION; i++) {
        invalid |= gfgen_is_below(P - 1, coefficients_of(&a)[i]);
    }
    *out = rainbow_gf31_18_select((int)invalid, constant_element(0), a);
    return (int)invalid;
}

/* Square roots. The field has m * 2^TWO_ADICITY nonzero elements, with m odd. */

/* An element is a square if its norm is one in the prime field, which Euler's criterion tells. */
int rainbow_gf31_18_is_square(element a) {
    return (int)gfgen_is_nonzero(raise_coefficient(norm_of(a), P / 2) ^ (P - ONE));
}

/* Of a and -a, the one whose last nonzero coefficient is below P / 2. */
static element smaller_sign(element a) {
    uint64_t is_large = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        const coefficient c = value_of_coefficient(coefficients_of(&a)[i]);
        is_large = (is_large & ~gfgen_mask(gfgen_is_nonzero(c))) | gfgen_is_below(P / 2, c);
    }
    return rainbow_gf31_18_select((int)is_large, rainbow_gf31_18_neg(a), a);
}

/* a^((m - 1) / 2), mostly by Frobenius maps. The subfield of dimension SUBFIELD has Q elements, and
 * m = r * s, where a^r is the norm down to it and s is the odd part of Q - 1. Then (r - 1) / 2 is
 * (Q + 1) / 2 * (Q + Q^3 + Q^5 + ...), and (m - 1) / 2 is that plus r * (s - 1) / 2. */
static element raise_to_half_odd_part(element a) {
    enum { SUBFIELD = 2, WORDS_IN_EXPONENT = 3 };
    static const uint64_t half_q[WORDS_IN_EXPONENT] = {
        0x00000000000001e1, 0x0000000000000000, 0x0000000000000000,
    };
    static const uint64_t half_s[WORDS_IN_EXPONENT] = {
        0x0000000000000007, 0x0000000000000000, 0x0000000000000000,
    };
    const element first = conjugate_of(rainbow_gf31_18_pow_words(a, half_q, WORDS_IN_EXPONENT),
                                       SUBFIELD);
    element power = first;
    for (size_t i = 1; i < DIMENSION / SUBFIELD / 2; i++) {
        power = multiply_elements(conjugate_of(power, (size_t)2 * SUBFIELD), first);
    }
    const element norm = multiply_elements(square_element(power), a);
    return multiply_elements(power, rainbow_gf31_18_pow_words(norm, half_s, WORDS_IN_EXPONENT));
}

/* Given root^2 = a * error, returns a root of a if there is one. The error is then the square of a
 * root of unity whose order divides 2^TWO_ADICITY. */
static element correct_root(element root, element error) {
    /* Such a root, u, to each power in turn. The entry whose square undoes the error is sought. */
    static const element unities[] = {
        {{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{25, 0, 0, 0, 0, 0, 0, 0, 0, 23, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{17, 0, 0, 0, 0, 0, 0, 0, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{24, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{8, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{21, 0, 0, 0, 0, 0, 0, 0, 0, 23, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 0, 0, 0, 0, 25, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{19, 0, 0, 0, 0, 0, 0, 0, 0, 21, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{0, 0, 0, 0, 0, 0, 0, 0, 0, 17, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 0, 0, 0, 0, 22, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{29, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{19, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 0, 0, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{10, 0, 0, 0, 0, 0, 0, 0, 0, 23, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{8, 0, 0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{7, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{17, 0, 0, 0, 0, 0, 0, 0, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{25, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{6, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 0, 0, 0, 0, 28, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{14, 0, 0, 0, 0, 0, 0, 0, 0, 13, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{7, 0, 0, 0, 0, 0, 0, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{23, 0, 0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{10, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 0, 0, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 0, 0, 0, 0, 25, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 0, 0, 0, 0, 26, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{12, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{29, 0, 0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 0, 0, 0, 0, 22, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{2, 0, 0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{12, 0, 0, 0, 0, 0, 0, 0, 0, 21, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 0, 0, 0, 0, 26, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 0, 0, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 0, 0, 0, 0, 25, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 0, 0, 0, 0, 25, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{21, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{23, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{24, 0, 0, 0, 0, 0, 0, 0, 0, 27, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{14, 0, 0, 0, 0, 0, 0, 0, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 0, 0, 0, 0, 28, 0, 0, 0, 0, 0, 0, 0, 0}},
        {{6, 0, 0, 0, 0, 0, 0, 0, 0, 23, 0, 0, 0, 0, 0, 0, 0, 0}},
    };
    const size_t count = sizeof unities / sizeof *unities;
    uint64_t wanted[WORDS];
    uint64_t found[WORDS] = {0};
    words_of(wanted, error);
    for (size_t i = 0; i < count / 2; i++) {
        uint64_t words[WORDS];
        uint64_t difference = 0;
        words_of(words, unities[(count - 2 * i) % count]);
        for (size_t j = 0; j < WORDS; j++) {
            difference |= words[j] ^ wanted[j];
        }
        const uint64_t is_other = gfgen_mask(gfgen_is_nonzero(difference));
        words_of(words, unities[i]);
        for (size_t j = 0; j < WORDS; j++) {
            found[j] |= words[j] & ~is_other;
        }
    }
    element unity;
    memcpy(&unity, found, sizeof unity);
    return multiply_elements(root, unity);
}

/* Tonelli and Shanks, with every step taken and its result selected. */
element rainbow_gf31_18_sqrt(element a) {
    const element power = raise_to_half_odd_part(a);
    const element nearly = multiply_elements(power, a);
    const element root = correct_root(nearly, multiply_elements(power, nearly));
    return rainbow_gf31_18_select(rainbow_gf31_18_equal(rainbow_gf31_18_sqr(root), a),
                                  smaller_sign(root), rainbow_gf31_18_zero());
}

/* The public functions on arrays. */

#if GFGEN_SMALL_STACK
/* Tiles of these elements take more than a small stack has, so there arrays go one by one. */

static element dot_one_by_one(const element *a, const element *b, size_t n) {
    element sum = rainbow_gf31_18_zero();
    for (size_t i = 0; i < n; i++) {
        sum = rainbow_gf31_18_add(sum, rainbow_gf31_18_mul(a[i], b[i]));
    }
    return sum;
}

static element one_for_zero(element a) {
    return rainbow_gf31_18_select(rainbow_gf31_18_equal(a, rainbow_gf31_18_zero()),
                                  rainbow_gf31_18_one(), a);
}

/* Montgomery's trick: the inverse of a chunk's product gives those of its elements, last first. */
static void invert_one_by_one(element *dst, const element *src, size_t n) {
    enum { CHUNK = 14 };
    for (size_t start = 0; start < n; start += CHUNK) {
        const size_t count = gfgen_min(n - start, CHUNK);
        element products_before[CHUNK];
        element product = rainbow_gf31_18_one();
        for (size_t i = 0; i < count; i++) {
            products_before[i] = product;
            product = rainbow_gf31_18_mul(product, one_for_zero(src[start + i]));
        }
        element inverse = rainbow_gf31_18_inv(product);
        for (size_t i = count; i-- > 0;) {
            const element a = src[start + i];
            const element own = rainbow_gf31_18_mul(inverse, products_before[i]);
            dst[start + i] = rainbow_gf31_18_select(rainbow_gf31_18_equal(a,
                rainbow_gf31_18_zero()), a, own);
            inverse = rainbow_gf31_18_mul(inverse, one_for_zero(a));
        }
    }
}
#endif

/* So many elements take less time one by one than in a vector. */
static inline size_t few_elements(void) {
#if GFGEN_SMALL_STACK
    return SIZE_MAX;
#else
    return 0;
#endif
}

void rainbow_gf31_18_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf31_18_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    if (n > few_elements()) {
        kernels_in_use()->core->mul(dst, a, b, n);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        dst[i] = rainbow_gf31_18_mul(a[i], b[i]);
    }
}

static void scale_or_add(element *dst, const element *src, element c, size_t n, int add) {
    if (n > few_elements()) {
        kernels_in_use()->core->scale(dst, src, c, n, add);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        const element product = rainbow_gf31_18_mul(src[i], c);
        dst[i] = add ? rainbow_gf31_18_add(dst[i], product) : product;
    }
}

void rainbow_gf31_18_vec_scale(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 0);
}

void rainbow_gf31_18_vec_axpy(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 1);
}

void rainbow_gf31_18_vec_inv(element *dst, const element *src, size_t n) {
#if GFGEN_SMALL_STACK
    invert_one_by_one(dst, src, n);
#else
    kernels_in_use()->core->inv(dst, src, n);
#endif
}

element rainbow_gf31_18_vec_dot(const element *a, const element *b, size_t n) {
#if GFGEN_SMALL_STACK
    return dot_one_by_one(a, b, n);
#else
    return kernels_in_use()->core->dot(a, b, n);
#endif
}

void rainbow_gf31_18_vec_sub(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->sub(dst, a, b, n);
}

int rainbow_gf31_18_vec_check(const element *a, size_t n) {
    return kernels_in_use()->core->check(a, n);
}

/* The public products with subfield elements. */

/* The element whose lowest bytes are those of c. */
static inline element widened(const void *c, size_t size) {
    element a = rainbow_gf31_18_zero();
    memcpy(&a, c, size);
    return a;
}

element rainbow_gf31_18_mul_subfield1(element a, uint8_t c) {
    return scale_element(a, c);
}

void rainbow_gf31_18_vec_scale_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 0);
}

void rainbow_gf31_18_vec_axpy_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 1);
}

/* The public functions on packed arrays. A last group that is short passes through a padded copy. */

static size_t bytes_of_short_group(size_t count) {
    return (count * PACKED_WIDTH + 7) / 8;
}

size_t rainbow_gf31_18_packed_bytes(size_t n) {
    const size_t count = n * DIMENSION;
    return count / GROUP_LENGTH * GROUP_SIZE + bytes_of_short_group(count % GROUP_LENGTH);
}

void rainbow_gf31_18_pack(uint8_t *packed, const element *src, size_t n) {
    const coefficient *coefficients = (const coefficient *)src;
    const size_t groups = n * DIMENSION / GROUP_LENGTH;
    const size_t rest = n * DIMENSION % GROUP_LENGTH;
    for (size_t i = 0; i < groups; i++) {
        pack_group(packed + i * GROUP_SIZE, coefficients + i * GROUP_LENGTH);
    }
    if (rest != 0) {
        coefficient last[GROUP_LENGTH] = {0};
        uint8_t bytes[GROUP_SIZE];
        memcpy(last, coefficients + groups * GROUP_LENGTH, rest * sizeof *last);
        pack_group(bytes, last);
        memcpy(packed + groups * GROUP_SIZE, bytes, bytes_of_short_group(rest));
    }
}

int rainbow_gf31_18_unpack(element *dst, const uint8_t *packed, size_t n) {
    coefficient *coefficients = (coefficient *)dst;
    const size_t groups = n * DIMENSION / GROUP_LENGTH;
    const size_t rest = n * DIMENSION % GROUP_LENGTH;
    uint64_t filling = 0;
    kernels_in_use()->packing->unpack_whole(coefficients, packed, groups);
    if (rest != 0) {
        uint8_t bytes[GROUP_SIZE] = {0};
        coefficient last[GROUP_LENGTH];
        memcpy(bytes, packed + groups * GROUP_SIZE, bytes_of_short_group(rest));
        unpack_group(last, bytes);
        memcpy(coefficients + groups * GROUP_LENGTH, last, rest * sizeof *last);
        for (size_t i = rest; i < GROUP_LENGTH; i++) {
            filling |= last[i];
        }
    }
    return (int)gfgen_is_nonzero(filling) | rainbow_gf31_18_vec_check(dst, n);
}
