/* SPDX-License-Identifier: MIT */
/* rainbow_gf31_10: the whole library, as one translation unit. Made by gfgen 0.2.0 from rainbow_gf31_10.yaml. */
#include "rainbow_gf31_10.h"

/* What only some variants use is left over on other kinds of CPU. */
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"

#include "gfgen/base.h"
#include "gfgen/cpu.h"
#include "gfgen/dispatch.h"
#include "gfgen/word.h"

/* Elements and their coefficients, under names that are the same in every field's library. */

typedef rainbow_gf31_10_t element;
typedef uint8_t coefficient;

#define P 31U
#define ONE 1U /* the coefficient 1, as memory holds it */
#define DIMENSION ((size_t)10)
#define WORDS 2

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
 * polynomials in T modulo T^10 - 3, where T is the field's X. */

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
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
        },
        {
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
        },
        {
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
        },
        {
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
        },
    };
    static const coefficient scales[][DIMENSION] = {
        {
            1, 27, 16, 29, 8, 30, 4, 15, 2, 23,
        },
        {
            1, 16, 8, 4, 2, 1, 16, 8, 4, 2,
        },
        {
            1, 8, 2, 16, 4, 1, 8, 2, 16, 4,
        },
        {
            1, 2, 4, 8, 16, 1, 2, 4, 8, 16,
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

/* Products of polynomials in T modulo T^10 - 3.
 *
 * A term that passes T^DIMENSION wraps around, times a constant. So each coefficient of a
 * product is one sum of DIMENSION products, and is reduced once.
 *
 * From memory to memory, the products of a batch take 300 shuffle, 200 add_products8, 200 pin,
 * 76 mul16, 76 mul_high16, 40 sub16, 38 narrow16, 20 min8, 20 sub8, 18 widen8. */

/* The vectors of a batch, two for each coefficient of an element. */
#define BATCH_VECS 20
#define BATCH_LENGTH (BATCH_VECS * VEC_BYTES / 10)

GFGEN_KERNEL void batch_load(vec x[BATCH_VECS], const void *src) {
    load_planes(x, src);
}

/* Stores x, or with `add` adds it to dst. x is overwritten. */
GFGEN_KERNEL void batch_store(void *dst, vec x[BATCH_VECS], int add) {
    vec spare[20];
    store_planes(dst, x, spare, 10, add);
}

#define OPERAND_VECS 20
#define PRODUCT_VECS 20
/* Batches to a round of a loop: several, where one takes only a few instructions. */
#define BATCH_UNROLL 1

/* operand = batch, as polynomials in T. */
GFGEN_INLINE void operand_from_batch(vec operand[20], const vec batch[20]) {
    v_copy(operand, batch, 20);
}

/* out = 3 * x. Takes 2 mul16, 2 mul_high16, 1 narrow16, 1 widen8. */
GFGEN_INLINE void wrap_around(vec out[1], const vec x[1]) {
    vec multiplier[2];
    multiplier[0] = v_splat16(6343);
    multiplier[1] = v_splat16(6343);
    base_batch_scale(out, x, multiplier);
}

/* product = a * b, modulo the modulus. Takes 200 add_products8, 200 pin, 76 mul16, 76
 * mul_high16, 40 sub16, 38 narrow16, 20 min8, 20 sub8, 18 widen8. */
GFGEN_KERNEL void multiply(vec product[20], const vec a[20], const vec b[20]) {
    /* b is continued below its constant term, as wrapping around would scale it. */
    vec wrapped[38];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 18; i++) {
        wrap_around(wrapped + i, b + 2 + i);
    }
    v_copy(wrapped + 18, b, 20);
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 10; i++) {
        vec sums[4];
        base_sum_start(sums);
        base_sum_start(sums + 2);
        GFGEN_UNROLL_BY(1)
        for (size_t j = 0; j < 5; j++) {
            base_multiply_add2(sums, a + 4 * j, wrapped + 18 + 2 * i - 4 * j, a + 2 + 4 * j,
                               wrapped + 16 + 2 * i - 4 * j);
            base_multiply_add2(sums + 2, a + 1 + 4 * j, wrapped + 19 + 2 * i - 4 * j, a + 3 + 4 * j,
                               wrapped + 17 + 2 * i - 4 * j);
        }
        base_batch_from_sum(product + 2 * i, sums);
        base_batch_from_sum(product + 1 + 2 * i, sums + 2);
    }
}

/* batch = product, in the field's own basis. */
GFGEN_INLINE void batch_from_product(vec batch[20], const vec product[20]) {
    v_copy(batch, product, 20);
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

/* out = matrix * x, for the coefficients of each element. Takes 200 add_products8, 200 pin, 100
 * splat8, 40 mul16, 40 mul_high16, 40 sub16, 20 min8, 20 narrow16, 20 sub8. */
GFGEN_KERNEL void map_planes(vec out[20], const vec x[20], const uint8_t matrix[100]) {
    vec pairs[20];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 5; i++) {
        base_pair_from_operands(pairs + 4 * i, x + 4 * i, x + 2 + 4 * i);
        base_pair_from_operands(pairs + 2 + 4 * i, x + 1 + 4 * i, x + 3 + 4 * i);
    }
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 10; i++) {
        vec sums[4];
        vec weights[2];
        base_sum_start(sums);
        base_sum_start(sums + 2);
        GFGEN_UNROLL_BY(2)
        for (size_t j = 0; j < 5; j++) {
            base_pair_load(weights, matrix + 10 * i + 2 * j);
            base_add_pairs(sums, pairs + 4 * j, weights);
            base_add_pairs(sums + 2, pairs + 2 + 4 * j, weights);
        }
        base_batch_from_sum(out + 2 * i, sums);
        base_batch_from_sum(out + 1 + 2 * i, sums + 2);
    }
}

typedef struct {
    uint8_t matrix[100];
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
    static const tile_shape stores = {TILE_LENGTH, 10, 10, 0, 0};
    static const tile_shape adds = {TILE_LENGTH, 10, 10, 0, 1};
    const size_t count = n * (sizeof(element) / 10);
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

#define INVERSE_CHUNK (GFGEN_SMALL_STACK ? 12 : 819)
#define MARK_VECS ((size_t)20)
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
        vec spare[20];
        store_planes((uint8_t *)dst + i * sizeof(element), x, spare, 10, 0);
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
        out[0] = rainbow_gf31_10_inv(x[0]);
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

const char *rainbow_gf31_10_backend(void) {
    return "portable";
}

int rainbow_gf31_10_set_backend(const char *name) {
    return name != NULL && gfgen_same_name(name, rainbow_gf31_10_backend()) ? 0 : -1;
}

/* For check/ alone. */
int rainbow_gf31_10_set_variant_(const char *name, size_t rank);
int rainbow_gf31_10_set_variant_(const char *name, size_t rank) {
    return rank == 0 ? rainbow_gf31_10_set_backend(name) : -1;
}

const char *rainbow_gf31_10_backend_name(size_t index) {
    return index == 0 ? rainbow_gf31_10_backend() : NULL;
}

/* The public functions on single elements, which are the same on every back end. */

static element constant_element(coefficient c) {
    element a;
    memset(&a, 0, sizeof a);
    coefficients_of(&a)[0] = c;
    return a;
}

element rainbow_gf31_10_zero(void) {
    return constant_element(0);
}

element rainbow_gf31_10_one(void) {
    return constant_element(ONE);
}

element rainbow_gf31_10_from_integer(uint64_t x) {
    return constant_element(coefficient_from_integer(x));
}

element rainbow_gf31_10_add(element a, element b) {
    coefficient *sum = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        sum[i] = add_coefficients(sum[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_10_sub(element a, element b) {
    coefficient *difference = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        difference[i] = subtract_coefficients(difference[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_10_neg(element a) {
    return rainbow_gf31_10_sub(constant_element(0), a);
}

element rainbow_gf31_10_mul(element a, element b) {
    return multiply_elements(a, b);
}

element rainbow_gf31_10_sqr(element a) {
    return square_element(a);
}

element rainbow_gf31_10_inv(element a) {
    return invert_element(a);
}

element rainbow_gf31_10_div(element a, element b) {
    return multiply_elements(a, rainbow_gf31_10_inv(b));
}

element rainbow_gf31_10_pow(element a, uint64_t e) {
    return rainbow_gf31_10_pow_words(a, &e, 1);
}

element rainbow_gf31_10_pow_words(element a, const uint64_t *e, size_t words) {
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

element rainbow_gf31_10_frobenius(element a, unsigned k) {
    return conjugate_of(a, k % DIMENSION);
}

element rainbow_gf31_10_trace(element a) {
    static const coefficient basis_traces[DIMENSION] = {
        10, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    };
    return constant_element(dot_coefficients(coefficients_of(&a), basis_traces, DIMENSION));
}

int rainbow_gf31_10_equal(element a, element b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        difference |= (uint64_t)coefficients_of(&a)[i] ^ coefficients_of(&b)[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf31_10_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    coefficient *chosen = coefficients_of(&b);
    for (size_t i = 0; i < DIMENSION; i++) {
        chosen[i] ^= (coefficient)((coefficients_of(&a)[i] ^ chosen[i]) & mask);
    }
    return b;
}

void rainbow_gf31_10_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, sizeof a);
}

int rainbow_gf31_10_from_bytes(element *out, const uint8_t *in) {
    element a;
    uint64_t invalid = 0;
    memcpy(&a, in, sizeof a);
    for (size_t i = 0; i < DIMENSION; i++) {
        invalid |= gfgen_is_below(P - 1, coefficients_of(&a)[i]);
    }
    *out = rainbow_gf31_10_select((int)invalid, constant_element(0), a);
    return (int)invalid;
}

/* Square roots. The field has m * 2^TWO_ADICITY nonzero elements, with m odd. */

/* An element is a square if its norm is one in the prime field, which Euler's criterion tells. */
int rainbow_gf31_10_is_square(element a) {
    return (int)gfgen_is_nonzero(raise_coefficient(norm_of(a), P / 2) ^ (P - ONE));
}

/* Of a and -a, the one whose last nonzero coefficient is below P / 2. */
static element smaller_sign(element a) {
    uint64_t is_large = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        const coefficient c = value_of_coefficient(coefficients_of(&a)[i]);
        is_large = (is_large & ~gfgen_mask(gfgen_is_nonzero(c))) | gfgen_is_below(P / 2, c);
    }
    return rainbow_gf31_10_select((int)is_large, rainbow_gf31_10_neg(a), a);
}

/* a^((m - 1) / 2), mostly by Frobenius maps. The subfield of dimension SUBFIELD has Q elements, and
 * m = r * s, where a^r is the norm down to it and s is the odd part of Q - 1. Then (r - 1) / 2 is
 * (Q + 1) / 2 * (Q + Q^3 + Q^5 + ...), and (m - 1) / 2 is that plus r * (s - 1) / 2. */
static element raise_to_half_odd_part(element a) {
    enum { SUBFIELD = 2, WORDS_IN_EXPONENT = 2 };
    static const uint64_t half_q[WORDS_IN_EXPONENT] = {
        0x00000000000001e1, 0x0000000000000000,
    };
    static const uint64_t half_s[WORDS_IN_EXPONENT] = {
        0x0000000000000007, 0x0000000000000000,
    };
    const element first = conjugate_of(rainbow_gf31_10_pow_words(a, half_q, WORDS_IN_EXPONENT),
                                       SUBFIELD);
    element power = first;
    for (size_t i = 1; i < DIMENSION / SUBFIELD / 2; i++) {
        power = multiply_elements(conjugate_of(power, (size_t)2 * SUBFIELD), first);
    }
    const element norm = multiply_elements(square_element(power), a);
    return multiply_elements(power, rainbow_gf31_10_pow_words(norm, half_s, WORDS_IN_EXPONENT));
}

/* Given root^2 = a * error, returns a root of a if there is one. The error is then the square of a
 * root of unity whose order divides 2^TWO_ADICITY. */
static element correct_root(element root, element error) {
    /* Such a root, u, to each power in turn. The entry whose square undoes the error is sought. */
    static const element unities[] = {
        {{1, 0, 0, 0, 0, 0, 0, 0, 0, 0}}, {{18, 0, 0, 0, 0, 25, 0, 0, 0, 0}},
        {{29, 0, 0, 0, 0, 1, 0, 0, 0, 0}}, {{8, 0, 0, 0, 0, 30, 0, 0, 0, 0}},
        {{7, 0, 0, 0, 0, 27, 0, 0, 0, 0}}, {{12, 0, 0, 0, 0, 10, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 15, 0, 0, 0, 0}}, {{6, 0, 0, 0, 0, 23, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 6, 0, 0, 0, 0}}, {{26, 0, 0, 0, 0, 22, 0, 0, 0, 0}},
        {{10, 0, 0, 0, 0, 23, 0, 0, 0, 0}}, {{14, 0, 0, 0, 0, 13, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 26, 0, 0, 0, 0}}, {{11, 0, 0, 0, 0, 19, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 28, 0, 0, 0, 0}}, {{4, 0, 0, 0, 0, 4, 0, 0, 0, 0}},
        {{0, 0, 0, 0, 0, 17, 0, 0, 0, 0}}, {{4, 0, 0, 0, 0, 27, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 28, 0, 0, 0, 0}}, {{11, 0, 0, 0, 0, 12, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 26, 0, 0, 0, 0}}, {{14, 0, 0, 0, 0, 18, 0, 0, 0, 0}},
        {{21, 0, 0, 0, 0, 23, 0, 0, 0, 0}}, {{26, 0, 0, 0, 0, 9, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 6, 0, 0, 0, 0}}, {{6, 0, 0, 0, 0, 8, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 15, 0, 0, 0, 0}}, {{12, 0, 0, 0, 0, 21, 0, 0, 0, 0}},
        {{24, 0, 0, 0, 0, 27, 0, 0, 0, 0}}, {{8, 0, 0, 0, 0, 1, 0, 0, 0, 0}},
        {{2, 0, 0, 0, 0, 1, 0, 0, 0, 0}}, {{18, 0, 0, 0, 0, 6, 0, 0, 0, 0}},
        {{30, 0, 0, 0, 0, 0, 0, 0, 0, 0}}, {{13, 0, 0, 0, 0, 6, 0, 0, 0, 0}},
        {{2, 0, 0, 0, 0, 30, 0, 0, 0, 0}}, {{23, 0, 0, 0, 0, 1, 0, 0, 0, 0}},
        {{24, 0, 0, 0, 0, 4, 0, 0, 0, 0}}, {{19, 0, 0, 0, 0, 21, 0, 0, 0, 0}},
        {{26, 0, 0, 0, 0, 16, 0, 0, 0, 0}}, {{25, 0, 0, 0, 0, 8, 0, 0, 0, 0}},
        {{27, 0, 0, 0, 0, 25, 0, 0, 0, 0}}, {{5, 0, 0, 0, 0, 9, 0, 0, 0, 0}},
        {{21, 0, 0, 0, 0, 8, 0, 0, 0, 0}}, {{17, 0, 0, 0, 0, 18, 0, 0, 0, 0}},
        {{13, 0, 0, 0, 0, 5, 0, 0, 0, 0}}, {{20, 0, 0, 0, 0, 12, 0, 0, 0, 0}},
        {{20, 0, 0, 0, 0, 3, 0, 0, 0, 0}}, {{27, 0, 0, 0, 0, 27, 0, 0, 0, 0}},
        {{0, 0, 0, 0, 0, 14, 0, 0, 0, 0}}, {{27, 0, 0, 0, 0, 4, 0, 0, 0, 0}},
        {{11, 0, 0, 0, 0, 3, 0, 0, 0, 0}}, {{20, 0, 0, 0, 0, 19, 0, 0, 0, 0}},
        {{18, 0, 0, 0, 0, 5, 0, 0, 0, 0}}, {{17, 0, 0, 0, 0, 13, 0, 0, 0, 0}},
        {{10, 0, 0, 0, 0, 8, 0, 0, 0, 0}}, {{5, 0, 0, 0, 0, 22, 0, 0, 0, 0}},
        {{4, 0, 0, 0, 0, 25, 0, 0, 0, 0}}, {{25, 0, 0, 0, 0, 23, 0, 0, 0, 0}},
        {{5, 0, 0, 0, 0, 16, 0, 0, 0, 0}}, {{19, 0, 0, 0, 0, 10, 0, 0, 0, 0}},
        {{7, 0, 0, 0, 0, 4, 0, 0, 0, 0}}, {{23, 0, 0, 0, 0, 30, 0, 0, 0, 0}},
        {{29, 0, 0, 0, 0, 30, 0, 0, 0, 0}}, {{13, 0, 0, 0, 0, 25, 0, 0, 0, 0}},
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
element rainbow_gf31_10_sqrt(element a) {
    const element power = raise_to_half_odd_part(a);
    const element nearly = multiply_elements(power, a);
    const element root = correct_root(nearly, multiply_elements(power, nearly));
    return rainbow_gf31_10_select(rainbow_gf31_10_equal(rainbow_gf31_10_sqr(root), a),
                                  smaller_sign(root), rainbow_gf31_10_zero());
}

/* The public functions on arrays. */

#if GFGEN_SMALL_STACK
/* Tiles of these elements take more than a small stack has, so there arrays go one by one. */

static element dot_one_by_one(const element *a, const element *b, size_t n) {
    element sum = rainbow_gf31_10_zero();
    for (size_t i = 0; i < n; i++) {
        sum = rainbow_gf31_10_add(sum, rainbow_gf31_10_mul(a[i], b[i]));
    }
    return sum;
}

static element one_for_zero(element a) {
    return rainbow_gf31_10_select(rainbow_gf31_10_equal(a, rainbow_gf31_10_zero()),
                                  rainbow_gf31_10_one(), a);
}

/* Montgomery's trick: the inverse of a chunk's product gives those of its elements, last first. */
static void invert_one_by_one(element *dst, const element *src, size_t n) {
    enum { CHUNK = 25 };
    for (size_t start = 0; start < n; start += CHUNK) {
        const size_t count = gfgen_min(n - start, CHUNK);
        element products_before[CHUNK];
        element product = rainbow_gf31_10_one();
        for (size_t i = 0; i < count; i++) {
            products_before[i] = product;
            product = rainbow_gf31_10_mul(product, one_for_zero(src[start + i]));
        }
        element inverse = rainbow_gf31_10_inv(product);
        for (size_t i = count; i-- > 0;) {
            const element a = src[start + i];
            const element own = rainbow_gf31_10_mul(inverse, products_before[i]);
            dst[start + i] = rainbow_gf31_10_select(rainbow_gf31_10_equal(a,
                rainbow_gf31_10_zero()), a, own);
            inverse = rainbow_gf31_10_mul(inverse, one_for_zero(a));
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

void rainbow_gf31_10_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf31_10_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    if (n > few_elements()) {
        kernels_in_use()->core->mul(dst, a, b, n);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        dst[i] = rainbow_gf31_10_mul(a[i], b[i]);
    }
}

static void scale_or_add(element *dst, const element *src, element c, size_t n, int add) {
    if (n > few_elements()) {
        kernels_in_use()->core->scale(dst, src, c, n, add);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        const element product = rainbow_gf31_10_mul(src[i], c);
        dst[i] = add ? rainbow_gf31_10_add(dst[i], product) : product;
    }
}

void rainbow_gf31_10_vec_scale(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 0);
}

void rainbow_gf31_10_vec_axpy(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 1);
}

void rainbow_gf31_10_vec_inv(element *dst, const element *src, size_t n) {
#if GFGEN_SMALL_STACK
    invert_one_by_one(dst, src, n);
#else
    kernels_in_use()->core->inv(dst, src, n);
#endif
}

element rainbow_gf31_10_vec_dot(const element *a, const element *b, size_t n) {
#if GFGEN_SMALL_STACK
    return dot_one_by_one(a, b, n);
#else
    return kernels_in_use()->core->dot(a, b, n);
#endif
}

void rainbow_gf31_10_vec_sub(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->sub(dst, a, b, n);
}

int rainbow_gf31_10_vec_check(const element *a, size_t n) {
    return kernels_in_use()->core->check(a, n);
}

/* The public products with subfield elements. */

/* The element whose lowest bytes are those of c. */
static inline element widened(const void *c, size_t size) {
    element a = rainbow_gf31_10_zero();
    memcpy(&a, c, size);
    return a;
}

element rainbow_gf31_10_mul_subfield1(element a, uint8_t c) {
    return scale_element(a, c);
}

void rainbow_gf31_10_vec_scale_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 0);
}

void rainbow_gf31_10_vec_axpy_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 1);
}

/* The public functions on packed arrays. A last group that is short passes through a padded copy. */

static size_t bytes_of_short_group(size_t count) {
    return (count * PACKED_WIDTH + 7) / 8;
}

size_t rainbow_gf31_10_packed_bytes(size_t n) {
    const size_t count = n * DIMENSION;
    return count / GROUP_LENGTH * GROUP_SIZE + bytes_of_short_group(count % GROUP_LENGTH);
}

void rainbow_gf31_10_pack(uint8_t *packed, const element *src, size_t n) {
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

int rainbow_gf31_10_unpack(element *dst, const uint8_t *packed, size_t n) {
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
    return (int)gfgen_is_nonzero(filling) | rainbow_gf31_10_vec_check(dst, n);
}

/* Short sums of products. A term is an element in the form in which it multiplies fastest, and a
 * total is a sum of their products. */

/* It lies in the caller's array of elements. */
typedef struct {
    uint16_t continued[CONTINUED_LANES];
} __attribute__((may_alias)) term;

typedef struct {
    lane_sum sum;
    size_t products; /* since it was last reduced */
} term_total;

static inline void set_term(term *out, element a) {
    const lane_sum lanes = lanes_of(a.c);
    continue_lanes(out->continued, &lanes, 0);
}

static inline lane_sum lanes_in(const term *a) {
    lane_sum lanes;
    memcpy(&lanes, a->continued + DIMENSION, sizeof lanes);
    return lanes;
}

static inline element value_of(const term *a) {
    const lane_sum lanes = lanes_in(a);
    return element_in_lanes(&lanes);
}

/* NULL stands for zero. */
static inline term_total start_total(const term *first) {
    term_total total = {.products = 0};
    if (first != NULL) {
        total.sum = lanes_in(first);
    }
    return total;
}

static inline void add_to_total(term_total *total, const term *a, const term *b) {
    if (total->products++ == SAFE_LANE_PRODUCTS) {
        reduce_lanes(&total->sum);
        total->products = 1;
    }
    const lane_sum left = lanes_in(a);
    add_lane_product(&total->sum, &left, b->continued);
}

static inline void finish_total(term *out, term_total *total) {
    reduce_lanes(&total->sum);
    continue_lanes(out->continued, &total->sum, 0);
}

_Static_assert(sizeof(term) <= 6 * sizeof(element), "the macros for scratch count on this");

/* Scratch space has room for one term more than is used, so that they can be aligned. */
static term *terms_in(element *scratch) {
    return (term *)(void *)((uint8_t *)scratch + (0 - (uintptr_t)scratch) % _Alignof(term));
}

/* *out = *first + the sum of a[i] * b[i * step] for i < count. */
static void sum_terms(term *out, const term *first, const term *a, const term *b, ptrdiff_t step,
                      size_t count) {
    term_total total = start_total(first);
    for (size_t i = 0; i < count; i++) {
        add_to_total(&total, a + i, b + (ptrdiff_t)i * step);
    }
    finish_total(out, &total);
}

/* Arithmetic modulo a polynomial f of degree d. A row is d terms: a polynomial's coefficients,
 * lowest first. */

typedef struct {
    size_t degree;
    term *modulus;   /* a multiple of f that ends in -1, so its first d terms are X^d */
    term *frobenius; /* row i is X^(i * P), of which a prime field needs only row 1 */
    term *spare;     /* two rows that any function may overwrite */
    term *free_terms;
} quotient_ring;

static term *take_terms(quotient_ring *ring, size_t count) {
    term *terms = ring->free_terms;
    ring->free_terms += count;
    return memset(terms, 0, count * sizeof(term));
}

/* out = a * b, for rows that are zero from na and nb on. Returns the same count for `out`. */
static size_t multiply_rows(const quotient_ring *ring, term *out, const term *a, size_t na,
                            const term *b, size_t nb) {
    const size_t d = ring->degree;
    const size_t length = na + nb - 1;
    term *product = ring->spare;
    /* From the top down, each coefficient takes in what f brings down to it from those above. */
    for (size_t n = length; n-- > 0;) {
        term_total total = start_total(NULL);
        for (size_t i = n < nb ? 0 : n - nb + 1; i < gfgen_min(na, n + 1); i++) {
            add_to_total(&total, a + i, b + n - i);
        }
        for (size_t i = n < d ? d : n + 1; i < gfgen_min(length, n + d + 1); i++) {
            add_to_total(&total, product + i, ring->modulus + n + d - i);
        }
        finish_total(product + n, &total);
    }
    const size_t kept = gfgen_min(length, d);
    memcpy(out, product, kept * sizeof(term));
    memset(out + kept, 0, (d - kept) * sizeof(term));
    return kept;
}

/* out = a^exponent, for an exponent of 1 or more, and another row a that is zero from na on. */
static void raise_row(const quotient_ring *ring, term *out, const term *a, size_t na,
                      uint64_t exponent) {
    size_t length = na;
    memcpy(out, a, ring->degree * sizeof(term));
    for (uint64_t bit = second_bit(exponent); bit != 0; bit >>= 1) {
        length = multiply_rows(ring, out, out, length, out, length);
        if (exponent & bit) {
            length = multiply_rows(ring, out, out, length, a, na);
        }
    }
}

/* row = row^P */
static void conjugate_row(const quotient_ring *ring, term *row) {
    const size_t d = ring->degree;
    for (size_t i = 0; i < d; i++) {
        set_term(ring->spare + i, conjugate_of(value_of(row + i), 1));
    }
    for (size_t i = 0; i < d; i++) {
        sum_terms(row + i, NULL, ring->spare, ring->frobenius + i, (ptrdiff_t)d, d);
    }
}

/* f has a degree of 2 or more. `low` is its coefficients below the top, and `scale` -1 over the top one. */
static quotient_ring make_ring(const element *low, element scale, size_t degree, element *scratch) {
    quotient_ring ring = {.degree = degree, .free_terms = terms_in(scratch)};
    ring.modulus = take_terms(&ring, degree + 1);
    ring.frobenius = take_terms(&ring, degree * degree);
    ring.spare = take_terms(&ring, 2 * degree);
    for (size_t i = 0; i < degree; i++) {
        set_term(ring.modulus + i, rainbow_gf31_10_mul(low[i], scale));
    }
    set_term(ring.modulus + degree, rainbow_gf31_10_neg(rainbow_gf31_10_one()));

    term *x = ring.frobenius; /* until row 0 takes its place */
    term *power = ring.frobenius + degree;
    set_term(x + 1, rainbow_gf31_10_one());
    raise_row(&ring, power, x, 2, P);
    x[0] = x[1];
    memset(x + 1, 0, sizeof *x);
    for (size_t i = 2; i < degree && DIMENSION > 1; i++) {
        term *row = ring.frobenius + i * degree;
        multiply_rows(&ring, row, row - degree, degree, power, degree);
    }
    return ring;
}

/* Exchanges two arrays if `swap` is 1, and takes as long if it is 0. */
static void swap_terms_if(uint64_t swap, term *a, term *b, size_t count) {
    const uint64_t mask = gfgen_mask(swap);
    uint8_t *left = (uint8_t *)a;
    uint8_t *right = (uint8_t *)b;
    const size_t bytes = count * sizeof(term);
    size_t i = 0;
    for (; i + sizeof mask <= bytes; i += sizeof mask) {
        uint64_t x;
        uint64_t y;
        memcpy(&x, left + i, sizeof x);
        memcpy(&y, right + i, sizeof y);
        const uint64_t swapped[2] = {x ^ ((x ^ y) & mask), y ^ ((x ^ y) & mask)};
        memcpy(left + i, &swapped[0], sizeof x);
        memcpy(right + i, &swapped[1], sizeof y);
    }
    for (; i < bytes; i++) {
        const uint8_t change = (uint8_t)((left[i] ^ right[i]) & mask);
        left[i] ^= change;
        right[i] ^= change;
    }
}

/* Returns the degree of gcd(f, h), and leaves a multiple of it at the start of `pair`, which holds
 * 2 * (d + 1) terms, highest coefficient first. These are the division steps of Bernstein and Yang,
 * "Fast constant-time gcd computation and modular inversion". */
static uint64_t reversed_gcd(const quotient_ring *ring, term *pair, const term *h) {
    const size_t d = ring->degree;
    term *f = pair;
    term *g = pair + d + 1;
    for (size_t i = 0; i < d; i++) {
        f[i] = ring->modulus[d - i];
        g[i] = h[d - 1 - i];
    }
    f[d] = ring->modulus[0];
    memset(g + d, 0, sizeof *g);
    int64_t delta = 1;
    for (size_t step = 0; step < 2 * d - 1; step++) {
        const int is_zero = rainbow_gf31_10_equal(value_of(g), rainbow_gf31_10_zero());
        const uint64_t swap = gfgen_is_less(0, delta) & (uint64_t)(is_zero ^ 1);
        swap_terms_if(swap, f, g, d + 1);
        delta = (delta ^ (int64_t)gfgen_mask(swap)) + (int64_t)swap + 1;
        /* g = (f[0] * g - g[0] * f) / X */
        term weights[2];
        set_term(weights, rainbow_gf31_10_neg(value_of(g)));
        weights[1] = f[0];
        for (size_t i = 0; i < d; i++) {
            sum_terms(g + i, NULL, weights, f + i + 1, g - f, 2);
        }
        memset(g + d, 0, sizeof *g);
    }
    return (uint64_t)delta / 2;
}

/* The distinct roots of f in a field of q elements are those of gcd(f, X^q - X). */

static void subtract_one(term *a) {
    set_term(a, rainbow_gf31_10_sub(value_of(a), rainbow_gf31_10_one()));
}

/* Returns the number of distinct roots, or -1 if f lacks its degree. Points *gcd to their
 * polynomial, reversed. */
static int count_roots_of(const element *f, size_t degree, element *scratch, term **gcd) {
    uint64_t count = degree;
    if (degree < 2) {
        *gcd = terms_in(scratch);
        set_term(*gcd, f[degree]);
        set_term(*gcd + 1, f[0]);
    } else {
        quotient_ring ring = make_ring(f, rainbow_gf31_10_neg(rainbow_gf31_10_inv(f[degree])),
                                       degree, scratch);
        term *h = take_terms(&ring, degree);
        memcpy(h, ring.frobenius + degree, degree * sizeof(term));
        for (size_t i = 1; i < DIMENSION; i++) {
            conjugate_row(&ring, h);
        }
        subtract_one(h + 1);
        *gcd = take_terms(&ring, 2 * (degree + 1));
        count = reversed_gcd(&ring, *gcd, h);
    }
    const uint64_t valid = (uint64_t)rainbow_gf31_10_equal(f[degree], rainbow_gf31_10_zero()) ^ 1;
    return (int)((count + 1) & gfgen_mask(valid)) - 1;
}

int rainbow_gf31_10_unique_root(element *root, const element *f, size_t degree, element *scratch) {
    if (degree > rainbow_gf31_10_ROOTS_MAX_DEGREE) {
        *root = rainbow_gf31_10_zero();
        return -1;
    }
    term *gcd = NULL;
    const int count = count_roots_of(f, degree, scratch, &gcd);
    const element only = rainbow_gf31_10_neg(rainbow_gf31_10_div(value_of(gcd + 1), value_of(gcd)));
    *root = rainbow_gf31_10_select(count - 1, rainbow_gf31_10_zero(), only);
    return count;
}

/* Lists the roots, by Cantor and Zassenhaus's method. Here a polynomial is monic, and is stored as
 * its coefficients below the top. */

static void make_monic(element *low, const term *reversed, size_t degree) {
    const element scale = rainbow_gf31_10_inv(value_of(reversed));
    for (size_t i = 0; i < degree; i++) {
        low[i] = rainbow_gf31_10_mul(value_of(reversed + degree - i), scale);
    }
}

/* A fixed sequence from all of the field, since no shift in a subfield parts conjugate roots. */
static element next_shift(uint64_t *state) {
    element shift;
    for (size_t i = 0; i < DIMENSION; i++) {
        *state = *state * 6364136223846793005U + 1442695040888963407U;
        element drawn = rainbow_gf31_10_from_integer(*state >> 32);
        coefficients_of(&shift)[i] = coefficients_of(&drawn)[0];
    }
    return shift;
}

/* Writes the factor whose roots r make r + c a square, for the first c with which that is some but
 * not all, and returns its degree. It lies in the scratch space. */
static size_t find_factor(element **factor, const element *low, size_t degree, element *scratch,
                          uint64_t *state) {
    quotient_ring ring = make_ring(low, rainbow_gf31_10_neg(rainbow_gf31_10_one()), degree,
                                   scratch);
    term *norm = take_terms(&ring, degree);
    term *power = take_terms(&ring, degree);
    term *gcd = take_terms(&ring, 2 * (degree + 1));
    size_t found = 0;
    while (found == 0 || found == degree) {
        /* (X + c)^((q - 1) / 2) is the product of the conjugates of X + c, to the (P - 1) / 2. */
        memset(power, 0, degree * sizeof(term));
        set_term(power, next_shift(state));
        set_term(power + 1, rainbow_gf31_10_one());
        memcpy(norm, power, degree * sizeof(term));
        for (size_t i = 1; i < DIMENSION; i++) {
            conjugate_row(&ring, norm);
            multiply_rows(&ring, norm, norm, degree, power, 2);
        }
        raise_row(&ring, power, norm, degree, P / 2);
        subtract_one(power);
        found = (size_t)reversed_gcd(&ring, gcd, power);
    }
    *factor = scratch;
    make_monic(*factor, gcd, found);
    return found;
}

/* Turns a product of distinct linear factors into the list of their roots. */
static void split_roots(element *low, size_t degree, element *scratch, uint64_t *state) {
    while (degree > 2) {
        element *factor = NULL;
        const size_t found = find_factor(&factor, low, degree, scratch, state);
        /* Long division leaves the quotient above the remainder, whose place the factor takes. */
        for (size_t top = degree; top > found; top--) {
            const element times = top == degree ? rainbow_gf31_10_one() : low[top];
            for (size_t i = 0; i < found; i++) {
                element *place = low + top - found + i;
                *place = rainbow_gf31_10_sub(*place, rainbow_gf31_10_mul(times, factor[i]));
            }
        }
        memcpy(low, factor, found * sizeof *low);
        split_roots(low, found, scratch, state);
        low += found;
        degree -= found;
    }
    if (degree == 1) {
        low[0] = rainbow_gf31_10_neg(low[0]);
        return;
    }
    /* The quadratic formula. Modulo P, (P - 1) / 2 is minus a half. */
    const element middle = rainbow_gf31_10_mul(low[1], rainbow_gf31_10_from_integer(P / 2));
    const element distance = rainbow_gf31_10_sqrt(rainbow_gf31_10_sub(rainbow_gf31_10_sqr(middle),
        low[0]));
    low[0] = rainbow_gf31_10_add(middle, distance);
    low[1] = rainbow_gf31_10_sub(middle, distance);
}

static int is_smaller(element a, element b) {
    size_t i = DIMENSION - 1;
    while (i > 0 && coefficients_of(&a)[i] == coefficients_of(&b)[i]) {
        i--;
    }
    return value_of_coefficient(coefficients_of(&a)[i]) < value_of_coefficient(coefficients_of(&b)[i]);
}

static void sort_roots(element *roots, size_t count) {
    for (size_t sorted = 1; sorted < count; sorted++) {
        const element next = roots[sorted];
        size_t i = sorted;
        for (; i > 0 && is_smaller(next, roots[i - 1]); i--) {
            roots[i] = roots[i - 1];
        }
        roots[i] = next;
    }
}

int rainbow_gf31_10_roots_vartime(element *roots, const element *f, size_t degree,
                                  element *scratch) {
    if (degree > rainbow_gf31_10_ROOTS_MAX_DEGREE) {
        return -1;
    }
    term *gcd = NULL;
    const int count = count_roots_of(f, degree, scratch, &gcd);
    for (size_t i = 0; i < degree; i++) {
        roots[i] = rainbow_gf31_10_zero();
    }
    if (count > 0) {
        uint64_t state = 0;
        make_monic(roots, gcd, (size_t)count);
        split_roots(roots, (size_t)count, scratch, &state);
        sort_roots(roots, (size_t)count);
    }
    return count;
}

/* The steps of one elimination, without the rows that vanish and the entries that are known.
 *
 * Values lie in slots: 0, 1, -1, the system, and then the result of each step. A step is a count,
 * the slot of a first term, and so many pairs of slots whose products are added to that. With a
 * count of zero, the term is a pivot, and the result is -1 over it.
 * In all: 4493 products and 23 pivots. */

#define SCRIPT_INPUTS 63
/* So many pivots, the first, depend only on the terms of degree 2. */
#define SCRIPT_BASIS_PIVOTS 12

static const uint16_t script_steps[] = {
    0, 23,
    1, 0, 27, 63,
    1, 28, 24, 64,
    0, 65,
    1, 0, 39, 63,
    1, 29, 25, 64,
    1, 40, 24, 67,
    1, 0, 69, 66,
    2, 41, 25, 67, 68, 70,
    0, 71,
    1, 0, 31, 63,
    1, 30, 26, 64,
    1, 32, 24, 73,
    1, 0, 75, 66,
    2, 42, 26, 67, 74, 70,
    2, 33, 25, 73, 68, 76,
    1, 0, 78, 72,
    3, 34, 26, 73, 74, 76, 77, 79,
    0, 80,
    1, 0, 51, 63,
    1, 52, 24, 82,
    1, 0, 83, 66,
    2, 53, 25, 82, 68, 84,
    1, 0, 85, 72,
    3, 54, 26, 82, 74, 84, 77, 86,
    1, 0, 87, 81,
    1, 0, 43, 63,
    1, 44, 24, 89,
    1, 0, 90, 66,
    2, 45, 25, 89, 68, 91,
    1, 0, 92, 72,
    3, 46, 26, 89, 74, 91, 77, 93,
    1, 0, 94, 81,
    1, 93, 79, 95,
    2, 91, 70, 96, 76, 95,
    2, 88, 2, 97, 95, 96,
    0, 98,
    1, 86, 79, 88,
    2, 84, 70, 100, 76, 88,
    3, 82, 64, 101, 67, 100, 73, 88,
    3, 89, 64, 97, 67, 96, 73, 95,
    3, 0, 2, 103, 95, 97, 88, 95,
    2, 0, 2, 101, 95, 100,
    1, 0, 105, 99,
    4, 0, 2, 102, 95, 101, 88, 88, 104, 106,
    0, 107,
    1, 0, 55, 63,
    1, 56, 24, 109,
    1, 0, 110, 66,
    2, 57, 25, 109, 68, 111,
    1, 0, 112, 72,
    3, 58, 26, 109, 74, 111, 77, 113,
    1, 0, 114, 81,
    1, 113, 79, 115,
    2, 111, 70, 116, 76, 115,
    1, 0, 47, 63,
    1, 48, 24, 118,
    1, 0, 119, 66,
    2, 49, 25, 118, 68, 120,
    1, 0, 121, 72,
    3, 50, 26, 118, 74, 120, 77, 122,
    1, 0, 123, 81,
    1, 122, 79, 124,
    2, 120, 70, 125, 76, 124,
    1, 0, 2, 97,
    4, 0, 2, 101, 96, 97, 127, 96, 100, 95,
    1, 0, 35, 63,
    1, 36, 24, 129,
    1, 0, 130, 66,
    2, 37, 25, 129, 68, 131,
    1, 0, 132, 72,
    3, 38, 26, 129, 74, 131, 77, 133,
    1, 0, 134, 81,
    1, 133, 79, 135,
    2, 131, 70, 136, 76, 135,
    2, 0, 2, 137, 95, 136,
    5, 115, 2, 126, 95, 125, 135, 97, 124, 96, 138, 95,
    1, 0, 139, 99,
    4, 0, 96, 101, 127, 100, 100, 88, 128, 106,
    3, 118, 64, 126, 67, 125, 73, 124,
    3, 129, 64, 137, 67, 136, 73, 135,
    3, 115, 2, 143, 95, 137, 88, 135,
    7, 0, 2, 142, 95, 126, 88, 124, 104, 140, 135, 103, 124, 97, 144, 95,
    1, 0, 145, 108,
    1, 125, 2, 137,
    1, 0, 2, 126,
    3, 116, 96, 137, 127, 136, 100, 135,
    10, 0, 2, 117, 96, 126, 127, 125, 100, 124, 128, 140, 141, 146, 136, 103,
    147, 97, 148, 96, 149, 95,
    0, 150,
    1, 0, 2, 103,
    4, 0, 2, 102, 97, 97, 152, 96, 101, 95,
    5, 0, 2, 117, 95, 116, 135, 101, 124, 100, 138, 88,
    1, 0, 154, 99,
    4, 0, 97, 101, 152, 100, 101, 88, 153, 106,
    3, 109, 64, 117, 67, 116, 73, 115,
    7, 0, 2, 157, 95, 117, 88, 115, 104, 155, 135, 102, 124, 101, 144, 88,
    1, 0, 158, 108,
    1, 126, 2, 143,
    1, 0, 2, 142,
    3, 117, 97, 137, 152, 136, 101, 135,
    10, 0, 2, 157, 97, 126, 152, 125, 101, 124, 153, 140, 156, 146, 137, 103,
    160, 97, 161, 96, 162, 95,
    9, 0, 96, 117, 127, 116, 100, 115, 128, 155, 141, 159, 136, 102, 147, 101,
    148, 100, 149, 88,
    1, 0, 164, 151,
    10, 0, 97, 117, 152, 116, 101, 115, 153, 155, 156, 159, 137, 102, 160, 101,
    161, 100, 162, 88, 163, 165,
    0, 166,
    1, 0, 59, 63,
    1, 60, 24, 168,
    1, 0, 169, 66,
    2, 61, 25, 168, 68, 170,
    1, 0, 171, 72,
    3, 62, 26, 168, 74, 170, 77, 172,
    1, 0, 173, 81,
    3, 0, 135, 137, 124, 136, 138, 135,
    1, 0, 175, 99,
    4, 174, 104, 176, 135, 143, 124, 137, 144, 135,
    1, 0, 177, 108,
    1, 172, 79, 174,
    6, 179, 128, 176, 141, 178, 136, 143, 147, 137, 148, 136, 149, 135,
    1, 0, 180, 151,
    2, 170, 70, 179, 76, 174,
    7, 182, 153, 176, 156, 178, 137, 143, 160, 137, 161, 136, 162, 135, 163, 181,
    1, 0, 183, 167,
    1, 181, 165, 184,
    2, 178, 146, 185, 159, 184,
    2, 135, 95, 185, 88, 184,
    3, 168, 64, 182, 67, 179, 73, 174,
    3, 174, 135, 126, 124, 125, 138, 124,
    1, 0, 189, 99,
    4, 0, 104, 190, 135, 142, 124, 126, 144, 124,
    1, 0, 191, 108,
    7, 0, 2, 182, 128, 190, 141, 192, 136, 142, 147, 126, 148, 125, 149, 124,
    1, 0, 193, 151,
    8, 0, 2, 188, 153, 190, 156, 192, 137, 142, 160, 126, 161, 125, 162, 124,
    163, 194,
    1, 0, 195, 167,
    5, 0, 2, 182, 95, 179, 135, 117, 124, 116, 138, 115,
    1, 0, 197, 99,
    7, 0, 2, 188, 95, 182, 88, 174, 104, 198, 135, 157, 124, 117, 144, 115,
    1, 0, 199, 108,
    9, 0, 96, 182, 127, 179, 100, 174, 128, 198, 141, 200, 136, 157, 147, 117,
    148, 116, 149, 115,
    1, 0, 201, 151,
    10, 0, 97, 182, 152, 179, 101, 174, 153, 198, 156, 200, 137, 157, 160, 117,
    161, 116, 162, 115, 163, 202,
    1, 0, 203, 167,
    4, 0, 2, 186, 184, 187, 196, 185, 204, 184,
    0, 205,
    1, 194, 165, 196,
    2, 192, 146, 207, 159, 196,
    3, 190, 106, 208, 140, 207, 155, 196,
    2, 124, 95, 207, 88, 196,
    1, 202, 165, 204,
    3, 176, 106, 186, 140, 185, 155, 184,
    4, 0, 2, 212, 185, 187, 207, 185, 211, 184,
    4, 0, 2, 208, 184, 210, 196, 207, 204, 196,
    1, 0, 214, 206,
    5, 0, 2, 209, 185, 210, 207, 207, 211, 196, 213, 215,
    0, 216,
    2, 200, 146, 211, 159, 204,
    3, 198, 106, 218, 140, 211, 155, 204,
    2, 117, 97, 211, 101, 204,
    2, 116, 96, 211, 100, 204,
    2, 137, 97, 185, 101, 184,
    2, 136, 96, 185, 100, 184,
    4, 0, 2, 212, 184, 222, 196, 223, 204, 185,
    3, 0, 135, 182, 124, 179, 138, 174,
    1, 0, 225, 99,
    4, 0, 104, 226, 135, 188, 124, 182, 144, 174,
    1, 0, 227, 108,
    6, 0, 128, 226, 141, 228, 136, 188, 147, 182, 148, 179, 149, 174,
    1, 0, 229, 151,
    7, 0, 153, 226, 156, 228, 137, 188, 160, 182, 161, 179, 162, 174, 163, 230,
    1, 0, 231, 167,
    2, 115, 95, 211, 88, 204,
    4, 232, 2, 218, 184, 233, 196, 211, 204, 204,
    1, 0, 234, 206,
    2, 126, 97, 207, 101, 196,
    2, 125, 96, 207, 100, 196,
    5, 232, 2, 209, 184, 236, 196, 237, 204, 207, 224, 215,
    1, 230, 165, 232,
    5, 239, 2, 219, 185, 233, 207, 211, 211, 204, 213, 235,
    1, 0, 240, 217,
    6, 0, 2, 219, 184, 220, 196, 221, 204, 211, 224, 235, 238, 241,
    0, 242,
    2, 228, 146, 239, 159, 232,
    2, 174, 95, 239, 88, 232,
    4, 0, 2, 244, 184, 245, 196, 239, 204, 232,
    1, 0, 246, 206,
    3, 226, 106, 244, 140, 239, 155, 232,
    5, 0, 2, 248, 185, 245, 207, 239, 211, 232, 213, 247,
    1, 0, 249, 217,
    2, 182, 97, 239, 101, 232,
    2, 179, 96, 239, 100, 232,
    6, 0, 2, 248, 184, 251, 196, 252, 204, 239, 224, 247, 238, 250,
    1, 0, 253, 243,
    1, 250, 241, 254,
    2, 247, 215, 255, 235, 254,
    3, 232, 184, 256, 196, 255, 204, 254,
    2, 0, 2, 257, 254, 254,
    0, 258,
    1, 0, 7, 63,
    1, 8, 24, 260,
    1, 0, 261, 66,
    2, 9, 25, 260, 68, 262,
    1, 0, 263, 72,
    3, 10, 26, 260, 74, 262, 77, 264,
    1, 0, 265, 81,
    1, 0, 3, 63,
    1, 4, 24, 267,
    1, 0, 268, 66,
    2, 5, 25, 267, 68, 269,
    1, 0, 270, 72,
    3, 6, 26, 267, 74, 269, 77, 271,
    1, 0, 272, 81,
    1, 271, 79, 273,
    2, 269, 70, 274, 76, 273,
    1, 0, 11, 63,
    1, 12, 24, 276,
    1, 0, 277, 66,
    2, 13, 25, 276, 68, 278,
    1, 0, 279, 72,
    3, 14, 26, 276, 74, 278, 77, 280,
    1, 0, 281, 81,
    1, 264, 79, 266,
    2, 262, 70, 283, 76, 266,
    2, 0, 2, 284, 95, 283,
    3, 0, 266, 275, 282, 274, 285, 273,
    1, 0, 286, 99,
    3, 267, 64, 275, 67, 274, 73, 273,
    1, 0, 15, 63,
    1, 16, 24, 289,
    1, 0, 290, 66,
    2, 17, 25, 289, 68, 291,
    1, 0, 292, 72,
    3, 18, 26, 289, 74, 291, 77, 293,
    1, 0, 294, 81,
    3, 260, 64, 284, 67, 283, 73, 266,
    3, 295, 2, 296, 95, 284, 88, 266,
    4, 0, 104, 287, 266, 288, 282, 275, 297, 273,
    1, 0, 298, 108,
    1, 280, 79, 282,
    1, 300, 2, 284,
    2, 278, 70, 300, 76, 282,
    1, 0, 2, 302,
    1, 293, 79, 295,
    3, 304, 96, 284, 127, 283, 100, 266,
    6, 0, 128, 287, 141, 299, 283, 288, 301, 275, 303, 274, 305, 273,
    1, 0, 306, 151,
    1, 302, 2, 296,
    3, 276, 64, 302, 67, 300, 73, 282,
    1, 0, 2, 309,
    2, 291, 70, 304, 76, 295,
    3, 311, 97, 284, 152, 283, 101, 266,
    7, 0, 153, 287, 156, 299, 163, 307, 284, 288, 308, 275, 310, 274, 312, 273,
    1, 0, 313, 167,
    1, 307, 165, 314,
    2, 299, 146, 315, 159, 314,
    2, 0, 95, 315, 88, 314,
    3, 289, 64, 311, 67, 304, 73, 295,
    5, 295, 2, 302, 95, 300, 266, 97, 282, 96, 285, 95,
    1, 0, 319, 99,
    7, 0, 2, 309, 95, 302, 88, 282, 104, 320, 266, 103, 282, 97, 297, 95,
    1, 0, 321, 108,
    10, 0, 2, 311, 96, 302, 127, 300, 100, 282, 128, 320, 141, 322, 283, 103,
    301, 97, 303, 96, 305, 95,
    1, 0, 323, 151,
    11, 0, 2, 318, 97, 302, 152, 300, 101, 282, 153, 320, 156, 322, 163, 324,
    284, 103, 308, 97, 310, 96, 312, 95,
    1, 0, 325, 167,
    1, 0, 19, 63,
    1, 20, 24, 327,
    1, 0, 328, 66,
    2, 21, 25, 327, 68, 329,
    1, 0, 330, 72,
    3, 22, 26, 327, 74, 329, 77, 331,
    1, 0, 332, 81,
    1, 331, 79, 333,
    2, 329, 70, 334, 76, 333,
    6, 0, 135, 275, 124, 274, 138, 273, 266, 335, 282, 334, 285, 333,
    1, 0, 336, 99,
    3, 327, 64, 335, 67, 334, 73, 333,
    7, 0, 104, 337, 135, 288, 124, 275, 144, 273, 266, 338, 282, 335, 297, 333,
    1, 0, 339, 108,
    10, 0, 128, 337, 141, 340, 136, 288, 147, 275, 148, 274, 149, 273, 283, 338,
    301, 335, 303, 334, 305, 333,
    1, 0, 341, 151,
    11, 0, 153, 337, 156, 340, 137, 288, 160, 275, 161, 274, 162, 273, 163, 342,
    284, 338, 308, 335, 310, 334, 312, 333,
    1, 0, 343, 167,
    1, 342, 165, 344,
    2, 340, 146, 345, 159, 344,
    3, 337, 106, 346, 140, 345, 155, 344,
    5, 0, 2, 311, 95, 304, 266, 101, 282, 100, 285, 88,
    1, 0, 348, 99,
    7, 0, 2, 318, 95, 311, 88, 295, 104, 349, 266, 102, 282, 101, 297, 88,
    1, 0, 350, 108,
    9, 0, 96, 311, 127, 304, 100, 295, 128, 349, 141, 351, 283, 102, 301, 101,
    303, 100, 305, 88,
    1, 0, 352, 151,
    10, 0, 97, 311, 152, 304, 101, 295, 153, 349, 156, 351, 163, 353, 284, 102,
    308, 101, 310, 100, 312, 88,
    1, 0, 354, 167,
    6, 0, 135, 284, 124, 283, 138, 266, 266, 137, 282, 136, 285, 135,
    1, 0, 356, 99,
    7, 333, 104, 357, 135, 296, 124, 284, 144, 266, 266, 143, 282, 137, 297, 135,
    1, 0, 358, 108,
    10, 334, 128, 357, 141, 359, 136, 296, 147, 284, 148, 283, 149, 266, 283, 143,
    301, 137, 303, 136, 305, 135,
    1, 0, 360, 151,
    11, 335, 153, 357, 156, 359, 137, 296, 160, 284, 161, 283, 162, 266, 163, 361,
    284, 143, 308, 137, 310, 136, 312, 135,
    1, 0, 362, 167,
    2, 273, 95, 345, 88, 344,
    6, 333, 135, 302, 124, 300, 138, 282, 266, 126, 282, 125, 285, 124,
    1, 0, 365, 99,
    7, 0, 104, 366, 135, 309, 124, 302, 144, 282, 266, 142, 282, 126, 297, 124,
    1, 0, 367, 108,
    11, 0, 2, 335, 128, 366, 141, 368, 136, 309, 147, 302, 148, 300, 149, 282,
    283, 142, 301, 126, 303, 125, 305, 124,
    1, 0, 369, 151,
    12, 0, 2, 338, 153, 366, 156, 368, 137, 309, 160, 302, 161, 300, 162, 282,
    163, 370, 284, 142, 308, 126, 310, 125, 312, 124,
    1, 0, 371, 167,
    1, 324, 165, 326,
    2, 322, 146, 373, 159, 326,
    2, 0, 95, 373, 88, 326,
    4, 372, 2, 374, 184, 375, 196, 373, 204, 326,
    8, 0, 2, 335, 95, 334, 135, 311, 124, 304, 138, 295, 266, 117, 282, 116,
    285, 115,
    1, 0, 377, 99,
    10, 0, 2, 338, 95, 335, 88, 333, 104, 378, 135, 318, 124, 311, 144, 295,
    266, 157, 282, 117, 297, 115,
    1, 0, 379, 108,
    13, 0, 96, 335, 127, 334, 100, 333, 128, 378, 141, 380, 136, 318, 147, 311,
    148, 304, 149, 295, 283, 157, 301, 117, 303, 116, 305, 115,
    1, 0, 381, 151,
    14, 0, 97, 335, 152, 334, 101, 333, 153, 378, 156, 380, 137, 318, 160, 311,
    161, 304, 162, 295, 163, 382, 284, 157, 308, 117, 310, 116, 312, 115,
    1, 0, 383, 167,
    1, 353, 165, 355,
    2, 351, 146, 385, 159, 355,
    2, 0, 95, 385, 88, 355,
    4, 384, 2, 386, 184, 387, 196, 385, 204, 355,
    3, 0, 266, 284, 282, 283, 285, 266,
    1, 0, 389, 99,
    4, 273, 104, 390, 266, 296, 282, 284, 297, 266,
    1, 0, 391, 108,
    6, 274, 128, 390, 141, 392, 283, 296, 301, 284, 303, 283, 305, 266,
    1, 0, 393, 151,
    7, 275, 153, 390, 156, 392, 163, 394, 284, 296, 308, 284, 310, 283, 312, 266,
    1, 0, 395, 167,
    10, 0, 2, 316, 184, 317, 196, 315, 204, 314, 326, 347, 355, 346, 363, 364,
    376, 345, 388, 344, 396, 333,
    1, 0, 397, 206,
    3, 287, 106, 316, 140, 315, 155, 314,
    1, 361, 165, 363,
    1, 370, 165, 372,
    3, 320, 106, 374, 140, 373, 155, 326,
    4, 401, 2, 402, 185, 375, 207, 373, 211, 326,
    1, 382, 165, 384,
    3, 349, 106, 386, 140, 385, 155, 355,
    4, 404, 2, 405, 185, 387, 207, 385, 211, 355,
    1, 394, 165, 396,
    11, 0, 2, 399, 185, 317, 207, 315, 211, 314, 213, 398, 373, 347, 385, 346,
    400, 364, 403, 345, 406, 344, 407, 333,
    1, 0, 408, 217,
    2, 0, 97, 315, 101, 314,
    2, 0, 96, 315, 100, 314,
    6, 0, 96, 347, 100, 346, 136, 364, 125, 345, 116, 344, 283, 333,
    2, 275, 97, 345, 101, 344,
    2, 274, 96, 345, 100, 344,
    2, 0, 97, 373, 101, 326,
    2, 0, 96, 373, 100, 326,
    4, 384, 2, 402, 184, 415, 196, 416, 204, 373,
    2, 0, 97, 385, 101, 355,
    2, 0, 96, 385, 100, 355,
    4, 0, 2, 405, 184, 418, 196, 419, 204, 385,
    3, 273, 266, 302, 282, 300, 285, 282,
    1, 0, 421, 99,
    4, 0, 104, 422, 266, 309, 282, 302, 297, 282,
    1, 0, 423, 108,
    7, 0, 2, 275, 128, 422, 141, 424, 283, 309, 301, 302, 303, 300, 305, 282,
    1, 0, 425, 151,
    8, 0, 2, 288, 153, 422, 156, 424, 163, 426, 284, 309, 308, 302, 310, 300,
    312, 282,
    1, 0, 427, 167,
    14, 0, 2, 399, 184, 410, 196, 411, 204, 315, 224, 398, 238, 409, 326, 412,
    355, 347, 363, 413, 372, 414, 417, 345, 420, 344, 396, 335, 428, 334,
    1, 0, 429, 243,
    1, 409, 241, 430,
    2, 398, 215, 431, 235, 430,
    5, 314, 184, 432, 196, 431, 204, 430, 326, 345, 355, 344,
    2, 359, 146, 400, 159, 363,
    3, 357, 106, 434, 140, 400, 155, 363,
    2, 284, 97, 400, 101, 363,
    2, 283, 96, 400, 100, 363,
    2, 266, 95, 400, 88, 363,
    9, 0, 2, 434, 184, 438, 196, 400, 204, 363, 326, 212, 355, 186, 363, 187,
    376, 185, 388, 184,
    1, 0, 439, 206,
    10, 0, 2, 435, 185, 438, 207, 400, 211, 363, 213, 440, 373, 212, 385, 186,
    400, 187, 403, 185, 406, 184,
    1, 0, 441, 217,
    5, 0, 96, 212, 100, 186, 136, 187, 125, 185, 116, 184,
    12, 0, 2, 435, 184, 436, 196, 437, 204, 400, 224, 440, 238, 442, 326, 443,
    355, 212, 363, 222, 372, 223, 417, 185, 420, 184,
    1, 0, 444, 243,
    6, 0, 135, 335, 124, 334, 138, 333, 266, 182, 282, 179, 285, 174,
    1, 0, 446, 99,
    7, 0, 104, 447, 135, 338, 124, 335, 144, 333, 266, 188, 282, 182, 297, 174,
    1, 0, 448, 108,
    10, 0, 128, 447, 141, 449, 136, 338, 147, 335, 148, 334, 149, 333, 283, 188,
    301, 182, 303, 179, 305, 174,
    1, 0, 450, 151,
    11, 0, 153, 447, 156, 449, 137, 338, 160, 335, 161, 334, 162, 333, 163, 451,
    284, 188, 308, 182, 310, 179, 312, 174,
    1, 0, 452, 167,
    1, 451, 165, 453,
    2, 449, 146, 454, 159, 453,
    3, 447, 106, 455, 140, 454, 155, 453,
    2, 333, 95, 454, 88, 453,
    10, 0, 2, 346, 184, 364, 196, 345, 204, 344, 326, 456, 355, 455, 363, 457,
    376, 454, 388, 453, 396, 174,
    1, 0, 458, 206,
    11, 0, 2, 347, 185, 364, 207, 345, 211, 344, 213, 459, 373, 456, 385, 455,
    400, 457, 403, 454, 406, 453, 407, 174,
    1, 0, 460, 217,
    6, 0, 96, 456, 100, 455, 136, 457, 125, 454, 116, 453, 283, 174,
    2, 335, 97, 454, 101, 453,
    2, 334, 96, 454, 100, 453,
    14, 0, 2, 347, 184, 413, 196, 414, 204, 345, 224, 459, 238, 461, 326, 462,
    355, 456, 363, 463, 372, 464, 417, 454, 420, 453, 396, 182, 428, 179,
    1, 0, 465, 243,
    1, 461, 241, 466,
    2, 459, 215, 467, 235, 466,
    5, 364, 187, 468, 210, 467, 233, 466, 375, 454, 387, 453,
    2, 368, 146, 401, 159, 372,
    3, 366, 106, 470, 140, 401, 155, 372,
    2, 302, 97, 401, 101, 372,
    2, 300, 96, 401, 100, 372,
    2, 282, 95, 401, 88, 372,
    9, 0, 2, 470, 184, 474, 196, 401, 204, 372, 326, 209, 355, 208, 363, 210,
    376, 207, 388, 196,
    1, 0, 475, 206,
    10, 0, 2, 471, 185, 474, 207, 401, 211, 372, 213, 476, 373, 209, 385, 208,
    400, 210, 403, 207, 406, 196,
    1, 0, 477, 217,
    5, 0, 96, 209, 100, 208, 136, 210, 125, 207, 116, 196,
    12, 453, 2, 471, 184, 472, 196, 473, 204, 401, 224, 476, 238, 478, 326, 479,
    355, 209, 363, 236, 372, 237, 417, 207, 420, 196,
    1, 0, 480, 243,
    5, 345, 185, 468, 207, 467, 211, 466, 373, 454, 385, 453,
    2, 380, 146, 404, 159, 384,
    3, 378, 106, 483, 140, 404, 155, 384,
    2, 311, 97, 404, 101, 384,
    2, 304, 96, 404, 100, 384,
    2, 295, 95, 404, 88, 384,
    9, 453, 2, 483, 184, 487, 196, 404, 204, 384, 326, 219, 355, 218, 363, 233,
    376, 211, 388, 204,
    1, 0, 488, 206,
    10, 454, 2, 484, 185, 487, 207, 404, 211, 384, 213, 489, 373, 219, 385, 218,
    400, 233, 403, 211, 406, 204,
    1, 0, 490, 217,
    5, 179, 96, 219, 100, 218, 136, 233, 125, 211, 116, 204,
    12, 0, 2, 484, 184, 485, 196, 486, 204, 404, 224, 489, 238, 491, 326, 492,
    355, 219, 363, 220, 372, 221, 417, 211, 420, 204,
    1, 0, 493, 243,
    5, 344, 184, 468, 196, 467, 204, 466, 326, 454, 355, 453,
    1, 442, 241, 445,
    2, 440, 215, 496, 235, 445,
    5, 363, 184, 497, 196, 496, 204, 445, 326, 185, 355, 184,
    2, 0, 2, 498, 254, 445,
    1, 478, 241, 481,
    2, 476, 215, 500, 235, 481,
    5, 372, 184, 501, 196, 500, 204, 481, 326, 207, 355, 196,
    2, 0, 2, 502, 254, 481,
    9, 0, 2, 455, 184, 457, 196, 454, 204, 453, 326, 248, 355, 244, 363, 245,
    376, 239, 388, 232,
    1, 0, 504, 206,
    10, 0, 2, 456, 185, 457, 207, 454, 211, 453, 213, 505, 373, 248, 385, 244,
    400, 245, 403, 239, 406, 232,
    1, 0, 506, 217,
    5, 0, 96, 248, 100, 244, 136, 245, 125, 239, 116, 232,
    12, 0, 2, 456, 184, 463, 196, 464, 204, 454, 224, 505, 238, 507, 326, 508,
    355, 248, 363, 251, 372, 252, 417, 239, 420, 232,
    1, 0, 509, 243,
    1, 491, 241, 494,
    2, 489, 215, 511, 235, 494,
    5, 384, 184, 512, 196, 511, 204, 494, 326, 211, 355, 204,
    2, 510, 2, 513, 254, 494,
    5, 0, 2, 275, 95, 274, 266, 311, 282, 304, 285, 295,
    1, 0, 515, 99,
    7, 0, 2, 288, 95, 275, 88, 273, 104, 516, 266, 318, 282, 311, 297, 295,
    1, 0, 517, 108,
    9, 0, 96, 275, 127, 274, 100, 273, 128, 516, 141, 518, 283, 318, 301, 311,
    303, 304, 305, 295,
    1, 0, 519, 151,
    10, 0, 97, 275, 152, 274, 101, 273, 153, 516, 156, 518, 163, 520, 284, 318,
    308, 311, 310, 304, 312, 295,
    1, 0, 521, 167,
    6, 428, 326, 402, 355, 374, 363, 375, 376, 373, 388, 326, 396, 95,
    1, 0, 523, 206,
    1, 426, 165, 428,
    7, 525, 213, 524, 373, 402, 385, 374, 400, 375, 403, 373, 406, 326, 407, 95,
    1, 0, 526, 217,
    6, 300, 96, 402, 100, 374, 136, 375, 125, 373, 116, 326, 283, 95,
    10, 522, 224, 524, 238, 527, 326, 528, 355, 402, 363, 415, 372, 416, 417, 373,
    420, 326, 396, 97, 428, 96,
    1, 0, 529, 243,
    6, 522, 326, 405, 355, 386, 363, 387, 376, 385, 388, 355, 396, 88,
    1, 0, 531, 206,
    1, 520, 165, 522,
    7, 533, 213, 532, 373, 405, 385, 386, 400, 387, 403, 385, 406, 355, 407, 88,
    1, 0, 534, 217,
    6, 304, 96, 405, 100, 386, 136, 387, 125, 385, 116, 355, 283, 88,
    10, 0, 224, 532, 238, 535, 326, 536, 355, 405, 363, 418, 372, 419, 417, 385,
    420, 355, 396, 101, 428, 100,
    1, 0, 537, 243,
    2, 392, 146, 407, 159, 396,
    3, 390, 106, 539, 140, 407, 155, 396,
    2, 0, 97, 407, 101, 396,
    2, 0, 96, 407, 100, 396,
    2, 0, 95, 407, 88, 396,
    10, 0, 2, 539, 184, 543, 196, 407, 204, 396, 326, 435, 355, 434, 363, 438,
    376, 400, 388, 363, 396, 135,
    1, 0, 544, 206,
    11, 0, 2, 540, 185, 543, 207, 407, 211, 396, 213, 545, 373, 435, 385, 434,
    400, 438, 403, 400, 406, 363, 407, 135,
    1, 0, 546, 217,
    6, 0, 96, 435, 100, 434, 136, 438, 125, 400, 116, 363, 283, 135,
    14, 0, 2, 540, 184, 541, 196, 542, 204, 407, 224, 545, 238, 547, 326, 548,
    355, 435, 363, 436, 372, 437, 417, 400, 420, 363, 396, 137, 428, 136,
    1, 0, 549, 243,
    2, 424, 146, 525, 159, 428,
    3, 422, 106, 551, 140, 525, 155, 428,
    2, 0, 97, 525, 101, 428,
    2, 0, 96, 525, 100, 428,
    2, 0, 95, 525, 88, 428,
    10, 0, 2, 551, 184, 555, 196, 525, 204, 428, 326, 471, 355, 470, 363, 474,
    376, 401, 388, 372, 396, 124,
    1, 0, 556, 206,
    11, 0, 2, 552, 185, 555, 207, 525, 211, 428, 213, 557, 373, 471, 385, 470,
    400, 474, 403, 401, 406, 372, 407, 124,
    1, 0, 558, 217,
    6, 0, 96, 471, 100, 470, 136, 474, 125, 401, 116, 372, 283, 124,
    14, 344, 2, 552, 184, 553, 196, 554, 204, 525, 224, 557, 238, 559, 326, 560,
    355, 471, 363, 472, 372, 473, 417, 401, 420, 372, 396, 126, 428, 125,
    1, 0, 561, 243,
    1, 527, 241, 530,
    2, 524, 215, 563, 235, 530,
    5, 0, 184, 564, 196, 563, 204, 530, 326, 373, 355, 326,
    2, 562, 2, 565, 254, 530,
    2, 518, 146, 533, 159, 522,
    3, 516, 106, 567, 140, 533, 155, 522,
    2, 0, 97, 533, 101, 522,
    2, 0, 96, 533, 100, 522,
    2, 0, 95, 533, 88, 522,
    10, 344, 2, 567, 184, 571, 196, 533, 204, 522, 326, 484, 355, 483, 363, 487,
    376, 404, 388, 384, 396, 115,
    1, 0, 572, 206,
    11, 345, 2, 568, 185, 571, 207, 533, 211, 522, 213, 573, 373, 484, 385, 483,
    400, 487, 403, 404, 406, 384, 407, 115,
    1, 0, 574, 217,
    6, 334, 96, 484, 100, 483, 136, 487, 125, 404, 116, 384, 283, 115,
    14, 0, 2, 568, 184, 569, 196, 570, 204, 533, 224, 573, 238, 575, 326, 576,
    355, 484, 363, 485, 372, 486, 417, 404, 420, 384, 396, 117, 428, 116,
    1, 0, 577, 243,
    1, 535, 241, 538,
    2, 532, 215, 579, 235, 538,
    5, 0, 184, 580, 196, 579, 204, 538, 326, 385, 355, 355,
    2, 578, 2, 581, 254, 538,
    6, 0, 326, 540, 355, 539, 363, 543, 376, 407, 388, 396, 396, 266,
    1, 0, 583, 206,
    7, 0, 213, 584, 373, 540, 385, 539, 400, 543, 403, 407, 406, 396, 407, 266,
    1, 0, 585, 217,
    6, 0, 96, 540, 100, 539, 136, 543, 125, 407, 116, 396, 283, 266,
    10, 0, 224, 584, 238, 586, 326, 587, 355, 540, 363, 541, 372, 542, 417, 407,
    420, 396, 396, 284, 428, 283,
    1, 0, 588, 243,
    14, 0, 2, 433, 254, 430, 445, 469, 481, 482, 494, 495, 499, 468, 503, 467,
    514, 466, 530, 456, 538, 455, 550, 457, 566, 454, 582, 453, 589, 174,
    1, 0, 590, 259,
    1, 507, 241, 510,
    2, 505, 215, 592, 235, 510,
    5, 453, 184, 593, 196, 592, 204, 510, 326, 239, 355, 232,
    3, 245, 187, 256, 210, 255, 233, 254,
    3, 239, 185, 256, 207, 255, 211, 254,
    8, 0, 2, 594, 254, 510, 445, 595, 481, 596, 494, 257, 499, 256, 503, 255,
    514, 254,
    1, 0, 597, 259,
    5, 457, 187, 593, 210, 592, 233, 510, 375, 239, 387, 232,
    5, 454, 185, 593, 207, 592, 211, 510, 373, 239, 385, 232,
    13, 0, 2, 495, 254, 466, 445, 599, 481, 600, 494, 594, 499, 593, 503, 592,
    514, 510, 530, 248, 538, 244, 550, 245, 566, 239, 582, 232,
    1, 0, 601, 259,
    1, 547, 241, 550,
    2, 545, 215, 603, 235, 550,
    5, 396, 184, 604, 196, 603, 204, 550, 326, 400, 355, 363,
    5, 438, 187, 497, 210, 496, 233, 445, 375, 185, 387, 184,
    5, 400, 185, 497, 207, 496, 211, 445, 373, 185, 385, 184,
    13, 0, 2, 605, 254, 550, 445, 606, 481, 607, 494, 498, 499, 497, 503, 496,
    514, 445, 530, 212, 538, 186, 550, 187, 566, 185, 582, 184,
    1, 0, 608, 259,
    1, 559, 241, 562,
    2, 557, 215, 610, 235, 562,
    5, 428, 184, 611, 196, 610, 204, 562, 326, 401, 355, 372,
    5, 474, 187, 501, 210, 500, 233, 481, 375, 207, 387, 196,
    5, 401, 185, 501, 207, 500, 211, 481, 373, 207, 385, 196,
    13, 0, 2, 612, 254, 562, 445, 613, 481, 614, 494, 502, 499, 501, 503, 500,
    514, 481, 530, 209, 538, 208, 550, 210, 566, 207, 582, 196,
    1, 0, 615, 259,
    1, 575, 241, 578,
    2, 573, 215, 617, 235, 578,
    5, 522, 184, 618, 196, 617, 204, 578, 326, 404, 355, 384,
    5, 487, 187, 512, 210, 511, 233, 494, 375, 211, 387, 204,
    5, 404, 185, 512, 207, 511, 211, 494, 373, 211, 385, 204,
    13, 466, 2, 619, 254, 578, 445, 620, 481, 621, 494, 513, 499, 512, 503, 511,
    514, 494, 530, 219, 538, 218, 550, 233, 566, 211, 582, 204,
    1, 0, 622, 259,
    6, 0, 326, 552, 355, 551, 363, 555, 376, 525, 388, 428, 396, 282,
    1, 0, 624, 206,
    7, 0, 213, 625, 373, 552, 385, 551, 400, 555, 403, 525, 406, 428, 407, 282,
    1, 0, 626, 217,
    6, 0, 96, 552, 100, 551, 136, 555, 125, 525, 116, 428, 283, 282,
    10, 314, 224, 625, 238, 627, 326, 628, 355, 552, 363, 553, 372, 554, 417, 525,
    420, 428, 396, 302, 428, 300,
    1, 0, 629, 243,
    5, 0, 187, 564, 210, 563, 233, 530, 375, 373, 387, 326,
    5, 0, 185, 564, 207, 563, 211, 530, 373, 373, 385, 326,
    12, 630, 445, 631, 481, 632, 494, 565, 499, 564, 503, 563, 514, 530, 530, 402,
    538, 374, 550, 375, 566, 373, 582, 326, 589, 95,
    1, 0, 633, 259,
    6, 314, 326, 568, 355, 567, 363, 571, 376, 533, 388, 522, 396, 295,
    1, 0, 635, 206,
    7, 315, 213, 636, 373, 568, 385, 567, 400, 571, 403, 533, 406, 522, 407, 295,
    1, 0, 637, 217,
    6, 274, 96, 568, 100, 567, 136, 571, 125, 533, 116, 522, 283, 295,
    10, 0, 224, 636, 238, 638, 326, 639, 355, 568, 363, 569, 372, 570, 417, 533,
    420, 522, 396, 311, 428, 304,
    1, 0, 640, 243,
    5, 0, 187, 580, 210, 579, 233, 538, 375, 385, 387, 355,
    5, 0, 185, 580, 207, 579, 211, 538, 373, 385, 385, 355,
    12, 641, 445, 642, 481, 643, 494, 581, 499, 580, 503, 579, 514, 538, 530, 405,
    538, 386, 550, 387, 566, 385, 582, 355, 589, 88,
    1, 0, 644, 259,
    6, 591, 598, 602, 609, 593, 616, 592, 623, 510, 634, 239, 645, 232,
    4, 602, 598, 598, 609, 256, 616, 255, 623, 254,
    1, 586, 241, 589,
    2, 584, 215, 648, 235, 589,
    5, 0, 184, 649, 196, 648, 204, 589, 326, 407, 355, 396,
    5, 543, 187, 604, 210, 603, 233, 550, 375, 400, 387, 363,
    5, 407, 185, 604, 207, 603, 211, 550, 373, 400, 385, 363,
    14, 0, 2, 650, 254, 589, 445, 651, 481, 652, 494, 605, 499, 604, 503, 603,
    514, 550, 530, 435, 538, 434, 550, 438, 566, 400, 582, 363, 589, 135,
    1, 0, 653, 259,
    6, 654, 598, 609, 609, 497, 616, 496, 623, 445, 634, 185, 645, 184,
    1, 627, 241, 630,
    2, 625, 215, 656, 235, 630,
    5, 0, 184, 657, 196, 656, 204, 630, 326, 525, 355, 428,
    5, 555, 187, 611, 210, 610, 233, 562, 375, 401, 387, 372,
    5, 525, 185, 611, 207, 610, 211, 562, 373, 401, 385, 372,
    14, 0, 2, 658, 254, 630, 445, 659, 481, 660, 494, 612, 499, 611, 503, 610,
    514, 562, 530, 471, 538, 470, 550, 474, 566, 401, 582, 372, 589, 124,
    1, 0, 661, 259,
    6, 662, 598, 616, 609, 501, 616, 500, 623, 481, 634, 207, 645, 196,
    1, 638, 241, 641,
    2, 636, 215, 664, 235, 641,
    5, 0, 184, 665, 196, 664, 204, 641, 326, 533, 355, 522,
    5, 571, 187, 618, 210, 617, 233, 578, 375, 404, 387, 384,
    5, 533, 185, 618, 207, 617, 211, 578, 373, 404, 385, 384,
    14, 430, 2, 666, 254, 641, 445, 667, 481, 668, 494, 619, 499, 618, 503, 617,
    514, 578, 530, 484, 538, 483, 550, 487, 566, 404, 582, 384, 589, 115,
    1, 0, 669, 259,
    6, 670, 598, 623, 609, 512, 616, 511, 623, 494, 634, 211, 645, 204,
    4, 646, 647, 598, 655, 256, 663, 255, 671, 254,
    6, 0, 326, 399, 355, 316, 363, 317, 376, 315, 388, 314, 396, 273,
    1, 0, 673, 206,
    7, 0, 213, 674, 373, 399, 385, 316, 400, 317, 403, 315, 406, 314, 407, 273,
    1, 0, 675, 217,
    6, 0, 96, 399, 100, 316, 136, 317, 125, 315, 116, 314, 283, 273,
    10, 0, 224, 674, 238, 676, 326, 677, 355, 399, 363, 410, 372, 411, 417, 315,
    420, 314, 396, 275, 428, 274,
    1, 0, 678, 243,
    1, 676, 241, 679,
    2, 674, 215, 680, 235, 679,
    5, 0, 187, 681, 210, 680, 233, 679, 375, 315, 387, 314,
    5, 0, 185, 681, 207, 680, 211, 679, 373, 315, 385, 314,
    5, 0, 184, 681, 196, 680, 204, 679, 326, 315, 355, 314,
    12, 0, 445, 682, 481, 683, 494, 684, 499, 681, 503, 680, 514, 679, 530, 399,
    538, 316, 550, 317, 566, 315, 582, 314, 589, 273,
    1, 0, 685, 259,
    5, 0, 187, 649, 210, 648, 233, 589, 375, 407, 387, 396,
    5, 0, 185, 649, 207, 648, 211, 589, 373, 407, 385, 396,
    12, 0, 445, 687, 481, 688, 494, 650, 499, 649, 503, 648, 514, 589, 530, 540,
    538, 539, 550, 543, 566, 407, 582, 396, 589, 266,
    1, 0, 689, 259,
    6, 690, 598, 654, 609, 604, 616, 603, 623, 550, 634, 400, 645, 363,
    6, 0, 598, 634, 609, 564, 616, 563, 623, 530, 634, 373, 645, 326,
    6, 0, 598, 645, 609, 580, 616, 579, 623, 538, 634, 385, 645, 355,
    6, 691, 647, 609, 655, 497, 663, 496, 671, 445, 692, 185, 693, 184,
    5, 0, 187, 657, 210, 656, 233, 630, 375, 525, 387, 428,
    5, 0, 185, 657, 207, 656, 211, 630, 373, 525, 385, 428,
    12, 0, 445, 695, 481, 696, 494, 658, 499, 657, 503, 656, 514, 630, 530, 552,
    538, 551, 550, 555, 566, 525, 582, 428, 589, 282,
    1, 0, 697, 259,
    6, 698, 598, 662, 609, 611, 616, 610, 623, 562, 634, 401, 645, 372,
    6, 699, 647, 616, 655, 501, 663, 500, 671, 481, 692, 207, 693, 196,
    5, 0, 187, 665, 210, 664, 233, 641, 375, 533, 387, 522,
    5, 0, 185, 665, 207, 664, 211, 641, 373, 533, 385, 522,
    12, 679, 445, 701, 481, 702, 494, 666, 499, 665, 503, 664, 514, 641, 530, 568,
    538, 567, 550, 571, 566, 533, 582, 522, 589, 295,
    1, 0, 703, 259,
    6, 704, 598, 670, 609, 618, 616, 617, 623, 578, 634, 404, 645, 384,
    6, 705, 647, 623, 655, 512, 663, 511, 671, 494, 692, 211, 693, 204,
    6, 0, 647, 634, 655, 564, 663, 563, 671, 530, 692, 373, 693, 326,
    6, 0, 647, 645, 655, 580, 663, 579, 671, 538, 692, 385, 693, 355,
    6, 0, 672, 686, 694, 681, 700, 680, 706, 679, 707, 315, 708, 314,
    5, 317, 187, 432, 210, 431, 233, 430, 375, 345, 387, 344,
    5, 315, 185, 432, 207, 431, 211, 430, 373, 345, 385, 344,
    14, 0, 2, 684, 254, 679, 445, 710, 481, 711, 494, 433, 499, 432, 503, 431,
    514, 430, 530, 347, 538, 346, 550, 364, 566, 345, 582, 344, 589, 333,
    1, 0, 712, 259,
    6, 713, 598, 591, 609, 468, 616, 467, 623, 466, 634, 454, 645, 453,
    6, 714, 647, 602, 655, 593, 663, 592, 671, 510, 692, 239, 693, 232,
    4, 715, 672, 598, 694, 256, 700, 255, 706, 254,
    6, 0, 598, 690, 609, 649, 616, 648, 623, 589, 634, 407, 645, 396,
    6, 717, 647, 654, 655, 604, 663, 603, 671, 550, 692, 400, 693, 363,
    6, 718, 672, 609, 694, 497, 700, 496, 706, 445, 707, 185, 708, 184,
    6, 0, 598, 698, 609, 657, 616, 656, 623, 630, 634, 525, 645, 428,
    6, 720, 647, 662, 655, 611, 663, 610, 671, 562, 692, 401, 693, 372,
    6, 721, 672, 616, 694, 501, 700, 500, 706, 481, 707, 207, 708, 196,
    6, 0, 598, 704, 609, 665, 616, 664, 623, 641, 634, 533, 645, 522,
    6, 723, 647, 670, 655, 618, 663, 617, 671, 578, 692, 404, 693, 384,
    6, 724, 672, 623, 694, 512, 700, 511, 706, 494, 707, 211, 708, 204,
    6, 0, 672, 634, 694, 564, 700, 563, 706, 530, 707, 373, 708, 326,
    6, 0, 672, 645, 694, 580, 700, 579, 706, 538, 707, 385, 708, 355,
    6, 709, 716, 713, 719, 432, 722, 431, 725, 430, 726, 345, 727, 344,
    6, 686, 598, 713, 609, 432, 616, 431, 623, 430, 634, 345, 645, 344,
    6, 729, 647, 591, 655, 468, 663, 467, 671, 466, 692, 454, 693, 453,
    6, 730, 672, 602, 694, 593, 700, 592, 706, 510, 707, 239, 708, 232,
    4, 731, 716, 598, 719, 256, 722, 255, 725, 254,
    6, 0, 647, 690, 655, 649, 663, 648, 671, 589, 692, 407, 693, 396,
    6, 733, 672, 654, 694, 604, 700, 603, 706, 550, 707, 400, 708, 363,
    6, 734, 716, 609, 719, 497, 722, 496, 725, 445, 726, 185, 727, 184,
    6, 0, 647, 698, 655, 657, 663, 656, 671, 630, 692, 525, 693, 428,
    6, 736, 672, 662, 694, 611, 700, 610, 706, 562, 707, 401, 708, 372,
    6, 737, 716, 616, 719, 501, 722, 500, 725, 481, 726, 207, 727, 196,
    6, 0, 647, 704, 655, 665, 663, 664, 671, 641, 692, 533, 693, 522,
    6, 739, 672, 670, 694, 618, 700, 617, 706, 578, 707, 404, 708, 384,
    6, 740, 716, 623, 719, 512, 722, 511, 725, 494, 726, 211, 727, 204,
    6, 0, 716, 634, 719, 564, 722, 563, 725, 530, 726, 373, 727, 326,
    6, 0, 716, 645, 719, 580, 722, 579, 725, 538, 726, 385, 727, 355,
    6, 728, 732, 591, 735, 468, 738, 467, 741, 466, 742, 454, 743, 453,
    6, 0, 598, 686, 609, 681, 616, 680, 623, 679, 634, 315, 645, 314,
    6, 745, 647, 713, 655, 432, 663, 431, 671, 430, 692, 345, 693, 344,
    6, 746, 672, 591, 694, 468, 700, 467, 706, 466, 707, 454, 708, 453,
    6, 747, 716, 602, 719, 593, 722, 592, 725, 510, 726, 239, 727, 232,
    4, 748, 732, 598, 735, 256, 738, 255, 741, 254,
    6, 0, 672, 690, 694, 649, 700, 648, 706, 589, 707, 407, 708, 396,
    6, 750, 716, 654, 719, 604, 722, 603, 725, 550, 726, 400, 727, 363,
    6, 751, 732, 609, 735, 497, 738, 496, 741, 445, 742, 185, 743, 184,
    6, 0, 672, 698, 694, 657, 700, 656, 706, 630, 707, 525, 708, 428,
    6, 753, 716, 662, 719, 611, 722, 610, 725, 562, 726, 401, 727, 372,
    6, 754, 732, 616, 735, 501, 738, 500, 741, 481, 742, 207, 743, 196,
    6, 0, 672, 704, 694, 665, 700, 664, 706, 641, 707, 533, 708, 522,
    6, 756, 716, 670, 719, 618, 722, 617, 725, 578, 726, 404, 727, 384,
    6, 757, 732, 623, 735, 512, 738, 511, 741, 494, 742, 211, 743, 204,
    6, 0, 732, 634, 735, 564, 738, 563, 741, 530, 742, 373, 743, 326,
    6, 0, 732, 645, 735, 580, 738, 579, 741, 538, 742, 385, 743, 355,
    6, 744, 749, 602, 752, 593, 755, 592, 758, 510, 759, 239, 760, 232,
    6, 0, 647, 686, 655, 681, 663, 680, 671, 679, 692, 315, 693, 314,
    6, 762, 672, 713, 694, 432, 700, 431, 706, 430, 707, 345, 708, 344,
    6, 763, 716, 591, 719, 468, 722, 467, 725, 466, 726, 454, 727, 453,
    6, 764, 732, 602, 735, 593, 738, 592, 741, 510, 742, 239, 743, 232,
    4, 765, 749, 598, 752, 256, 755, 255, 758, 254,
    6, 0, 716, 690, 719, 649, 722, 648, 725, 589, 726, 407, 727, 396,
    6, 767, 732, 654, 735, 604, 738, 603, 741, 550, 742, 400, 743, 363,
    6, 768, 749, 609, 752, 497, 755, 496, 758, 445, 759, 185, 760, 184,
    6, 0, 716, 698, 719, 657, 722, 656, 725, 630, 726, 525, 727, 428,
    6, 770, 732, 662, 735, 611, 738, 610, 741, 562, 742, 401, 743, 372,
    6, 771, 749, 616, 752, 501, 755, 500, 758, 481, 759, 207, 760, 196,
    6, 0, 716, 704, 719, 665, 722, 664, 725, 641, 726, 533, 727, 522,
    6, 773, 732, 670, 735, 618, 738, 617, 741, 578, 742, 404, 743, 384,
    6, 774, 749, 623, 752, 512, 755, 511, 758, 494, 759, 211, 760, 204,
    4, 761, 766, 598, 769, 256, 772, 255, 775, 254,
    6, 0, 732, 690, 735, 649, 738, 648, 741, 589, 742, 407, 743, 396,
    6, 777, 749, 654, 752, 604, 755, 603, 758, 550, 759, 400, 760, 363,
    6, 0, 749, 634, 752, 564, 755, 563, 758, 530, 759, 373, 760, 326,
    6, 0, 749, 645, 752, 580, 755, 579, 758, 538, 759, 385, 760, 355,
    6, 778, 766, 609, 769, 497, 772, 496, 775, 445, 779, 185, 780, 184,
    6, 0, 732, 698, 735, 657, 738, 656, 741, 630, 742, 525, 743, 428,
    6, 782, 749, 662, 752, 611, 755, 610, 758, 562, 759, 401, 760, 372,
    6, 783, 766, 616, 769, 501, 772, 500, 775, 481, 779, 207, 780, 196,
    6, 0, 732, 704, 735, 665, 738, 664, 741, 641, 742, 533, 743, 522,
    6, 785, 749, 670, 752, 618, 755, 617, 758, 578, 759, 404, 760, 384,
    6, 786, 766, 623, 769, 512, 772, 511, 775, 494, 779, 211, 780, 204,
    6, 0, 766, 634, 769, 564, 772, 563, 775, 530, 779, 373, 780, 326,
    6, 0, 766, 645, 769, 580, 772, 579, 775, 538, 779, 385, 780, 355,
    6, 0, 776, 686, 781, 681, 784, 680, 787, 679, 788, 315, 789, 314,
    6, 0, 749, 690, 752, 649, 755, 648, 758, 589, 759, 407, 760, 396,
    6, 791, 766, 654, 769, 604, 772, 603, 775, 550, 779, 400, 780, 363,
    6, 792, 776, 609, 781, 497, 784, 496, 787, 445, 788, 185, 789, 184,
    0, 609,
    1, 0, 686, 794,
    6, 0, 749, 698, 752, 657, 755, 656, 758, 630, 759, 525, 760, 428,
    6, 796, 766, 662, 769, 611, 772, 610, 775, 562, 779, 401, 780, 372,
    6, 797, 776, 616, 781, 501, 784, 500, 787, 481, 788, 207, 789, 196,
    1, 0, 616, 794,
    1, 798, 793, 799,
    1, 745, 655, 795,
    1, 663, 655, 799,
    0, 802,
    1, 0, 801, 803,
    6, 0, 749, 704, 752, 665, 755, 664, 758, 641, 759, 533, 760, 522,
    6, 805, 766, 670, 769, 618, 772, 617, 775, 578, 779, 404, 780, 384,
    6, 806, 776, 623, 781, 512, 784, 511, 787, 494, 788, 211, 789, 204,
    1, 0, 623, 794,
    1, 671, 655, 808,
    1, 0, 809, 803,
    2, 807, 793, 808, 800, 810,
    1, 700, 694, 799,
    2, 762, 694, 795, 812, 804,
    2, 706, 694, 808, 812, 810,
    0, 814,
    1, 0, 813, 815,
    6, 0, 776, 634, 781, 564, 784, 563, 787, 530, 788, 373, 789, 326,
    1, 0, 634, 794,
    1, 692, 655, 818,
    1, 0, 819, 803,
    2, 707, 694, 818, 812, 820,
    1, 0, 821, 815,
    3, 817, 793, 818, 800, 820, 811, 822,
    1, 722, 719, 799,
    2, 725, 719, 808, 824, 810,
    3, 709, 719, 795, 824, 804, 825, 816,
    3, 726, 719, 818, 824, 820, 825, 822,
    0, 827,
    1, 0, 826, 828,
    6, 0, 776, 645, 781, 580, 784, 579, 787, 538, 788, 385, 789, 355,
    1, 0, 645, 794,
    1, 693, 655, 831,
    1, 0, 832, 803,
    2, 708, 694, 831, 812, 833,
    1, 0, 834, 815,
    3, 727, 719, 831, 824, 833, 825, 835,
    1, 0, 836, 828,
    4, 830, 793, 831, 800, 833, 811, 835, 823, 837,
    6, 0, 716, 686, 719, 681, 722, 680, 725, 679, 726, 315, 727, 314,
    1, 738, 735, 799,
    2, 741, 735, 808, 840, 810,
    3, 742, 735, 818, 840, 820, 841, 822,
    4, 839, 735, 795, 840, 804, 841, 816, 842, 829,
    4, 743, 735, 831, 840, 833, 841, 835, 842, 837,
    0, 844,
    1, 0, 843, 845,
    6, 0, 766, 690, 769, 649, 772, 648, 775, 589, 779, 407, 780, 396,
    6, 847, 776, 654, 781, 604, 784, 603, 787, 550, 788, 400, 789, 363,
    1, 0, 654, 794,
    1, 691, 655, 849,
    1, 0, 850, 803,
    2, 718, 694, 849, 812, 851,
    1, 0, 852, 815,
    3, 734, 719, 849, 824, 851, 825, 853,
    1, 0, 854, 828,
    4, 751, 735, 849, 840, 851, 841, 853, 842, 855,
    1, 0, 856, 845,
    5, 848, 793, 849, 800, 851, 811, 853, 823, 855, 838, 857,
    6, 0, 732, 686, 735, 681, 738, 680, 741, 679, 742, 315, 743, 314,
    1, 755, 752, 799,
    2, 758, 752, 808, 860, 810,
    3, 759, 752, 818, 860, 820, 861, 822,
    4, 760, 752, 831, 860, 833, 861, 835, 862, 837,
    5, 859, 752, 795, 860, 804, 861, 816, 862, 829, 863, 846,
    5, 768, 752, 849, 860, 851, 861, 853, 862, 855, 863, 857,
    0, 865,
    1, 0, 864, 866,
    6, 0, 766, 698, 769, 657, 772, 656, 775, 630, 779, 525, 780, 428,
    6, 868, 776, 662, 781, 611, 784, 610, 787, 562, 788, 401, 789, 372,
    1, 0, 662, 794,
    1, 699, 655, 870,
    1, 0, 871, 803,
    2, 721, 694, 870, 812, 872,
    1, 0, 873, 815,
    3, 737, 719, 870, 824, 872, 825, 874,
    1, 0, 875, 828,
    4, 754, 735, 870, 840, 872, 841, 874, 842, 876,
    1, 0, 877, 845,
    5, 771, 752, 870, 860, 872, 861, 874, 862, 876, 863, 878,
    1, 0, 879, 866,
    6, 869, 793, 870, 800, 872, 811, 874, 823, 876, 838, 878, 858, 880,
    6, 0, 749, 686, 752, 681, 755, 680, 758, 679, 759, 315, 760, 314,
    1, 772, 769, 799,
    2, 775, 769, 808, 883, 810,
    3, 779, 769, 818, 883, 820, 884, 822,
    4, 780, 769, 831, 883, 833, 884, 835, 885, 837,
    5, 778, 769, 849, 883, 851, 884, 853, 885, 855, 886, 857,
    6, 882, 769, 795, 883, 804, 884, 816, 885, 829, 886, 846, 887, 867,
    6, 783, 769, 870, 883, 872, 884, 874, 885, 876, 886, 878, 887, 880,
    0, 889,
    1, 0, 888, 890,
    6, 0, 766, 704, 769, 665, 772, 664, 775, 641, 779, 533, 780, 522,
    6, 892, 776, 670, 781, 618, 784, 617, 787, 578, 788, 404, 789, 384,
    1, 0, 670, 794,
    1, 705, 655, 894,
    1, 0, 895, 803,
    2, 724, 694, 894, 812, 896,
    1, 0, 897, 815,
    3, 740, 719, 894, 824, 896, 825, 898,
    1, 0, 899, 828,
    4, 757, 735, 894, 840, 896, 841, 898, 842, 900,
    1, 0, 901, 845,
    5, 774, 752, 894, 860, 896, 861, 898, 862, 900, 863, 902,
    1, 0, 903, 866,
    6, 786, 769, 894, 883, 896, 884, 898, 885, 900, 886, 902, 887, 904,
    1, 0, 905, 890,
    7, 893, 793, 894, 800, 896, 811, 898, 823, 900, 838, 902, 858, 904, 881, 906,
    6, 0, 766, 686, 769, 681, 772, 680, 775, 679, 779, 315, 780, 314,
    1, 784, 781, 799,
    2, 787, 781, 808, 909, 810,
    3, 788, 781, 818, 909, 820, 910, 822,
    4, 789, 781, 831, 909, 833, 910, 835, 911, 837,
    5, 792, 781, 849, 909, 851, 910, 853, 911, 855, 912, 857,
    6, 797, 781, 870, 909, 872, 910, 874, 911, 876, 912, 878, 913, 880,
    7, 908, 781, 795, 909, 804, 910, 816, 911, 829, 912, 846, 913, 867, 914, 891,
    7, 806, 781, 894, 909, 896, 910, 898, 911, 900, 912, 902, 913, 904, 914, 906,
    0, 916,
    1, 0, 915, 917,
    8, 790, 793, 795, 800, 804, 811, 816, 823, 829, 838, 846, 858, 867, 881, 891,
    907, 918,
    6, 0, 776, 690, 781, 649, 784, 648, 787, 589, 788, 407, 789, 396,
    1, 0, 690, 794,
    1, 717, 655, 921,
    1, 0, 922, 803,
    2, 733, 694, 921, 812, 923,
    1, 0, 924, 815,
    3, 750, 719, 921, 824, 923, 825, 925,
    1, 0, 926, 828,
    4, 767, 735, 921, 840, 923, 841, 925, 842, 927,
    1, 0, 928, 845,
    5, 777, 752, 921, 860, 923, 861, 925, 862, 927, 863, 929,
    1, 0, 930, 866,
    6, 791, 769, 921, 883, 923, 884, 925, 885, 927, 886, 929, 887, 931,
    1, 0, 932, 890,
    7, 847, 781, 921, 909, 923, 910, 925, 911, 927, 912, 929, 913, 931, 914, 933,
    1, 0, 934, 917,
    8, 920, 793, 921, 800, 923, 811, 925, 823, 927, 838, 929, 858, 931, 881, 933,
    907, 935,
    0, 936,
    1, 0, 919, 937,
    6, 0, 776, 698, 781, 657, 784, 656, 787, 630, 788, 525, 789, 428,
    1, 0, 698, 794,
    1, 720, 655, 940,
    1, 0, 941, 803,
    2, 736, 694, 940, 812, 942,
    1, 0, 943, 815,
    3, 753, 719, 940, 824, 942, 825, 944,
    1, 0, 945, 828,
    4, 770, 735, 940, 840, 942, 841, 944, 842, 946,
    1, 0, 947, 845,
    5, 782, 752, 940, 860, 942, 861, 944, 862, 946, 863, 948,
    1, 0, 949, 866,
    6, 796, 769, 940, 883, 942, 884, 944, 885, 946, 886, 948, 887, 950,
    1, 0, 951, 890,
    7, 868, 781, 940, 909, 942, 910, 944, 911, 946, 912, 948, 913, 950, 914, 952,
    1, 0, 953, 917,
    8, 939, 793, 940, 800, 942, 811, 944, 823, 946, 838, 948, 858, 950, 881, 952,
    907, 954,
    1, 0, 955, 937,
    6, 839, 732, 713, 735, 432, 738, 431, 741, 430, 742, 345, 743, 344,
    6, 957, 749, 591, 752, 468, 755, 467, 758, 466, 759, 454, 760, 453,
    6, 958, 766, 602, 769, 593, 772, 592, 775, 510, 779, 239, 780, 232,
    4, 959, 776, 598, 781, 256, 784, 255, 787, 254,
    6, 0, 960, 686, 793, 681, 798, 680, 807, 679, 817, 315, 830, 314,
    6, 848, 960, 609, 793, 497, 798, 496, 807, 445, 817, 185, 830, 184,
    6, 869, 960, 616, 793, 501, 798, 500, 807, 481, 817, 207, 830, 196,
    1, 963, 962, 799,
    6, 893, 960, 623, 793, 512, 798, 511, 807, 494, 817, 211, 830, 204,
    2, 965, 962, 808, 964, 810,
    6, 0, 960, 634, 793, 564, 798, 563, 807, 530, 817, 373, 830, 326,
    3, 967, 962, 818, 964, 820, 966, 822,
    6, 0, 960, 645, 793, 580, 798, 579, 807, 538, 817, 385, 830, 355,
    4, 969, 962, 831, 964, 833, 966, 835, 968, 837,
    6, 920, 960, 654, 793, 604, 798, 603, 807, 550, 817, 400, 830, 363,
    5, 971, 962, 849, 964, 851, 966, 853, 968, 855, 970, 857,
    6, 939, 960, 662, 793, 611, 798, 610, 807, 562, 817, 401, 830, 372,
    6, 973, 962, 870, 964, 872, 966, 874, 968, 876, 970, 878, 972, 880,
    6, 0, 776, 704, 781, 665, 784, 664, 787, 641, 788, 533, 789, 522,
    6, 975, 960, 670, 793, 618, 798, 617, 807, 578, 817, 404, 830, 384,
    7, 976, 962, 894, 964, 896, 966, 898, 968, 900, 970, 902, 972, 904, 974, 906,
    6, 0, 960, 690, 793, 649, 798, 648, 807, 589, 817, 407, 830, 396,
    8, 978, 962, 921, 964, 923, 966, 925, 968, 927, 970, 929, 972, 931, 974, 933,
    977, 935,
    9, 961, 962, 795, 964, 804, 966, 816, 968, 829, 970, 846, 972, 867, 974, 891,
    977, 918, 979, 938,
    6, 0, 960, 698, 793, 657, 798, 656, 807, 630, 817, 525, 830, 428,
    9, 981, 962, 940, 964, 942, 966, 944, 968, 946, 970, 948, 972, 950, 974, 952,
    977, 954, 979, 956,
    0, 982,
    1, 0, 980, 983,
    6, 0, 960, 704, 793, 665, 798, 664, 807, 641, 817, 533, 830, 522,
    1, 0, 704, 794,
    1, 723, 655, 986,
    1, 0, 987, 803,
    2, 739, 694, 986, 812, 988,
    1, 0, 989, 815,
    3, 756, 719, 986, 824, 988, 825, 990,
    1, 0, 991, 828,
    4, 773, 735, 986, 840, 988, 841, 990, 842, 992,
    1, 0, 993, 845,
    5, 785, 752, 986, 860, 988, 861, 990, 862, 992, 863, 994,
    1, 0, 995, 866,
    6, 805, 769, 986, 883, 988, 884, 990, 885, 992, 886, 994, 887, 996,
    1, 0, 997, 890,
    7, 892, 781, 986, 909, 988, 910, 990, 911, 992, 912, 994, 913, 996, 914, 998,
    1, 0, 999, 917,
    8, 975, 793, 986, 800, 988, 811, 990, 823, 992, 838, 994, 858, 996, 881, 998,
    907, 1000,
    1, 0, 1001, 937,
    9, 985, 962, 986, 964, 988, 966, 990, 968, 992, 970, 994, 972, 996, 974, 998,
    977, 1000, 979, 1002,
    1, 0, 1003, 983,
    6, 859, 749, 713, 752, 432, 755, 431, 758, 430, 759, 345, 760, 344,
    6, 1005, 766, 591, 769, 468, 772, 467, 775, 466, 779, 454, 780, 453,
    6, 1006, 776, 602, 781, 593, 784, 592, 787, 510, 788, 239, 789, 232,
    4, 1007, 960, 598, 793, 256, 798, 255, 807, 254,
    6, 0, 1008, 686, 962, 681, 963, 680, 965, 679, 967, 315, 969, 314,
    6, 971, 1008, 609, 962, 497, 963, 496, 965, 445, 967, 185, 969, 184,
    6, 973, 1008, 616, 962, 501, 963, 500, 965, 481, 967, 207, 969, 196,
    1, 1011, 1010, 799,
    6, 976, 1008, 623, 962, 512, 963, 511, 965, 494, 967, 211, 969, 204,
    2, 1013, 1010, 808, 1012, 810,
    6, 0, 1008, 634, 962, 564, 963, 563, 965, 530, 967, 373, 969, 326,
    3, 1015, 1010, 818, 1012, 820, 1014, 822,
    6, 0, 1008, 645, 962, 580, 963, 579, 965, 538, 967, 385, 969, 355,
    4, 1017, 1010, 831, 1012, 833, 1014, 835, 1016, 837,
    6, 978, 1008, 654, 962, 604, 963, 603, 965, 550, 967, 400, 969, 363,
    5, 1019, 1010, 849, 1012, 851, 1014, 853, 1016, 855, 1018, 857,
    6, 981, 1008, 662, 962, 611, 963, 610, 965, 562, 967, 401, 969, 372,
    6, 1021, 1010, 870, 1012, 872, 1014, 874, 1016, 876, 1018, 878, 1020, 880,
    6, 985, 1008, 670, 962, 618, 963, 617, 965, 578, 967, 404, 969, 384,
    7, 1023, 1010, 894, 1012, 896, 1014, 898, 1016, 900, 1018, 902, 1020, 904, 1022, 906,
    6, 0, 1008, 690, 962, 649, 963, 648, 965, 589, 967, 407, 969, 396,
    8, 1025, 1010, 921, 1012, 923, 1014, 925, 1016, 927, 1018, 929, 1020, 931, 1022, 933,
    1024, 935,
    6, 0, 1008, 698, 962, 657, 963, 656, 965, 630, 967, 525, 969, 428,
    9, 1027, 1010, 940, 1012, 942, 1014, 944, 1016, 946, 1018, 948, 1020, 950, 1022, 952,
    1024, 954, 1026, 956,
    10, 1009, 1010, 795, 1012, 804, 1014, 816, 1016, 829, 1018, 846, 1020, 867, 1022, 891,
    1024, 918, 1026, 938, 1028, 984,
    6, 0, 1008, 704, 962, 665, 963, 664, 965, 641, 967, 533, 969, 522,
    10, 1030, 1010, 986, 1012, 988, 1014, 990, 1016, 992, 1018, 994, 1020, 996, 1022, 998,
    1024, 1000, 1026, 1002, 1028, 1004,
    0, 1031,
    1, 0, 1029, 1032,
    1, 984, 1004, 1033,
    2, 938, 956, 1034, 1002, 1033,
    6, 908, 776, 713, 781, 432, 784, 431, 787, 430, 788, 345, 789, 344,
    1, 0, 713, 794,
    1, 729, 655, 1037,
    1, 0, 1038, 803,
    2, 746, 694, 1037, 812, 1039,
    1, 0, 1040, 815,
    3, 763, 719, 1037, 824, 1039, 825, 1041,
    1, 0, 1042, 828,
    4, 728, 735, 1037, 840, 1039, 841, 1041, 842, 1043,
    1, 0, 1044, 845,
    5, 957, 752, 1037, 860, 1039, 861, 1041, 862, 1043, 863, 1045,
    1, 0, 1046, 866,
    6, 1005, 769, 1037, 883, 1039, 884, 1041, 885, 1043, 886, 1045, 887, 1047,
    1, 0, 1048, 890,
    6, 882, 766, 713, 769, 432, 772, 431, 775, 430, 779, 345, 780, 344,
    7, 1050, 781, 1037, 909, 1039, 910, 1041, 911, 1043, 912, 1045, 913, 1047, 914, 1049,
    1, 0, 1051, 917,
    8, 1036, 793, 1037, 800, 1039, 811, 1041, 823, 1043, 838, 1045, 858, 1047, 881, 1049,
    907, 1052,
    1, 0, 1053, 937,
    6, 790, 960, 713, 793, 432, 798, 431, 807, 430, 817, 345, 830, 344,
    9, 1055, 962, 1037, 964, 1039, 966, 1041, 968, 1043, 970, 1045, 972, 1047, 974, 1049,
    977, 1052, 979, 1054,
    1, 0, 1056, 983,
    6, 961, 1008, 713, 962, 432, 963, 431, 965, 430, 967, 345, 969, 344,
    10, 1058, 1010, 1037, 1012, 1039, 1014, 1041, 1016, 1043, 1018, 1045, 1020, 1047, 1022, 1049,
    1024, 1052, 1026, 1054, 1028, 1057,
    1, 0, 1059, 1032,
    1, 1057, 1004, 1060,
    2, 1054, 956, 1061, 1002, 1060,
    6, 1050, 776, 591, 781, 468, 784, 467, 787, 466, 788, 454, 789, 453,
    1, 0, 591, 794,
    1, 714, 655, 1064,
    1, 0, 1065, 803,
    2, 730, 694, 1064, 812, 1066,
    1, 0, 1067, 815,
    3, 747, 719, 1064, 824, 1066, 825, 1068,
    1, 0, 1069, 828,
    4, 764, 735, 1064, 840, 1066, 841, 1068, 842, 1070,
    1, 0, 1071, 845,
    5, 744, 752, 1064, 860, 1066, 861, 1068, 862, 1070, 863, 1072,
    1, 0, 1073, 866,
    6, 958, 769, 1064, 883, 1066, 884, 1068, 885, 1070, 886, 1072, 887, 1074,
    1, 0, 1075, 890,
    7, 1006, 781, 1064, 909, 1066, 910, 1068, 911, 1070, 912, 1072, 913, 1074, 914, 1076,
    1, 0, 1077, 917,
    8, 1063, 793, 1064, 800, 1066, 811, 1068, 823, 1070, 838, 1072, 858, 1074, 881, 1076,
    907, 1078,
    1, 0, 1079, 937,
    6, 1036, 960, 591, 793, 468, 798, 467, 807, 466, 817, 454, 830, 453,
    9, 1081, 962, 1064, 964, 1066, 966, 1068, 968, 1070, 970, 1072, 972, 1074, 974, 1076,
    977, 1078, 979, 1080,
    1, 0, 1082, 983,
    6, 1055, 1008, 591, 962, 468, 963, 467, 965, 466, 967, 454, 969, 453,
    10, 1084, 1010, 1064, 1012, 1066, 1014, 1068, 1016, 1070, 1018, 1072, 1020, 1074, 1022, 1076,
    1024, 1078, 1026, 1080, 1028, 1083,
    1, 0, 1085, 1032,
    1, 1083, 1004, 1086,
    2, 1080, 956, 1087, 1002, 1086,
    1, 0, 602, 794,
    1, 646, 655, 1089,
    1, 0, 1090, 803,
    2, 715, 694, 1089, 812, 1091,
    1, 0, 1092, 815,
    3, 731, 719, 1089, 824, 1091, 825, 1093,
    1, 0, 1094, 828,
    4, 748, 735, 1089, 840, 1091, 841, 1093, 842, 1095,
    1, 0, 1096, 845,
    5, 765, 752, 1089, 860, 1091, 861, 1093, 862, 1095, 863, 1097,
    1, 0, 1098, 866,
    6, 761, 769, 1089, 883, 1091, 884, 1093, 885, 1095, 886, 1097, 887, 1099,
    1, 0, 1100, 890,
    7, 959, 781, 1089, 909, 1091, 910, 1093, 911, 1095, 912, 1097, 913, 1099, 914, 1101,
    1, 0, 1102, 917,
    8, 1007, 793, 1089, 800, 1091, 811, 1093, 823, 1095, 838, 1097, 858, 1099, 881, 1101,
    907, 1103,
    1, 0, 1104, 937,
    6, 1063, 960, 602, 793, 593, 798, 592, 807, 510, 817, 239, 830, 232,
    9, 1106, 962, 1089, 964, 1091, 966, 1093, 968, 1095, 970, 1097, 972, 1099, 974, 1101,
    977, 1103, 979, 1105,
    1, 0, 1107, 983,
    6, 1081, 1008, 602, 962, 593, 963, 592, 965, 510, 967, 239, 969, 232,
    10, 1109, 1010, 1089, 1012, 1091, 1014, 1093, 1016, 1095, 1018, 1097, 1020, 1099, 1022, 1101,
    1024, 1103, 1026, 1105, 1028, 1108,
    1, 0, 1110, 1032,
    1, 1108, 1004, 1111,
    2, 1105, 956, 1112, 1002, 1111,
    1, 0, 598, 794,
    1, 647, 655, 1114,
    1, 0, 1115, 803,
    2, 672, 694, 1114, 812, 1116,
    1, 0, 1117, 815,
    3, 716, 719, 1114, 824, 1116, 825, 1118,
    1, 0, 1119, 828,
    4, 732, 735, 1114, 840, 1116, 841, 1118, 842, 1120,
    1, 0, 1121, 845,
    5, 749, 752, 1114, 860, 1116, 861, 1118, 862, 1120, 863, 1122,
    1, 0, 1123, 866,
    6, 766, 769, 1114, 883, 1116, 884, 1118, 885, 1120, 886, 1122, 887, 1124,
    1, 0, 1125, 890,
    7, 776, 781, 1114, 909, 1116, 910, 1118, 911, 1120, 912, 1122, 913, 1124, 914, 1126,
    1, 0, 1127, 917,
    8, 960, 793, 1114, 800, 1116, 811, 1118, 823, 1120, 838, 1122, 858, 1124, 881, 1126,
    907, 1128,
    1, 0, 1129, 937,
    9, 1008, 962, 1114, 964, 1116, 966, 1118, 968, 1120, 970, 1122, 972, 1124, 974, 1126,
    977, 1128, 979, 1130,
    1, 0, 1131, 983,
    4, 1106, 1008, 598, 962, 256, 963, 255, 965, 254,
    10, 1133, 1010, 1114, 1012, 1116, 1014, 1118, 1016, 1120, 1018, 1122, 1020, 1124, 1022, 1126,
    1024, 1128, 1026, 1130, 1028, 1132,
    1, 0, 1134, 1032,
    1, 1132, 1004, 1135,
    2, 1130, 956, 1136, 1002, 1135,
    1, 0, 2, 794,
    1, 0, 655, 1138,
    1, 0, 1139, 803,
    2, 0, 694, 1138, 812, 1140,
    1, 0, 1141, 815,
    3, 0, 719, 1138, 824, 1140, 825, 1142,
    1, 0, 1143, 828,
    4, 0, 735, 1138, 840, 1140, 841, 1142, 842, 1144,
    1, 0, 1145, 845,
    5, 0, 752, 1138, 860, 1140, 861, 1142, 862, 1144, 863, 1146,
    1, 0, 1147, 866,
    6, 0, 769, 1138, 883, 1140, 884, 1142, 885, 1144, 886, 1146, 887, 1148,
    1, 0, 1149, 890,
    7, 0, 781, 1138, 909, 1140, 910, 1142, 911, 1144, 912, 1146, 913, 1148, 914, 1150,
    1, 0, 1151, 917,
    8, 0, 793, 1138, 800, 1140, 811, 1142, 823, 1144, 838, 1146, 858, 1148, 881, 1150,
    907, 1152,
    1, 0, 1153, 937,
    9, 0, 962, 1138, 964, 1140, 966, 1142, 968, 1144, 970, 1146, 972, 1148, 974, 1150,
    977, 1152, 979, 1154,
    1, 0, 1155, 983,
    10, 0, 1010, 1138, 1012, 1140, 1014, 1142, 1016, 1144, 1018, 1146, 1020, 1148, 1022, 1150,
    1024, 1152, 1026, 1154, 1028, 1156,
    1, 0, 1157, 1032,
    1, 1156, 1004, 1158,
    2, 1154, 956, 1159, 1002, 1158,
    1, 0, 2, 803,
    1, 0, 812, 1161,
    1, 0, 1162, 815,
    2, 0, 824, 1161, 825, 1163,
    1, 0, 1164, 828,
    3, 0, 840, 1161, 841, 1163, 842, 1165,
    1, 0, 1166, 845,
    4, 0, 860, 1161, 861, 1163, 862, 1165, 863, 1167,
    1, 0, 1168, 866,
    5, 0, 883, 1161, 884, 1163, 885, 1165, 886, 1167, 887, 1169,
    1, 0, 1170, 890,
    6, 0, 909, 1161, 910, 1163, 911, 1165, 912, 1167, 913, 1169, 914, 1171,
    1, 0, 1172, 917,
    7, 0, 800, 1161, 811, 1163, 823, 1165, 838, 1167, 858, 1169, 881, 1171, 907, 1173,
    1, 0, 1174, 937,
    8, 0, 964, 1161, 966, 1163, 968, 1165, 970, 1167, 972, 1169, 974, 1171, 977, 1173,
    979, 1175,
    1, 0, 1176, 983,
    9, 0, 1012, 1161, 1014, 1163, 1016, 1165, 1018, 1167, 1020, 1169, 1022, 1171, 1024, 1173,
    1026, 1175, 1028, 1177,
    1, 0, 1178, 1032,
    1, 1177, 1004, 1179,
    2, 1175, 956, 1180, 1002, 1179,
    1, 0, 2, 815,
    1, 0, 825, 1182,
    1, 0, 1183, 828,
    2, 0, 841, 1182, 842, 1184,
    1, 0, 1185, 845,
    3, 0, 861, 1182, 862, 1184, 863, 1186,
    1, 0, 1187, 866,
    4, 0, 884, 1182, 885, 1184, 886, 1186, 887, 1188,
    1, 0, 1189, 890,
    5, 0, 910, 1182, 911, 1184, 912, 1186, 913, 1188, 914, 1190,
    1, 0, 1191, 917,
    6, 0, 811, 1182, 823, 1184, 838, 1186, 858, 1188, 881, 1190, 907, 1192,
    1, 0, 1193, 937,
    7, 0, 966, 1182, 968, 1184, 970, 1186, 972, 1188, 974, 1190, 977, 1192, 979, 1194,
    1, 0, 1195, 983,
    8, 0, 1014, 1182, 1016, 1184, 1018, 1186, 1020, 1188, 1022, 1190, 1024, 1192, 1026, 1194,
    1028, 1196,
    1, 0, 1197, 1032,
    1, 1196, 1004, 1198,
    2, 1194, 956, 1199, 1002, 1198,
    1, 0, 2, 828,
    1, 0, 842, 1201,
    1, 0, 1202, 845,
    2, 0, 862, 1201, 863, 1203,
    1, 0, 1204, 866,
    3, 0, 885, 1201, 886, 1203, 887, 1205,
    1, 0, 1206, 890,
    4, 0, 911, 1201, 912, 1203, 913, 1205, 914, 1207,
    1, 0, 1208, 917,
    5, 0, 823, 1201, 838, 1203, 858, 1205, 881, 1207, 907, 1209,
    1, 0, 1210, 937,
    6, 0, 968, 1201, 970, 1203, 972, 1205, 974, 1207, 977, 1209, 979, 1211,
    1, 0, 1212, 983,
    7, 0, 1016, 1201, 1018, 1203, 1020, 1205, 1022, 1207, 1024, 1209, 1026, 1211, 1028, 1213,
    1, 0, 1214, 1032,
    1, 1213, 1004, 1215,
    2, 1211, 956, 1216, 1002, 1215,
    1, 0, 2, 845,
    1, 0, 863, 1218,
    1, 0, 1219, 866,
    2, 0, 886, 1218, 887, 1220,
    1, 0, 1221, 890,
    3, 0, 912, 1218, 913, 1220, 914, 1222,
    1, 0, 1223, 917,
    4, 0, 838, 1218, 858, 1220, 881, 1222, 907, 1224,
    1, 0, 1225, 937,
    5, 0, 970, 1218, 972, 1220, 974, 1222, 977, 1224, 979, 1226,
    1, 0, 1227, 983,
    6, 0, 1018, 1218, 1020, 1220, 1022, 1222, 1024, 1224, 1026, 1226, 1028, 1228,
    1, 0, 1229, 1032,
    1, 1228, 1004, 1230,
    2, 1226, 956, 1231, 1002, 1230,
    1, 0, 2, 866,
    1, 0, 887, 1233,
    1, 0, 1234, 890,
    2, 0, 913, 1233, 914, 1235,
    1, 0, 1236, 917,
    3, 0, 858, 1233, 881, 1235, 907, 1237,
    1, 0, 1238, 937,
    4, 0, 972, 1233, 974, 1235, 977, 1237, 979, 1239,
    1, 0, 1240, 983,
    5, 0, 1020, 1233, 1022, 1235, 1024, 1237, 1026, 1239, 1028, 1241,
    1, 0, 1242, 1032,
    1, 1241, 1004, 1243,
    2, 1239, 956, 1244, 1002, 1243,
    1, 0, 2, 890,
    1, 0, 914, 1246,
    1, 0, 1247, 917,
    2, 0, 881, 1246, 907, 1248,
    1, 0, 1249, 937,
    3, 0, 974, 1246, 977, 1248, 979, 1250,
    1, 0, 1251, 983,
    4, 0, 1022, 1246, 1024, 1248, 1026, 1250, 1028, 1252,
    1, 0, 1253, 1032,
    1, 1252, 1004, 1254,
    2, 1250, 956, 1255, 1002, 1254,
    1, 0, 2, 917,
    1, 0, 907, 1257,
    1, 0, 1258, 937,
    2, 0, 977, 1257, 979, 1259,
    1, 0, 1260, 983,
    3, 0, 1024, 1257, 1026, 1259, 1028, 1261,
    1, 0, 1262, 1032,
    1, 1261, 1004, 1263,
    2, 1259, 956, 1264, 1002, 1263,
    1, 0, 2, 937,
    1, 0, 979, 1266,
    1, 0, 1267, 983,
    2, 0, 1026, 1266, 1028, 1268,
    1, 0, 1269, 1032,
    1, 1268, 1004, 1270,
    2, 1266, 956, 1271, 1002, 1270,
    1, 0, 2, 983,
    1, 0, 1028, 1273,
    1, 0, 1274, 1032,
    1, 1273, 1004, 1275,
    2, 0, 956, 1276, 1002, 1275,
    1, 0, 2, 1032,
    1, 0, 1004, 1278,
    2, 0, 956, 1279, 1002, 1278,
    6, 0, 1133, 686, 1010, 681, 1011, 680, 1013, 679, 1015, 315, 1017, 314,
    6, 1019, 1133, 609, 1010, 497, 1011, 496, 1013, 445, 1015, 185, 1017, 184,
    6, 1021, 1133, 616, 1010, 501, 1011, 500, 1013, 481, 1015, 207, 1017, 196,
    1, 1283, 1282, 799,
    6, 1023, 1133, 623, 1010, 512, 1011, 511, 1013, 494, 1015, 211, 1017, 204,
    2, 1285, 1282, 808, 1284, 810,
    6, 0, 1133, 634, 1010, 564, 1011, 563, 1013, 530, 1015, 373, 1017, 326,
    3, 1287, 1282, 818, 1284, 820, 1286, 822,
    6, 0, 1133, 645, 1010, 580, 1011, 579, 1013, 538, 1015, 385, 1017, 355,
    4, 1289, 1282, 831, 1284, 833, 1286, 835, 1288, 837,
    6, 1025, 1133, 654, 1010, 604, 1011, 603, 1013, 550, 1015, 400, 1017, 363,
    5, 1291, 1282, 849, 1284, 851, 1286, 853, 1288, 855, 1290, 857,
    6, 1027, 1133, 662, 1010, 611, 1011, 610, 1013, 562, 1015, 401, 1017, 372,
    6, 1293, 1282, 870, 1284, 872, 1286, 874, 1288, 876, 1290, 878, 1292, 880,
    6, 1030, 1133, 670, 1010, 618, 1011, 617, 1013, 578, 1015, 404, 1017, 384,
    7, 1295, 1282, 894, 1284, 896, 1286, 898, 1288, 900, 1290, 902, 1292, 904, 1294, 906,
    6, 0, 1133, 690, 1010, 649, 1011, 648, 1013, 589, 1015, 407, 1017, 396,
    8, 1297, 1282, 921, 1284, 923, 1286, 925, 1288, 927, 1290, 929, 1292, 931, 1294, 933,
    1296, 935,
    6, 0, 1133, 698, 1010, 657, 1011, 656, 1013, 630, 1015, 525, 1017, 428,
    9, 1299, 1282, 940, 1284, 942, 1286, 944, 1288, 946, 1290, 948, 1292, 950, 1294, 952,
    1296, 954, 1298, 956,
    6, 0, 1133, 704, 1010, 665, 1011, 664, 1013, 641, 1015, 533, 1017, 522,
    10, 1301, 1282, 986, 1284, 988, 1286, 990, 1288, 992, 1290, 994, 1292, 996, 1294, 998,
    1296, 1000, 1298, 1002, 1300, 1004,
    11, 1281, 1282, 795, 1284, 804, 1286, 816, 1288, 829, 1290, 846, 1292, 867, 1294, 891,
    1296, 918, 1298, 938, 1300, 984, 1302, 1033,
    1, 0, 1303, 2,
    6, 1009, 1133, 713, 1010, 432, 1011, 431, 1013, 430, 1015, 345, 1017, 344,
    11, 1305, 1282, 1037, 1284, 1039, 1286, 1041, 1288, 1043, 1290, 1045, 1292, 1047, 1294, 1049,
    1296, 1052, 1298, 1054, 1300, 1057, 1302, 1060,
    1, 0, 1306, 2,
    6, 1058, 1133, 591, 1010, 468, 1011, 467, 1013, 466, 1015, 454, 1017, 453,
    11, 1308, 1282, 1064, 1284, 1066, 1286, 1068, 1288, 1070, 1290, 1072, 1292, 1074, 1294, 1076,
    1296, 1078, 1298, 1080, 1300, 1083, 1302, 1086,
    1, 0, 1309, 2,
    6, 1084, 1133, 602, 1010, 593, 1011, 592, 1013, 510, 1015, 239, 1017, 232,
    11, 1311, 1282, 1089, 1284, 1091, 1286, 1093, 1288, 1095, 1290, 1097, 1292, 1099, 1294, 1101,
    1296, 1103, 1298, 1105, 1300, 1108, 1302, 1111,
    1, 0, 1312, 2,
    4, 1109, 1133, 598, 1010, 256, 1011, 255, 1013, 254,
    11, 1314, 1282, 1114, 1284, 1116, 1286, 1118, 1288, 1120, 1290, 1122, 1292, 1124, 1294, 1126,
    1296, 1128, 1298, 1130, 1300, 1132, 1302, 1135,
    1, 0, 1315, 2,
    11, 0, 1282, 1138, 1284, 1140, 1286, 1142, 1288, 1144, 1290, 1146, 1292, 1148, 1294, 1150,
    1296, 1152, 1298, 1154, 1300, 1156, 1302, 1158,
    1, 0, 1317, 2,
    10, 0, 1284, 1161, 1286, 1163, 1288, 1165, 1290, 1167, 1292, 1169, 1294, 1171, 1296, 1173,
    1298, 1175, 1300, 1177, 1302, 1179,
    1, 0, 1319, 2,
    9, 0, 1286, 1182, 1288, 1184, 1290, 1186, 1292, 1188, 1294, 1190, 1296, 1192, 1298, 1194,
    1300, 1196, 1302, 1198,
    1, 0, 1321, 2,
    8, 0, 1288, 1201, 1290, 1203, 1292, 1205, 1294, 1207, 1296, 1209, 1298, 1211, 1300, 1213,
    1302, 1215,
    1, 0, 1323, 2,
    7, 0, 1290, 1218, 1292, 1220, 1294, 1222, 1296, 1224, 1298, 1226, 1300, 1228, 1302, 1230,
    1, 0, 1325, 2,
    6, 0, 1292, 1233, 1294, 1235, 1296, 1237, 1298, 1239, 1300, 1241, 1302, 1243,
    1, 0, 1327, 2,
    5, 0, 1294, 1246, 1296, 1248, 1298, 1250, 1300, 1252, 1302, 1254,
    1, 0, 1329, 2,
    4, 0, 1296, 1257, 1298, 1259, 1300, 1261, 1302, 1263,
    1, 0, 1331, 2,
    3, 0, 1298, 1266, 1300, 1268, 1302, 1270,
    1, 0, 1333, 2,
    2, 0, 1300, 1273, 1302, 1275,
    1, 0, 1335, 2,
    1, 0, 1302, 1278,
    1, 0, 1337, 2,
};

static const uint16_t script_outputs[] = {
    1035, 1062, 1088, 1113, 1137, 1160, 1181, 1200, 1217, 1232, 1245, 1256, 1265, 1272, 1277, 1280,
    0,
    1034, 1061, 1087, 1112, 1136, 1159, 1180, 1199, 1216, 1231, 1244, 1255, 1264, 1271, 1276, 1279,
    0,
    1033, 1060, 1086, 1111, 1135, 1158, 1179, 1198, 1215, 1230, 1243, 1254, 1263, 1270, 1275, 1278,
    0,
    1304, 1307, 1310, 1313, 1316, 1318, 1320, 1322, 1324, 1326, 1328, 1330, 1332, 1334, 1336, 1338,
    1,
};

/* Runs the script. Every address comes from it, and none from the system. */

int rainbow_gf31_10_groebner(element *polynomials, const element *system, element *scratch) {
    enum { CONSTANTS = 3 };
    term *slots = terms_in(scratch);
    set_term(slots, rainbow_gf31_10_zero());
    set_term(slots + 1, rainbow_gf31_10_one());
    set_term(slots + 2, rainbow_gf31_10_neg(rainbow_gf31_10_one()));
    for (size_t i = CONSTANTS; i < SCRIPT_INPUTS; i++) {
        set_term(slots + i, system[i - CONSTANTS]);
    }

    const uint16_t *next = script_steps;
    const uint16_t *end = script_steps + sizeof script_steps / sizeof *script_steps;
    size_t pivots = 0;
    int fails_early = 0;
    int fails = 0;
    for (term *result = slots + SCRIPT_INPUTS; next != end; result++) {
        const size_t count = *next++;
        const term *first = slots + *next++;
        if (count == 0) {
            fails |= rainbow_gf31_10_equal(value_of(first), rainbow_gf31_10_zero());
            fails_early = pivots++ < SCRIPT_BASIS_PIVOTS ? fails : fails_early;
            set_term(result, rainbow_gf31_10_neg(rainbow_gf31_10_inv(value_of(first))));
            continue;
        }
        term_total total = start_total(first);
        for (size_t i = 0; i < count; i++, next += 2) {
            add_to_total(&total, slots + next[0], slots + next[1]);
        }
        finish_total(result, &total);
    }

    for (size_t i = 0; i < sizeof script_outputs / sizeof *script_outputs; i++) {
        polynomials[i] = rainbow_gf31_10_select(fails, rainbow_gf31_10_zero(),
                                                value_of(slots + script_outputs[i]));
    }
    return 2 * fails - fails_early;
}
