/* SPDX-License-Identifier: MIT */
/* rainbow_gf31_9: the whole library, as one translation unit. Made by gfgen 0.2.0 from rainbow_gf31_9.yaml. */
#include "rainbow_gf31_9.h"

/* What only some variants use is left over on other kinds of CPU. */
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"

#include "gfgen/base.h"
#include "gfgen/cpu.h"
#include "gfgen/dispatch.h"
#include "gfgen/word.h"

/* Elements and their coefficients, under names that are the same in every field's library. */

typedef rainbow_gf31_9_t element;
typedef uint8_t coefficient;

#define P 31U
#define ONE 1U /* the coefficient 1, as memory holds it */
#define DIMENSION ((size_t)9)

static inline coefficient *coefficients_of(element *a) {
    return a->c;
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
 * polynomials in T modulo T^9 - 3, where T is the field's X. */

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
            0, 7, 5, 3, 1, 8, 6, 4, 2,
        },
        {
            0, 4, 8, 3, 7, 2, 6, 1, 5,
        },
        {
            0, 7, 5, 3, 1, 8, 6, 4, 2,
        },
        {
            0, 4, 8, 3, 7, 2, 6, 1, 5,
        },
    };
    static const coefficient scales[][DIMENSION] = {
        {
            1, 2, 22, 25, 27, 23, 5, 24, 16,
        },
        {
            1, 17, 10, 5, 23, 27, 25, 28, 11,
        },
        {
            1, 19, 17, 25, 24, 22, 5, 11, 18,
        },
        {
            1, 23, 2, 5, 22, 24, 25, 16, 27,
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

/* Products of polynomials in T modulo T^9 - 3.
 *
 * A term that passes T^DIMENSION wraps around, times a constant. So each coefficient of a
 * product is one sum of DIMENSION products, and is reduced once.
 *
 * From memory to memory, the products of a batch take 270 shuffle, 162 add_products8, 144 pin,
 * 68 mul16, 68 mul_high16, 36 sub16, 34 narrow16, 18 min8, 18 sub8, 16 widen8. */

/* The vectors of a batch, two for each coefficient of an element. */
#define BATCH_VECS 18
#define BATCH_LENGTH (BATCH_VECS * VEC_BYTES / 9)

GFGEN_KERNEL void batch_load(vec x[BATCH_VECS], const void *src) {
    load_planes(x, src);
}

/* Stores x, or with `add` adds it to dst. x is overwritten. */
GFGEN_KERNEL void batch_store(void *dst, vec x[BATCH_VECS], int add) {
    vec spare[18];
    store_planes(dst, x, spare, 9, add);
}

#define OPERAND_VECS 18
#define PRODUCT_VECS 18
/* Batches to a round of a loop: several, where one takes only a few instructions. */
#define BATCH_UNROLL 1

/* operand = batch, as polynomials in T. */
GFGEN_INLINE void operand_from_batch(vec operand[18], const vec batch[18]) {
    v_copy(operand, batch, 18);
}

/* out = 3 * x. Takes 2 mul16, 2 mul_high16, 1 narrow16, 1 widen8. */
GFGEN_INLINE void wrap_around(vec out[1], const vec x[1]) {
    vec multiplier[2];
    multiplier[0] = v_splat16(6343);
    multiplier[1] = v_splat16(6343);
    base_batch_scale(out, x, multiplier);
}

/* product = a * b, modulo the modulus. Takes 162 add_products8, 144 pin, 68 mul16, 68
 * mul_high16, 36 sub16, 34 narrow16, 18 min8, 18 sub8, 16 widen8. */
GFGEN_KERNEL void multiply(vec product[18], const vec a[18], const vec b[18]) {
    /* b is continued below its constant term, as wrapping around would scale it. */
    vec wrapped[34];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 16; i++) {
        wrap_around(wrapped + i, b + 2 + i);
    }
    v_copy(wrapped + 16, b, 18);
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 9; i++) {
        vec sums[4];
        base_sum_start(sums);
        base_sum_start(sums + 2);
        GFGEN_UNROLL_BY(1)
        for (size_t j = 0; j < 4; j++) {
            base_multiply_add2(sums, a + 4 * j, wrapped + 16 + 2 * i - 4 * j, a + 2 + 4 * j,
                               wrapped + 14 + 2 * i - 4 * j);
            base_multiply_add2(sums + 2, a + 1 + 4 * j, wrapped + 17 + 2 * i - 4 * j, a + 3 + 4 * j,
                               wrapped + 15 + 2 * i - 4 * j);
        }
        base_multiply_add(sums, a + 16, wrapped + 2 * i);
        base_multiply_add(sums + 2, a + 17, wrapped + 1 + 2 * i);
        base_batch_from_sum(product + 2 * i, sums);
        base_batch_from_sum(product + 1 + 2 * i, sums + 2);
    }
}

/* batch = product, in the field's own basis. */
GFGEN_INLINE void batch_from_product(vec batch[18], const vec product[18]) {
    v_copy(batch, product, 18);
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

/* out = matrix * x, for the coefficients of each element. Takes 180 add_products8, 180 pin, 90
 * splat8, 36 mul16, 36 mul_high16, 36 sub16, 18 min8, 18 narrow16, 18 sub8. */
GFGEN_KERNEL void map_planes(vec out[18], const vec x[18], const uint8_t matrix[90]) {
    vec pairs[20];
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 4; i++) {
        base_pair_from_operands(pairs + 4 * i, x + 4 * i, x + 2 + 4 * i);
        base_pair_from_operands(pairs + 2 + 4 * i, x + 1 + 4 * i, x + 3 + 4 * i);
    }
    base_pair_from_operands(pairs + 16, x + 16, x + 16);
    base_pair_from_operands(pairs + 18, x + 17, x + 17);
    GFGEN_UNROLL_BY(1)
    for (size_t i = 0; i < 9; i++) {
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
    uint8_t matrix[90];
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
    static const tile_shape stores = {TILE_LENGTH, 9, 9, 0, 0};
    static const tile_shape adds = {TILE_LENGTH, 9, 9, 0, 1};
    const size_t count = n * (sizeof(element) / 9);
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

#define INVERSE_CHUNK (GFGEN_SMALL_STACK ? 14 : 910)
#define MARK_VECS ((size_t)18)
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
        vec spare[18];
        store_planes((uint8_t *)dst + i * sizeof(element), x, spare, 9, 0);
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
        out[0] = rainbow_gf31_9_inv(x[0]);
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

const char *rainbow_gf31_9_backend(void) {
    return "portable";
}

int rainbow_gf31_9_set_backend(const char *name) {
    return name != NULL && gfgen_same_name(name, rainbow_gf31_9_backend()) ? 0 : -1;
}

/* For check/ alone. */
int rainbow_gf31_9_set_variant_(const char *name, size_t rank);
int rainbow_gf31_9_set_variant_(const char *name, size_t rank) {
    return rank == 0 ? rainbow_gf31_9_set_backend(name) : -1;
}

const char *rainbow_gf31_9_backend_name(size_t index) {
    return index == 0 ? rainbow_gf31_9_backend() : NULL;
}

/* The public functions on single elements, which are the same on every back end. */

static element constant_element(coefficient c) {
    element a;
    memset(&a, 0, sizeof a);
    coefficients_of(&a)[0] = c;
    return a;
}

element rainbow_gf31_9_zero(void) {
    return constant_element(0);
}

element rainbow_gf31_9_one(void) {
    return constant_element(ONE);
}

element rainbow_gf31_9_from_integer(uint64_t x) {
    return constant_element(coefficient_from_integer(x));
}

element rainbow_gf31_9_add(element a, element b) {
    coefficient *sum = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        sum[i] = add_coefficients(sum[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_9_sub(element a, element b) {
    coefficient *difference = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        difference[i] = subtract_coefficients(difference[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_9_neg(element a) {
    return rainbow_gf31_9_sub(constant_element(0), a);
}

element rainbow_gf31_9_mul(element a, element b) {
    return multiply_elements(a, b);
}

element rainbow_gf31_9_sqr(element a) {
    return square_element(a);
}

element rainbow_gf31_9_inv(element a) {
    return invert_element(a);
}

element rainbow_gf31_9_div(element a, element b) {
    return multiply_elements(a, rainbow_gf31_9_inv(b));
}

element rainbow_gf31_9_pow(element a, uint64_t e) {
    return rainbow_gf31_9_pow_words(a, &e, 1);
}

element rainbow_gf31_9_pow_words(element a, const uint64_t *e, size_t words) {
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

element rainbow_gf31_9_frobenius(element a, unsigned k) {
    return conjugate_of(a, k % DIMENSION);
}

element rainbow_gf31_9_trace(element a) {
    static const coefficient basis_traces[DIMENSION] = {
        9, 0, 0, 0, 0, 0, 0, 0, 0,
    };
    return constant_element(dot_coefficients(coefficients_of(&a), basis_traces, DIMENSION));
}

int rainbow_gf31_9_equal(element a, element b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        difference |= (uint64_t)coefficients_of(&a)[i] ^ coefficients_of(&b)[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf31_9_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    coefficient *chosen = coefficients_of(&b);
    for (size_t i = 0; i < DIMENSION; i++) {
        chosen[i] ^= (coefficient)((coefficients_of(&a)[i] ^ chosen[i]) & mask);
    }
    return b;
}

void rainbow_gf31_9_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, sizeof a);
}

int rainbow_gf31_9_from_bytes(element *out, const uint8_t *in) {
    element a;
    uint64_t invalid = 0;
    memcpy(&a, in, sizeof a);
    for (size_t i = 0; i < DIMENSION; i++) {
        invalid |= gfgen_is_below(P - 1, coefficients_of(&a)[i]);
    }
    *out = rainbow_gf31_9_select((int)invalid, constant_element(0), a);
    return (int)invalid;
}

/* Square roots. The field has m * 2^TWO_ADICITY nonzero elements, with m odd. */

#define TWO_ADICITY 1

/* An element is a square if its norm is one in the prime field, which Euler's criterion tells. */
int rainbow_gf31_9_is_square(element a) {
    return (int)gfgen_is_nonzero(raise_coefficient(norm_of(a), P / 2) ^ (P - ONE));
}

/* Of a and -a, the one whose last nonzero coefficient is below P / 2. */
static element smaller_sign(element a) {
    uint64_t is_large = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        const coefficient c = value_of_coefficient(coefficients_of(&a)[i]);
        is_large = (is_large & ~gfgen_mask(gfgen_is_nonzero(c))) | gfgen_is_below(P / 2, c);
    }
    return rainbow_gf31_9_select((int)is_large, rainbow_gf31_9_neg(a), a);
}

/* a^((m - 1) / 2), mostly by Frobenius maps. The subfield of dimension SUBFIELD has Q elements, and
 * m = r * s, where a^r is the norm down to it and s is the odd part of Q - 1. Then (r - 1) / 2 is
 * (Q + 1) / 2 * (Q + Q^3 + Q^5 + ...), and (m - 1) / 2 is that plus r * (s - 1) / 2. */
static element raise_to_half_odd_part(element a) {
    enum { SUBFIELD = 1, WORDS_IN_EXPONENT = 2 };
    static const uint64_t half_q[WORDS_IN_EXPONENT] = {
        0x0000000000000010, 0x0000000000000000,
    };
    static const uint64_t half_s[WORDS_IN_EXPONENT] = {
        0x0000000000000007, 0x0000000000000000,
    };
    const element first = conjugate_of(rainbow_gf31_9_pow_words(a, half_q, WORDS_IN_EXPONENT),
                                       SUBFIELD);
    element power = first;
    for (size_t i = 1; i < DIMENSION / SUBFIELD / 2; i++) {
        power = multiply_elements(conjugate_of(power, (size_t)2 * SUBFIELD), first);
    }
    const element norm = multiply_elements(square_element(power), a);
    return multiply_elements(power, rainbow_gf31_9_pow_words(norm, half_s, WORDS_IN_EXPONENT));
}

/* Given root^2 = a * error, returns a root of a if there is one. The error is then the square of a
 * root of unity whose order divides 2^TWO_ADICITY. */
static element correct_root(element root, element error) {
    /* Such a root, and its repeated squares. Each step halves the order that the error can have. */
    static const element unities[TWO_ADICITY] = {
        {{30, 0, 0, 0, 0, 0, 0, 0, 0}},
    };
    for (int step = TWO_ADICITY; step > 1; step--) {
        element sign = error;
        for (int i = 2; i < step; i++) {
            sign = rainbow_gf31_9_sqr(sign);
        }
        const int is_right = rainbow_gf31_9_equal(sign, rainbow_gf31_9_one());
        const element unity = unities[TWO_ADICITY - step];
        root = rainbow_gf31_9_select(is_right, root, multiply_elements(root, unity));
        error = rainbow_gf31_9_select(is_right, error,
                                      multiply_elements(error, unities[TWO_ADICITY - step + 1]));
    }
    return root;
}

/* Tonelli and Shanks, with every step taken and its result selected. */
element rainbow_gf31_9_sqrt(element a) {
    const element power = raise_to_half_odd_part(a);
    const element nearly = multiply_elements(power, a);
    const element root = correct_root(nearly, multiply_elements(power, nearly));
    return rainbow_gf31_9_select(rainbow_gf31_9_equal(rainbow_gf31_9_sqr(root), a),
                                 smaller_sign(root), rainbow_gf31_9_zero());
}

/* The public functions on arrays. */

#if GFGEN_SMALL_STACK
/* Tiles of these elements take more than a small stack has, so there arrays go one by one. */

static element dot_one_by_one(const element *a, const element *b, size_t n) {
    element sum = rainbow_gf31_9_zero();
    for (size_t i = 0; i < n; i++) {
        sum = rainbow_gf31_9_add(sum, rainbow_gf31_9_mul(a[i], b[i]));
    }
    return sum;
}

static element one_for_zero(element a) {
    return rainbow_gf31_9_select(rainbow_gf31_9_equal(a, rainbow_gf31_9_zero()),
                                 rainbow_gf31_9_one(), a);
}

/* Montgomery's trick: the inverse of a chunk's product gives those of its elements, last first. */
static void invert_one_by_one(element *dst, const element *src, size_t n) {
    enum { CHUNK = 28 };
    for (size_t start = 0; start < n; start += CHUNK) {
        const size_t count = gfgen_min(n - start, CHUNK);
        element products_before[CHUNK];
        element product = rainbow_gf31_9_one();
        for (size_t i = 0; i < count; i++) {
            products_before[i] = product;
            product = rainbow_gf31_9_mul(product, one_for_zero(src[start + i]));
        }
        element inverse = rainbow_gf31_9_inv(product);
        for (size_t i = count; i-- > 0;) {
            const element a = src[start + i];
            const element own = rainbow_gf31_9_mul(inverse, products_before[i]);
            dst[start + i] = rainbow_gf31_9_select(rainbow_gf31_9_equal(a, rainbow_gf31_9_zero()),
                a, own);
            inverse = rainbow_gf31_9_mul(inverse, one_for_zero(a));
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

void rainbow_gf31_9_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf31_9_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    if (n > few_elements()) {
        kernels_in_use()->core->mul(dst, a, b, n);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        dst[i] = rainbow_gf31_9_mul(a[i], b[i]);
    }
}

static void scale_or_add(element *dst, const element *src, element c, size_t n, int add) {
    if (n > few_elements()) {
        kernels_in_use()->core->scale(dst, src, c, n, add);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        const element product = rainbow_gf31_9_mul(src[i], c);
        dst[i] = add ? rainbow_gf31_9_add(dst[i], product) : product;
    }
}

void rainbow_gf31_9_vec_scale(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 0);
}

void rainbow_gf31_9_vec_axpy(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 1);
}

void rainbow_gf31_9_vec_inv(element *dst, const element *src, size_t n) {
#if GFGEN_SMALL_STACK
    invert_one_by_one(dst, src, n);
#else
    kernels_in_use()->core->inv(dst, src, n);
#endif
}

element rainbow_gf31_9_vec_dot(const element *a, const element *b, size_t n) {
#if GFGEN_SMALL_STACK
    return dot_one_by_one(a, b, n);
#else
    return kernels_in_use()->core->dot(a, b, n);
#endif
}

void rainbow_gf31_9_vec_sub(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->sub(dst, a, b, n);
}

int rainbow_gf31_9_vec_check(const element *a, size_t n) {
    return kernels_in_use()->core->check(a, n);
}

/* The public products with subfield elements. */

/* The element whose lowest bytes are those of c. */
static inline element widened(const void *c, size_t size) {
    element a = rainbow_gf31_9_zero();
    memcpy(&a, c, size);
    return a;
}

element rainbow_gf31_9_mul_subfield1(element a, uint8_t c) {
    return scale_element(a, c);
}

void rainbow_gf31_9_vec_scale_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 0);
}

void rainbow_gf31_9_vec_axpy_subfield1(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by1(dst, src, widened(&c, sizeof c), n, 1);
}

/* The public functions on packed arrays. A last group that is short passes through a padded copy. */

static size_t bytes_of_short_group(size_t count) {
    return (count * PACKED_WIDTH + 7) / 8;
}

size_t rainbow_gf31_9_packed_bytes(size_t n) {
    const size_t count = n * DIMENSION;
    return count / GROUP_LENGTH * GROUP_SIZE + bytes_of_short_group(count % GROUP_LENGTH);
}

void rainbow_gf31_9_pack(uint8_t *packed, const element *src, size_t n) {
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

int rainbow_gf31_9_unpack(element *dst, const uint8_t *packed, size_t n) {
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
    return (int)gfgen_is_nonzero(filling) | rainbow_gf31_9_vec_check(dst, n);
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
        set_term(ring.modulus + i, rainbow_gf31_9_mul(low[i], scale));
    }
    set_term(ring.modulus + degree, rainbow_gf31_9_neg(rainbow_gf31_9_one()));

    term *x = ring.frobenius; /* until row 0 takes its place */
    term *power = ring.frobenius + degree;
    set_term(x + 1, rainbow_gf31_9_one());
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
        const int is_zero = rainbow_gf31_9_equal(value_of(g), rainbow_gf31_9_zero());
        const uint64_t swap = gfgen_is_less(0, delta) & (uint64_t)(is_zero ^ 1);
        swap_terms_if(swap, f, g, d + 1);
        delta = (delta ^ (int64_t)gfgen_mask(swap)) + (int64_t)swap + 1;
        /* g = (f[0] * g - g[0] * f) / X */
        term weights[2];
        set_term(weights, rainbow_gf31_9_neg(value_of(g)));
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
    set_term(a, rainbow_gf31_9_sub(value_of(a), rainbow_gf31_9_one()));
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
        quotient_ring ring = make_ring(f, rainbow_gf31_9_neg(rainbow_gf31_9_inv(f[degree])), degree,
                                       scratch);
        term *h = take_terms(&ring, degree);
        memcpy(h, ring.frobenius + degree, degree * sizeof(term));
        for (size_t i = 1; i < DIMENSION; i++) {
            conjugate_row(&ring, h);
        }
        subtract_one(h + 1);
        *gcd = take_terms(&ring, 2 * (degree + 1));
        count = reversed_gcd(&ring, *gcd, h);
    }
    const uint64_t valid = (uint64_t)rainbow_gf31_9_equal(f[degree], rainbow_gf31_9_zero()) ^ 1;
    return (int)((count + 1) & gfgen_mask(valid)) - 1;
}

int rainbow_gf31_9_unique_root(element *root, const element *f, size_t degree, element *scratch) {
    if (degree > rainbow_gf31_9_ROOTS_MAX_DEGREE) {
        *root = rainbow_gf31_9_zero();
        return -1;
    }
    term *gcd = NULL;
    const int count = count_roots_of(f, degree, scratch, &gcd);
    const element only = rainbow_gf31_9_neg(rainbow_gf31_9_div(value_of(gcd + 1), value_of(gcd)));
    *root = rainbow_gf31_9_select(count - 1, rainbow_gf31_9_zero(), only);
    return count;
}

/* Lists the roots, by Cantor and Zassenhaus's method. Here a polynomial is monic, and is stored as
 * its coefficients below the top. */

static void make_monic(element *low, const term *reversed, size_t degree) {
    const element scale = rainbow_gf31_9_inv(value_of(reversed));
    for (size_t i = 0; i < degree; i++) {
        low[i] = rainbow_gf31_9_mul(value_of(reversed + degree - i), scale);
    }
}

/* A fixed sequence from all of the field, since no shift in a subfield parts conjugate roots. */
static element next_shift(uint64_t *state) {
    element shift;
    for (size_t i = 0; i < DIMENSION; i++) {
        *state = *state * 6364136223846793005U + 1442695040888963407U;
        element drawn = rainbow_gf31_9_from_integer(*state >> 32);
        coefficients_of(&shift)[i] = coefficients_of(&drawn)[0];
    }
    return shift;
}

/* Writes the factor whose roots r make r + c a square, for the first c with which that is some but
 * not all, and returns its degree. It lies in the scratch space. */
static size_t find_factor(element **factor, const element *low, size_t degree, element *scratch,
                          uint64_t *state) {
    quotient_ring ring = make_ring(low, rainbow_gf31_9_neg(rainbow_gf31_9_one()), degree, scratch);
    term *norm = take_terms(&ring, degree);
    term *power = take_terms(&ring, degree);
    term *gcd = take_terms(&ring, 2 * (degree + 1));
    size_t found = 0;
    while (found == 0 || found == degree) {
        /* (X + c)^((q - 1) / 2) is the product of the conjugates of X + c, to the (P - 1) / 2. */
        memset(power, 0, degree * sizeof(term));
        set_term(power, next_shift(state));
        set_term(power + 1, rainbow_gf31_9_one());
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
            const element times = top == degree ? rainbow_gf31_9_one() : low[top];
            for (size_t i = 0; i < found; i++) {
                element *place = low + top - found + i;
                *place = rainbow_gf31_9_sub(*place, rainbow_gf31_9_mul(times, factor[i]));
            }
        }
        memcpy(low, factor, found * sizeof *low);
        split_roots(low, found, scratch, state);
        low += found;
        degree -= found;
    }
    if (degree == 1) {
        low[0] = rainbow_gf31_9_neg(low[0]);
        return;
    }
    /* The quadratic formula. Modulo P, (P - 1) / 2 is minus a half. */
    const element middle = rainbow_gf31_9_mul(low[1], rainbow_gf31_9_from_integer(P / 2));
    const element distance = rainbow_gf31_9_sqrt(rainbow_gf31_9_sub(rainbow_gf31_9_sqr(middle),
        low[0]));
    low[0] = rainbow_gf31_9_add(middle, distance);
    low[1] = rainbow_gf31_9_sub(middle, distance);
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

int rainbow_gf31_9_roots_vartime(element *roots, const element *f, size_t degree,
                                 element *scratch) {
    if (degree > rainbow_gf31_9_ROOTS_MAX_DEGREE) {
        return -1;
    }
    term *gcd = NULL;
    const int count = count_roots_of(f, degree, scratch, &gcd);
    for (size_t i = 0; i < degree; i++) {
        roots[i] = rainbow_gf31_9_zero();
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
 * In all: 529 products and 10 pivots. */

#define SCRIPT_INPUTS 33
/* So many pivots, the first, depend only on the terms of degree 2. */
#define SCRIPT_BASIS_PIVOTS 6

static const uint16_t script_steps[] = {
    0, 15,
    1, 0, 18, 33,
    1, 19, 16, 34,
    0, 35,
    1, 0, 24, 33,
    1, 20, 17, 34,
    1, 25, 16, 37,
    1, 0, 39, 36,
    2, 26, 17, 37, 38, 40,
    0, 41,
    1, 0, 30, 33,
    1, 31, 16, 43,
    1, 0, 44, 36,
    2, 32, 17, 43, 38, 45,
    1, 0, 46, 42,
    1, 0, 21, 33,
    1, 22, 16, 48,
    1, 0, 49, 36,
    2, 23, 17, 48, 38, 50,
    1, 0, 51, 42,
    1, 50, 40, 52,
    2, 48, 34, 53, 37, 52,
    1, 0, 27, 33,
    1, 28, 16, 55,
    1, 0, 56, 36,
    2, 29, 17, 55, 38, 57,
    1, 0, 58, 42,
    1, 59, 2, 53,
    1, 57, 40, 59,
    1, 0, 2, 61,
    3, 47, 52, 54, 60, 53, 62, 52,
    0, 63,
    1, 45, 40, 47,
    2, 43, 34, 65, 37, 47,
    2, 55, 34, 61, 37, 59,
    1, 61, 2, 54,
    1, 0, 2, 67,
    3, 65, 53, 54, 68, 53, 69, 52,
    4, 0, 2, 65, 52, 67, 60, 61, 62, 59,
    1, 0, 71, 64,
    5, 0, 2, 66, 53, 67, 68, 61, 69, 59, 70, 72,
    0, 73,
    3, 0, 52, 66, 60, 65, 62, 47,
    1, 0, 75, 64,
    4, 0, 53, 66, 68, 65, 69, 47, 70, 76,
    1, 0, 77, 74,
    1, 76, 72, 78,
    2, 47, 52, 79, 59, 78,
    2, 0, 2, 80, 78, 78,
    0, 81,
    1, 0, 3, 33,
    1, 4, 16, 83,
    1, 0, 84, 36,
    2, 5, 17, 83, 38, 85,
    1, 0, 86, 42,
    1, 85, 40, 87,
    2, 83, 34, 88, 37, 87,
    1, 0, 6, 33,
    1, 7, 16, 90,
    1, 0, 91, 36,
    2, 8, 17, 90, 38, 92,
    1, 0, 93, 42,
    1, 0, 12, 33,
    1, 13, 16, 95,
    1, 0, 96, 36,
    2, 14, 17, 95, 38, 97,
    1, 0, 98, 42,
    1, 97, 40, 99,
    2, 95, 34, 100, 37, 99,
    1, 0, 9, 33,
    1, 10, 16, 102,
    1, 0, 103, 36,
    2, 11, 17, 102, 38, 104,
    1, 0, 105, 42,
    1, 92, 40, 94,
    1, 106, 2, 107,
    1, 104, 40, 106,
    1, 0, 2, 109,
    6, 0, 52, 89, 60, 88, 62, 87, 94, 101, 108, 100, 110, 99,
    1, 0, 111, 64,
    2, 90, 34, 107, 37, 94,
    1, 109, 2, 113,
    2, 102, 34, 109, 37, 106,
    1, 0, 2, 115,
    7, 0, 53, 89, 68, 88, 69, 87, 70, 112, 107, 101, 114, 100, 116, 99,
    1, 0, 117, 74,
    1, 112, 72, 118,
    2, 87, 52, 119, 59, 118,
    6, 99, 52, 113, 60, 107, 62, 94, 94, 54, 108, 53, 110, 52,
    1, 0, 121, 64,
    7, 100, 53, 113, 68, 107, 69, 94, 70, 122, 107, 54, 114, 53, 116, 52,
    1, 0, 123, 74,
    6, 0, 52, 101, 60, 100, 62, 99, 94, 66, 108, 65, 110, 47,
    1, 0, 125, 64,
    7, 0, 53, 101, 68, 100, 69, 99, 70, 126, 107, 66, 114, 65, 116, 47,
    1, 0, 127, 74,
    1, 126, 72, 128,
    2, 100, 53, 129, 61, 128,
    7, 0, 2, 100, 52, 115, 60, 109, 62, 106, 94, 67, 108, 61, 110, 59,
    1, 0, 131, 64,
    8, 0, 2, 101, 53, 115, 68, 109, 69, 106, 70, 132, 107, 67, 114, 61,
    116, 59,
    1, 0, 133, 74,
    2, 99, 52, 129, 59, 128,
    1, 122, 72, 124,
    2, 94, 52, 136, 59, 124,
    2, 0, 2, 137, 78, 124,
    1, 132, 72, 134,
    2, 106, 52, 139, 59, 134,
    2, 128, 2, 140, 78, 134,
    3, 87, 94, 113, 108, 107, 110, 94,
    1, 0, 142, 64,
    4, 88, 70, 143, 107, 113, 114, 107, 116, 94,
    1, 0, 144, 74,
    4, 0, 2, 88, 94, 115, 108, 109, 110, 106,
    1, 0, 146, 64,
    5, 0, 2, 89, 70, 147, 107, 115, 114, 109, 116, 106,
    1, 0, 148, 74,
    8, 0, 2, 120, 78, 118, 124, 130, 134, 135, 138, 129, 141, 128, 145, 65,
    149, 47,
    1, 0, 150, 82,
    2, 65, 53, 79, 61, 78,
    6, 0, 2, 135, 78, 128, 124, 152, 134, 80, 138, 79, 141, 78,
    1, 0, 153, 82,
    1, 143, 72, 145,
    2, 0, 52, 155, 59, 145,
    2, 107, 53, 136, 61, 124,
    8, 0, 2, 156, 78, 145, 124, 157, 134, 137, 138, 136, 141, 124, 145, 53,
    149, 52,
    1, 0, 158, 82,
    1, 147, 72, 149,
    2, 0, 52, 160, 59, 149,
    2, 109, 53, 139, 61, 134,
    8, 118, 2, 161, 78, 149, 124, 162, 134, 140, 138, 139, 141, 134, 145, 61,
    149, 59,
    1, 0, 163, 82,
    3, 151, 154, 154, 159, 79, 164, 78,
    3, 0, 94, 89, 108, 88, 110, 87,
    1, 0, 166, 64,
    4, 0, 70, 167, 107, 89, 114, 88, 116, 87,
    1, 0, 168, 74,
    1, 167, 72, 169,
    2, 0, 53, 170, 61, 169,
    2, 0, 52, 170, 59, 169,
    6, 0, 124, 171, 134, 172, 138, 170, 141, 169, 145, 88, 149, 87,
    1, 0, 173, 82,
    2, 0, 53, 155, 61, 145,
    6, 0, 124, 175, 134, 156, 138, 155, 141, 145, 145, 107, 149, 94,
    1, 0, 176, 82,
    3, 177, 154, 159, 159, 136, 164, 124,
    2, 0, 53, 160, 61, 149,
    6, 169, 124, 179, 134, 161, 138, 160, 141, 149, 145, 109, 149, 106,
    1, 0, 180, 82,
    3, 181, 154, 164, 159, 139, 164, 134,
    3, 0, 165, 174, 178, 170, 182, 169,
    3, 0, 154, 177, 159, 155, 164, 145,
    3, 184, 165, 159, 178, 136, 182, 124,
    0, 159,
    1, 0, 174, 186,
    3, 0, 154, 181, 159, 160, 164, 149,
    3, 188, 165, 164, 178, 139, 182, 134,
    1, 0, 164, 186,
    1, 189, 185, 190,
    3, 0, 154, 174, 159, 170, 164, 169,
    1, 192, 178, 187,
    1, 182, 178, 190,
    0, 194,
    1, 0, 193, 195,
    2, 183, 185, 187, 191, 196,
    3, 0, 165, 177, 178, 155, 182, 145,
    1, 0, 177, 186,
    1, 184, 178, 199,
    1, 0, 200, 195,
    2, 198, 185, 199, 191, 201,
    0, 202,
    1, 0, 197, 203,
    3, 0, 165, 181, 178, 160, 182, 149,
    1, 0, 181, 186,
    1, 188, 178, 206,
    1, 0, 207, 195,
    2, 205, 185, 206, 191, 208,
    1, 0, 209, 203,
    2, 88, 53, 119, 61, 118,
    8, 0, 2, 172, 78, 169, 124, 211, 134, 120, 138, 119, 141, 118, 145, 100,
    149, 99,
    1, 0, 212, 82,
    3, 213, 154, 151, 159, 129, 164, 128,
    3, 214, 165, 154, 178, 79, 182, 78,
    3, 0, 215, 174, 185, 170, 189, 169,
    3, 198, 215, 159, 185, 136, 189, 124,
    3, 205, 215, 164, 185, 139, 189, 134,
    1, 218, 217, 190,
    3, 0, 215, 177, 185, 155, 189, 145,
    2, 220, 217, 199, 219, 201,
    3, 216, 217, 187, 219, 196, 221, 204,
    3, 0, 215, 181, 185, 160, 189, 149,
    3, 223, 217, 206, 219, 208, 221, 210,
    0, 224,
    1, 0, 222, 225,
    1, 204, 210, 226,
    3, 192, 165, 213, 178, 119, 182, 118,
    1, 0, 213, 186,
    3, 174, 154, 213, 159, 119, 164, 118,
    1, 230, 178, 229,
    1, 0, 231, 195,
    2, 228, 185, 229, 191, 232,
    1, 0, 233, 203,
    3, 183, 215, 213, 185, 119, 189, 118,
    3, 235, 217, 229, 219, 232, 221, 234,
    1, 0, 236, 225,
    1, 234, 210, 237,
    3, 230, 165, 151, 178, 129, 182, 128,
    1, 0, 151, 186,
    1, 214, 178, 240,
    1, 0, 241, 195,
    2, 239, 185, 240, 191, 242,
    1, 0, 243, 203,
    3, 228, 215, 151, 185, 129, 189, 128,
    3, 245, 217, 240, 219, 242, 221, 244,
    1, 0, 246, 225,
    1, 244, 210, 247,
    1, 0, 154, 186,
    1, 165, 178, 249,
    1, 0, 250, 195,
    2, 215, 185, 249, 191, 251,
    1, 0, 252, 203,
    3, 239, 215, 154, 185, 79, 189, 78,
    3, 254, 217, 249, 219, 251, 221, 253,
    1, 0, 255, 225,
    1, 253, 210, 256,
    1, 0, 2, 186,
    1, 0, 178, 258,
    1, 0, 259, 195,
    2, 0, 185, 258, 191, 260,
    1, 0, 261, 203,
    3, 0, 217, 258, 219, 260, 221, 262,
    1, 0, 263, 225,
    1, 262, 210, 264,
    1, 0, 2, 195,
    1, 0, 191, 266,
    1, 0, 267, 203,
    2, 0, 219, 266, 221, 268,
    1, 0, 269, 225,
    1, 268, 210, 270,
    1, 0, 2, 203,
    1, 0, 221, 272,
    1, 0, 273, 225,
    1, 272, 210, 274,
    1, 0, 2, 225,
    1, 0, 210, 276,
    3, 0, 254, 174, 217, 170, 218, 169,
    3, 220, 254, 159, 217, 136, 218, 124,
    3, 223, 254, 164, 217, 139, 218, 134,
    1, 280, 279, 190,
    3, 0, 254, 177, 217, 155, 218, 145,
    2, 282, 279, 199, 281, 201,
    3, 0, 254, 181, 217, 160, 218, 149,
    3, 284, 279, 206, 281, 208, 283, 210,
    4, 278, 279, 187, 281, 196, 283, 204, 285, 226,
    1, 0, 286, 2,
    3, 216, 254, 213, 217, 119, 218, 118,
    4, 288, 279, 229, 281, 232, 283, 234, 285, 237,
    1, 0, 289, 2,
    3, 235, 254, 151, 217, 129, 218, 128,
    4, 291, 279, 240, 281, 242, 283, 244, 285, 247,
    1, 0, 292, 2,
    3, 245, 254, 154, 217, 79, 218, 78,
    4, 294, 279, 249, 281, 251, 283, 253, 285, 256,
    1, 0, 295, 2,
    4, 0, 279, 258, 281, 260, 283, 262, 285, 264,
    1, 0, 297, 2,
    3, 0, 281, 266, 283, 268, 285, 270,
    1, 0, 299, 2,
    2, 0, 283, 272, 285, 274,
    1, 0, 301, 2,
    1, 0, 285, 276,
    1, 0, 303, 2,
};

static const uint16_t script_outputs[] = {
    227, 238, 248, 257, 265, 271, 275, 277, 0,
    226, 237, 247, 256, 264, 270, 274, 276, 0,
    287, 290, 293, 296, 298, 300, 302, 304, 1,
};

/* Runs the script. Every address comes from it, and none from the system. */

int rainbow_gf31_9_groebner(element *polynomials, const element *system, element *scratch) {
    enum { CONSTANTS = 3 };
    term *slots = terms_in(scratch);
    set_term(slots, rainbow_gf31_9_zero());
    set_term(slots + 1, rainbow_gf31_9_one());
    set_term(slots + 2, rainbow_gf31_9_neg(rainbow_gf31_9_one()));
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
            fails |= rainbow_gf31_9_equal(value_of(first), rainbow_gf31_9_zero());
            fails_early = pivots++ < SCRIPT_BASIS_PIVOTS ? fails : fails_early;
            set_term(result, rainbow_gf31_9_neg(rainbow_gf31_9_inv(value_of(first))));
            continue;
        }
        term_total total = start_total(first);
        for (size_t i = 0; i < count; i++, next += 2) {
            add_to_total(&total, slots + next[0], slots + next[1]);
        }
        finish_total(result, &total);
    }

    for (size_t i = 0; i < sizeof script_outputs / sizeof *script_outputs; i++) {
        polynomials[i] = rainbow_gf31_9_select(fails, rainbow_gf31_9_zero(),
                                               value_of(slots + script_outputs[i]));
    }
    return 2 * fails - fails_early;
}
