/* SPDX-License-Identifier: MIT */
/* rainbow_gf31: the whole library, as one translation unit. Made by gfgen 0.2.0 from rainbow_gf31.yaml.
 *
 * The kernels are compiled once for each variant of a back end, from the files that its block
 * below includes: an instruction set, the strategies chosen for it, and the loops. */
#include "rainbow_gf31.h"

/* What only some variants use is left over on other kinds of CPU. */
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"

#include "gfgen/base.h"
#include "gfgen/cpu.h"
#include "gfgen/dispatch.h"
#include "gfgen/word.h"

/* Elements and their coefficients, under names that are the same in every field's library. */

typedef rainbow_gf31_t element;
typedef uint8_t coefficient;

#define P 31U
#define ONE 1U /* the coefficient 1, as memory holds it */
#define DIMENSION ((size_t)1)
#define WORDS 1

static inline coefficient *coefficients_of(element *a) {
    return a;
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

/* The operations on single elements that depend on the kind of field. Here an element is its one
 * coefficient. */

static inline element multiply_elements(element a, element b) {
    return multiply_coefficients(a, b);
}

static inline element square_element(element a) {
    return multiply_coefficients(a, a);
}

static inline element invert_element(element a) {
    return raise_coefficient(a, P - 2);
}

/* a^(P^k) */
static inline element conjugate_of(element a, size_t k) {
    (void)k;
    return a;
}

static inline coefficient norm_of(element a) {
    return a;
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

/* The operands of the matrix kernels, and the table that each variant fills in.
 *
 * Everything is a combination of rows: scalars, read one by one, multiply runs of bytes. So only
 * the scalars need to know whether elements are packed. */

/* The length of a vector of n elements. */
static inline size_t matrix_bytes(size_t n, bool packed) {
    (void)packed;
    return n * sizeof(element);
}

static inline size_t matrix_round_up(size_t n, size_t step) {
    return (n + step - 1) / step * step;
}

/* a - b, or 0 if that would be negative. */
static inline size_t matrix_excess(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

/* A plain matrix of multipliers. */
typedef struct {
    const uint8_t *data;
    size_t stride; /* bytes from one row to the next */
    size_t first;  /* elements to skip in each row */
    bool packed;
} matrix_scalars;

static inline element matrix_get(const uint8_t *row, size_t index, bool packed) {
    (void)packed;
    element a;
    memcpy(&a, row + index * sizeof a, sizeof a);
    return a;
}

static inline void matrix_add_to(uint8_t *row, size_t index, element a, bool packed) {
    a = rainbow_gf31_add(a, matrix_get(row, index, packed));
    memcpy(row + index * sizeof a, &a, sizeof a);
}

static inline uint64_t matrix_is_nonzero(element a) {
    uint64_t words[WORDS];
    uint64_t any = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        any |= words[i];
    }
    return gfgen_is_nonzero(any);
}

/* A matrix whose entries are runs of bytes. A plain matrix is one with a single column of them. */
typedef struct {
    uint8_t *data; /* written only where the batch is an output */
    gfgen_layout layout;
    size_t stride; /* bytes from one entry to the next */
    size_t length; /* bytes in an entry */
} matrix_batch;

static inline matrix_batch matrix_batch_of(const void *data, gfgen_layout layout, size_t length) {
    const matrix_batch batch = {(uint8_t *)data, layout, length, length};
    return batch;
}

static inline matrix_batch matrix_plain(const void *data, size_t rows, size_t stride,
                                        size_t length) {
    const matrix_batch batch = {(uint8_t *)data, gfgen_layout_dense(rows, 1), stride, length};
    return batch;
}

static inline size_t matrix_rows(const matrix_batch *batch) {
    return batch->layout.transposed ? batch->layout.columns : batch->layout.rows;
}

static inline size_t matrix_columns(const matrix_batch *batch) {
    return batch->layout.transposed ? batch->layout.rows : batch->layout.columns;
}

/* The byte offsets of the entries down a column. In a triangle, each step is shorter than the last. */
typedef struct {
    size_t offset, step, shrink;
} matrix_walk;

/* Starts at entry (i, j), or with `mirrored`, follows the mirror images of the entries. */
static inline matrix_walk matrix_walk_down(const matrix_batch *batch, size_t i, size_t j,
                                           bool mirrored) {
    const gfgen_layout *layout = &batch->layout;
    const size_t moving = i + (layout->transposed ? layout->first_column : layout->first_row);
    const size_t fixed = j + (layout->transposed ? layout->first_row : layout->first_column);
    if (layout->transposed != mirrored) {
        const matrix_walk along_row = {gfgen_layout_index(layout, fixed, moving) * batch->stride,
                                       batch->stride, 0};
        return along_row;
    }
    const size_t shrink = layout->upper ? batch->stride : 0;
    const size_t step = layout->width * batch->stride - (moving + 1) * shrink;
    const matrix_walk across_rows = {gfgen_layout_index(layout, moving, fixed) * batch->stride,
                                     step, shrink};
    return across_rows;
}

typedef struct {
    size_t from, to;
} matrix_range;

/* The rows in which a column is stored; it is zero in the others. */
static inline matrix_range matrix_stored_rows(const matrix_batch *batch, size_t j) {
    const gfgen_layout *layout = &batch->layout;
    matrix_range range = {0, matrix_rows(batch)};
    if (layout->upper && layout->transposed) {
        range.from = gfgen_min(range.to,
                               matrix_excess(layout->first_row + j, layout->first_column));
    } else if (layout->upper) {
        range.to = gfgen_min(range.to,
                             matrix_excess(layout->first_column + j + 1, layout->first_row));
    }
    return range;
}

/* Entry (i, j), or its mirror image if it lies below the diagonal of an upper layout. */
static inline uint8_t *matrix_entry(const matrix_batch *batch, size_t i, size_t j) {
    const matrix_range stored = matrix_stored_rows(batch, j);
    return batch->data + matrix_walk_down(batch, i, j, i < stored.from || i >= stored.to).offset;
}

/* A row of a batch that is not transposed, as one run of bytes: those before `start` lie left of
 * the diagonal. They belong to earlier rows, so they may be read, but count as zero. */
typedef struct {
    const uint8_t *data;
    size_t start;
} matrix_run;

static inline matrix_run matrix_run_at(const matrix_batch *batch, size_t i) {
    const gfgen_layout *layout = &batch->layout;
    const size_t row = layout->first_row + i;
    const size_t missing = layout->upper ? matrix_excess(row, layout->first_column) : 0;
    const size_t index = gfgen_layout_index(layout, row, layout->first_column);
    const matrix_run run = {batch->data + index * batch->stride, missing * batch->length};
    return run;
}

/* The sum of a combination of rows builds up in a buffer of this size, which the first-level cache
 * holds while the rows stream past. */
#define MATRIX_SUM_BYTES ((size_t)12 << 10)

/* The next part of a batch that is not transposed, with rows of at most `room` bytes: whole entries
 * from `column` on, or a slice of one from `offset` on. Start with both at zero. */
typedef struct {
    size_t column, offset;
    matrix_batch part;
} matrix_window;

static inline void matrix_open_window(matrix_window *window, const matrix_batch *batch,
                                      size_t room) {
    const size_t left = batch->layout.columns - window->column;
    size_t columns = left;
    if (left * batch->length > room) {
        /* Windows of about equal width make for the longest runs. */
        const size_t most = room < batch->length ? 1 : room / batch->length;
        columns = (left - 1) / ((left - 1) / most + 1) + 1;
    }
    window->part = *batch;
    window->part.data += window->offset;
    window->part.layout = gfgen_layout_block(batch->layout, 0, window->column, batch->layout.rows,
                                             columns);
    window->part.length = gfgen_min(batch->length - window->offset,
                                    room / sizeof(element) * sizeof(element));
}

static inline void matrix_move_window(matrix_window *window, const matrix_batch *batch) {
    window->offset += window->part.length;
    if (window->offset == batch->length) {
        window->column += window->part.layout.columns;
        window->offset = 0;
    }
}

/* Rows under elimination. Each array is aligned for any vector, and `rows` and the arrays with an
 * item for each row are padded with MATRIX_SPARE_ROWS. */
#define MATRIX_SPARE_ROWS 8

typedef struct {
    uint8_t *rows;
    size_t stride; /* of the rows, which are zero from `length` on */
    size_t length;
    bool packed;
    uint8_t *pivot;   /* one more row */
    element *scalars; /* for each row, its entry in the column being cleared */
    uint8_t *marks;   /* for each row, all ones if it is part of the pivot */
} matrix_system;

/* The rows of one step: those from `first` to `candidates` may give the pivot, and those from
 * `first` to `end` are cleared. Rows before `first` are no longer needed. */
typedef struct {
    size_t column, first, candidates, end;
    uint8_t *record; /* NULL, or a row of zeros that gets a one for each part of the pivot */
    bool alone;      /* whether the pivot is one row, without the candidates before it */
} matrix_step;

#define MATRIX_SMALL_SIZE ((size_t)128)

typedef struct {
    /* c += a * b, with no dimension zero. */
    void (*product)(const matrix_batch *c, const matrix_scalars *a, const matrix_batch *b);
    /* dst += x * b, for a b that is not transposed. */
    void (*combination)(uint8_t *dst, const matrix_scalars *x, const matrix_batch *b);
    /* Returns 1 if there was a pivot, and 0 if not. */
    uint64_t (*clear_column)(const matrix_system *system, const matrix_step *step);
    /* A faster way to solve x * a = b for n from 1 to `small_size`, which may be 0. `rows` holds a
     * and b without gaps, and MATRIX_SMALL_SIZE more bytes. `work` is aligned, and takes n + 1 rows
     * of n bytes, each padded to whole vectors. Returns 1 if a is invertible, and 0 if not. */
    uint64_t (*solve_small)(uint8_t *x, const uint8_t *rows, size_t n, void *work, bool packed);
    size_t small_size;
} matrix_table;

/* A vector loaded from MATRIX_EDGE - n has n bytes of zeros, and then ones. */
static const uint64_t matrix_edge_words[16] = {
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
};
#define MATRIX_EDGE ((const uint8_t *)(matrix_edge_words + 8))

/* The number of each place in a small row. */
static const uint8_t matrix_places[MATRIX_SMALL_SIZE] = {
    0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f,
    0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f,
    0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f,
    0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f,
    0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x4b, 0x4c, 0x4d, 0x4e, 0x4f,
    0x50, 0x51, 0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5a, 0x5b, 0x5c, 0x5d, 0x5e, 0x5f,
    0x60, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x6b, 0x6c, 0x6d, 0x6e, 0x6f,
    0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a, 0x7b, 0x7c, 0x7d, 0x7e, 0x7f,
};

/* The table that each variant fills in for quadratic systems. */

/* y += left * block * right, for a block that is neither empty nor transposed. */
typedef void quadratic_form(uint8_t *y, const matrix_batch *block, const matrix_scalars *left,
                            const matrix_scalars *right);

typedef struct {
    quadratic_form *constant_time;
    quadratic_form *vartime;
} quadratic_table;

/* What each variant of a back end needs of the CPU, and what it provides. */

#define FEATURES_avx512_gfni (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_AVX512 | GFGEN_CPU_CLMUL | GFGEN_CPU_VPCLMUL | GFGEN_CPU_VBMI | GFGEN_CPU_GFNI)
#define FEATURES_avx512 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_AVX512 | GFGEN_CPU_CLMUL)
#define FEATURES_avx2_gfni (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_CLMUL | GFGEN_CPU_VPCLMUL | GFGEN_CPU_GFNI)
#define FEATURES_avx2 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2)
#define FEATURES_ssse3 (GFGEN_CPU_SSSE3)
#define FEATURES_neon (GFGEN_CPU_NEON)
#define FEATURES_wasm_simd128 (GFGEN_CPU_SIMD128)
#define FEATURES_portable (0)

typedef struct {
    const core_table *core;
    const packing_table *packing;
    const matrix_table *matrix;
    const quadratic_table *quadratic;
} kernel_tables;

#include "src/names.h"

/* ---- Arrays */

#if GFGEN_X86
#define GFGEN_VARIANT avx512_gfni
#define GFGEN_FEATURES FEATURES_avx512_gfni
#define GFGEN_TARGET __attribute__((target(GFGEN_X86_AVX512 ",pclmul,vpclmulqdq,avx512vbmi,gfni")))
#include "gfgen/isa/avx512.h"
#define SMALL_VECS 2UL
#include "gfgen/integer/x86.h"
#include "src/additions.h"
#include "src/product_barrett_paired.h"
#include "src/scale_by_lookups64.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup64.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#if GFGEN_X86
#define GFGEN_VARIANT avx512
#define GFGEN_FEATURES FEATURES_avx512
#define GFGEN_TARGET __attribute__((target(GFGEN_X86_AVX512 ",pclmul")))
#include "gfgen/isa/avx512.h"
#define SMALL_VECS 2UL
#include "gfgen/integer/x86.h"
#include "src/additions.h"
#include "src/product_barrett_paired.h"
#include "src/scale_by_lookups32.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup32.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#if GFGEN_X86
#define GFGEN_VARIANT avx2
#define GFGEN_FEATURES FEATURES_avx2
#define GFGEN_TARGET __attribute__((target("avx2")))
#include "gfgen/isa/avx2.h"
#define SMALL_VECS 4UL
#include "gfgen/integer/x86.h"
#include "src/additions.h"
#include "src/product_barrett_paired.h"
#include "src/scale_by_lookups32.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup32.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#if GFGEN_X86
#define GFGEN_VARIANT ssse3
#define GFGEN_FEATURES FEATURES_ssse3
#define GFGEN_TARGET __attribute__((target("ssse3")))
#include "gfgen/isa/ssse3.h"
#define SMALL_VECS 4UL
#include "gfgen/integer/x86.h"
#include "src/additions.h"
#include "src/product_barrett_paired.h"
#include "src/scale_by_lookups32.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup32.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#if GFGEN_ARM
#define GFGEN_VARIANT neon
#define GFGEN_FEATURES FEATURES_neon
#define GFGEN_TARGET
#include "gfgen/isa/neon.h"
#define SMALL_VECS 4UL
#include "gfgen/integer/neon.h"
#include "src/additions.h"
#include "src/product_barrett.h"
#include "src/scale_by_lookups32.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup32.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#if GFGEN_WASM
#define GFGEN_VARIANT wasm_simd128
#define GFGEN_FEATURES FEATURES_wasm_simd128
#define GFGEN_TARGET
#include "gfgen/isa/wasm.h"
#define SMALL_VECS 4UL
#include "gfgen/integer/wasm.h"
#include "src/additions.h"
#include "src/product_barrett.h"
#include "src/scale_by_lookups32.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_lookup32.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_lookups.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_small_by_lookup.h"
#include "src/matrix_small.h"
#include "src/matrix_clear_modulo_by_lookup.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"
#endif

#define GFGEN_VARIANT portable
#define GFGEN_FEATURES FEATURES_portable
#define GFGEN_TARGET
#include "gfgen/isa/portable.h"
#include "gfgen/integer/portable.h"
#include "src/additions.h"
#include "src/product_barrett.h"
#include "src/scale_by_product.h"
#include "src/sums.h"
#include "src/core_products.h"
#include "src/core_inverse_by_tree.h"
#include "src/core_check.h"
#include "src/core_kernels.h"
#include "src/packing_by_words.h"
#include "src/matrix_rows_by_sums.h"
#include "src/matrix_clear_modulo.h"
#include "src/matrix_kernels.h"
#include "src/quadratic_kernels.h"
#include "src/end_variant.h"

/* ---- The public functions */

/* From here on, names stand as they are. */
#undef GFGEN_LOCAL
#define GFGEN_LOCAL(name) name

/* The choice of a back end. */

#if GFGEN_X86
static const kernel_tables kernels_avx512_gfni = {&core_kernels_avx512_gfni,
                                                  &packing_kernels_avx512_gfni,
                                                  &matrix_kernels_avx512_gfni,
                                                  &quadratic_kernels_avx512_gfni};
static const kernel_tables kernels_avx512 = {&core_kernels_avx512, &packing_kernels_avx512,
                                             &matrix_kernels_avx512, &quadratic_kernels_avx512};
static const kernel_tables kernels_avx2 = {&core_kernels_avx2, &packing_kernels_avx2,
                                           &matrix_kernels_avx2, &quadratic_kernels_avx2};
static const kernel_tables kernels_ssse3 = {&core_kernels_ssse3, &packing_kernels_ssse3,
                                            &matrix_kernels_ssse3, &quadratic_kernels_ssse3};
#endif
#if GFGEN_ARM
static const kernel_tables kernels_neon = {&core_kernels_neon, &packing_kernels_neon,
                                           &matrix_kernels_neon, &quadratic_kernels_neon};
#endif
#if GFGEN_WASM
static const kernel_tables kernels_wasm_simd128 = {&core_kernels_wasm_simd128,
    &packing_kernels_wasm_simd128, &matrix_kernels_wasm_simd128, &quadratic_kernels_wasm_simd128};
#endif
static const kernel_tables kernels_portable = {&core_kernels_portable, &packing_kernels_portable,
                                               &matrix_kernels_portable,
                                               &quadratic_kernels_portable};

static const gfgen_backend_row backend_rows[] = {
#if GFGEN_X86
    {"avx512-gfni", FEATURES_avx512_gfni, NULL, &kernels_avx512_gfni},
    {"avx512", FEATURES_avx512, NULL, &kernels_avx512},
    {"avx2-gfni", FEATURES_avx2_gfni, NULL, &kernels_avx2},
    {"avx2", FEATURES_avx2, NULL, &kernels_avx2},
    {"ssse3", FEATURES_ssse3, NULL, &kernels_ssse3},
#endif
#if GFGEN_ARM
    {"neon", 0, NULL, &kernels_neon},
#endif
#if GFGEN_WASM
    {"wasm-simd128", 0, NULL, &kernels_wasm_simd128},
#endif
    {"portable", 0, NULL, &kernels_portable},
    {NULL, 0, NULL, NULL},
};

/* Rows are constant, so a relaxed load of this is enough to use one. */
static const gfgen_backend_row *GFGEN_SHARED chosen_row;

static __attribute__((noinline, cold)) const gfgen_backend_row *choose_row(void) {
    const gfgen_backend_row *row = gfgen_default_row(backend_rows, gfgen_cpu_features());
    const gfgen_backend_row *earlier = NULL;
    /* A choice that another thread has made meanwhile stands. */
    (void)GFGEN_REPLACE(&chosen_row, &earlier, row);
    return GFGEN_LOAD(&chosen_row);
}

static inline const gfgen_backend_row *row_in_use(void) {
    /* With nothing to choose, calls are direct, and a linker can drop the kernels that none reach. */
    if (backend_rows[1].name == NULL) {
        return backend_rows;
    }
    const gfgen_backend_row *row = GFGEN_LOAD(&chosen_row);
    return row != NULL ? row : choose_row();
}

static inline const kernel_tables *kernels_in_use(void) {
    return row_in_use()->vectors;
}

const char *rainbow_gf31_backend(void) {
    return row_in_use()->name;
}

int rainbow_gf31_set_backend(const char *name) {
    const gfgen_backend_row *row =
        name != NULL ? gfgen_find_row(backend_rows, gfgen_cpu_features(), name) : NULL;
    if (row == NULL) {
        return -1;
    }
    GFGEN_STORE(&chosen_row, row);
    return 0;
}

/* For check/ alone: as set_backend, but takes the variant of that rank, 0 being the best. */
int rainbow_gf31_set_variant_(const char *name, size_t rank);
int rainbow_gf31_set_variant_(const char *name, size_t rank) {
    const gfgen_backend_row *best = gfgen_find_row(backend_rows, ~0U, name);
    if (best == NULL || (best[rank].features & ~gfgen_cpu_features()) != 0) {
        return -1;
    }
    GFGEN_STORE(&chosen_row, best + rank);
    return 0;
}

const char *rainbow_gf31_backend_name(size_t index) {
    return gfgen_row_name(backend_rows, index);
}

/* The public functions on single elements, which are the same on every back end. */

static element constant_element(coefficient c) {
    element a;
    memset(&a, 0, sizeof a);
    coefficients_of(&a)[0] = c;
    return a;
}

element rainbow_gf31_zero(void) {
    return constant_element(0);
}

element rainbow_gf31_one(void) {
    return constant_element(ONE);
}

element rainbow_gf31_from_integer(uint64_t x) {
    return constant_element(coefficient_from_integer(x));
}

element rainbow_gf31_add(element a, element b) {
    coefficient *sum = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        sum[i] = add_coefficients(sum[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_sub(element a, element b) {
    coefficient *difference = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        difference[i] = subtract_coefficients(difference[i], coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_neg(element a) {
    return rainbow_gf31_sub(constant_element(0), a);
}

element rainbow_gf31_mul(element a, element b) {
    return multiply_elements(a, b);
}

element rainbow_gf31_sqr(element a) {
    return square_element(a);
}

element rainbow_gf31_inv(element a) {
    return invert_element(a);
}

element rainbow_gf31_div(element a, element b) {
    return multiply_elements(a, rainbow_gf31_inv(b));
}

element rainbow_gf31_pow(element a, uint64_t e) {
    return rainbow_gf31_pow_words(a, &e, 1);
}

element rainbow_gf31_pow_words(element a, const uint64_t *e, size_t words) {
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

element rainbow_gf31_frobenius(element a, unsigned k) {
    return conjugate_of(a, k % DIMENSION);
}

element rainbow_gf31_trace(element a) {
    static const coefficient basis_traces[DIMENSION] = {
        1,
    };
    return constant_element(dot_coefficients(coefficients_of(&a), basis_traces, DIMENSION));
}

int rainbow_gf31_equal(element a, element b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        difference |= (uint64_t)coefficients_of(&a)[i] ^ coefficients_of(&b)[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf31_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    coefficient *chosen = coefficients_of(&b);
    for (size_t i = 0; i < DIMENSION; i++) {
        chosen[i] ^= (coefficient)((coefficients_of(&a)[i] ^ chosen[i]) & mask);
    }
    return b;
}

void rainbow_gf31_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, sizeof a);
}

int rainbow_gf31_from_bytes(element *out, const uint8_t *in) {
    element a;
    uint64_t invalid = 0;
    memcpy(&a, in, sizeof a);
    for (size_t i = 0; i < DIMENSION; i++) {
        invalid |= gfgen_is_below(P - 1, coefficients_of(&a)[i]);
    }
    *out = rainbow_gf31_select((int)invalid, constant_element(0), a);
    return (int)invalid;
}

/* Square roots. The field has m * 2^TWO_ADICITY nonzero elements, with m odd. */

#define TWO_ADICITY 1

/* An element is a square if its norm is one in the prime field, which Euler's criterion tells. */
int rainbow_gf31_is_square(element a) {
    return (int)gfgen_is_nonzero(raise_coefficient(norm_of(a), P / 2) ^ (P - ONE));
}

/* Of a and -a, the one whose last nonzero coefficient is below P / 2. */
static element smaller_sign(element a) {
    uint64_t is_large = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        const coefficient c = value_of_coefficient(coefficients_of(&a)[i]);
        is_large = (is_large & ~gfgen_mask(gfgen_is_nonzero(c))) | gfgen_is_below(P / 2, c);
    }
    return rainbow_gf31_select((int)is_large, rainbow_gf31_neg(a), a);
}

/* a^((m - 1) / 2) */
static element raise_to_half_odd_part(element a) {
    static const uint64_t exponent[] = {
        0x0000000000000007,
    };
    return rainbow_gf31_pow_words(a, exponent, sizeof exponent / sizeof *exponent);
}

/* Given root^2 = a * error, returns a root of a if there is one. The error is then the square of a
 * root of unity whose order divides 2^TWO_ADICITY. */
static element correct_root(element root, element error) {
    /* Such a root, and its repeated squares. Each step halves the order that the error can have. */
    static const element unities[TWO_ADICITY] = {
        30,
    };
    for (int step = TWO_ADICITY; step > 1; step--) {
        element sign = error;
        for (int i = 2; i < step; i++) {
            sign = rainbow_gf31_sqr(sign);
        }
        const int is_right = rainbow_gf31_equal(sign, rainbow_gf31_one());
        const element unity = unities[TWO_ADICITY - step];
        root = rainbow_gf31_select(is_right, root, multiply_elements(root, unity));
        error = rainbow_gf31_select(is_right, error,
                                    multiply_elements(error, unities[TWO_ADICITY - step + 1]));
    }
    return root;
}

/* Tonelli and Shanks, with every step taken and its result selected. */
element rainbow_gf31_sqrt(element a) {
    const element power = raise_to_half_odd_part(a);
    const element nearly = multiply_elements(power, a);
    const element root = correct_root(nearly, multiply_elements(power, nearly));
    return rainbow_gf31_select(rainbow_gf31_equal(rainbow_gf31_sqr(root), a), smaller_sign(root),
                               rainbow_gf31_zero());
}

/* The public functions on arrays. */

/* So many elements take less time one by one than in a vector. */
static inline size_t few_elements(void) {
    return 0;
}

void rainbow_gf31_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf31_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    if (n > few_elements()) {
        kernels_in_use()->core->mul(dst, a, b, n);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        dst[i] = rainbow_gf31_mul(a[i], b[i]);
    }
}

static void scale_or_add(element *dst, const element *src, element c, size_t n, int add) {
    if (n > few_elements()) {
        kernels_in_use()->core->scale(dst, src, c, n, add);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        const element product = rainbow_gf31_mul(src[i], c);
        dst[i] = add ? rainbow_gf31_add(dst[i], product) : product;
    }
}

void rainbow_gf31_vec_scale(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 0);
}

void rainbow_gf31_vec_axpy(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 1);
}

void rainbow_gf31_vec_inv(element *dst, const element *src, size_t n) {
    kernels_in_use()->core->inv(dst, src, n);
}

element rainbow_gf31_vec_dot(const element *a, const element *b, size_t n) {
    return kernels_in_use()->core->dot(a, b, n);
}

void rainbow_gf31_vec_sub(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->sub(dst, a, b, n);
}

int rainbow_gf31_vec_check(const element *a, size_t n) {
    return kernels_in_use()->core->check(a, n);
}

/* The public functions on packed arrays. A last group that is short passes through a padded copy. */

static size_t bytes_of_short_group(size_t count) {
    return (count * PACKED_WIDTH + 7) / 8;
}

size_t rainbow_gf31_packed_bytes(size_t n) {
    const size_t count = n * DIMENSION;
    return count / GROUP_LENGTH * GROUP_SIZE + bytes_of_short_group(count % GROUP_LENGTH);
}

void rainbow_gf31_pack(uint8_t *packed, const element *src, size_t n) {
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

int rainbow_gf31_unpack(element *dst, const uint8_t *packed, size_t n) {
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
    return (int)gfgen_is_nonzero(filling) | rainbow_gf31_vec_check(dst, n);
}

/* Products, for either form of elements. */

static void matrix_add_product(const matrix_table *kernels, const matrix_batch *c,
                               const matrix_scalars *a, const matrix_batch *b) {
    if (matrix_rows(c) == 0 || matrix_rows(b) == 0 || matrix_columns(b) == 0 || b->length == 0) {
        return;
    }
    /* A single row uses each byte of b once, so copying b to panels would not pay. */
    if (matrix_rows(c) == 1 && !b->layout.transposed && !c->layout.transposed && !c->layout.upper) {
        kernels->combination(matrix_entry(c, 0, 0), a, b);
    } else {
        kernels->product(c, a, b);
    }
}

/* Strides count bytes. */
static void matrix_mul_add(void *c, size_t c_stride, const void *a, size_t a_stride, const void *b,
                           size_t b_stride, size_t rows, size_t inner, size_t columns,
                           bool packed) {
    const size_t length = matrix_bytes(columns, packed);
    const matrix_batch sum = matrix_plain(c, rows, c_stride, length);
    const matrix_scalars left = {a, a_stride, 0, packed};
    const matrix_batch right = matrix_plain(b, inner, b_stride, length);
    matrix_add_product(kernels_in_use()->matrix, &sum, &left, &right);
}

static void matrix_clear(void *data, size_t bytes) {
    if (bytes > 0) {
        memset(data, 0, bytes);
    }
}

static void matrix_set_product(void *c, const void *a, const void *b, size_t rows, size_t inner,
                               size_t columns, bool packed) {
    const size_t length = matrix_bytes(columns, packed);
    matrix_clear(c, rows * length);
    matrix_mul_add(c, length, a, matrix_bytes(inner, packed), b, length, rows, inner, columns,
                   packed);
}

static void matrix_batch_mul_add(void *c, gfgen_layout c_layout, const void *a, size_t a_stride,
                                 const void *b, gfgen_layout b_layout, size_t depth, bool packed) {
    const matrix_batch sum = matrix_batch_of(c, c_layout, matrix_bytes(depth, packed));
    const matrix_scalars left = {a, a_stride, 0, packed};
    const matrix_batch right = matrix_batch_of(b, b_layout, sum.length);
    matrix_add_product(kernels_in_use()->matrix, &sum, &left, &right);
}

typedef element matrix_dot(const element *a, const element *b, size_t n);

static void matrix_mul_vec(matrix_dot *dot, element *y, const element *a, const element *x,
                           size_t rows, size_t columns, bool packed) {
    const size_t stride = matrix_bytes(columns, packed) / sizeof(element);
    matrix_clear(y, matrix_bytes(rows, packed));
    for (size_t i = 0; i < rows && columns > 0; i++) {
        matrix_add_to((uint8_t *)y, i, dot(a + i * stride, x, columns), packed);
    }
}

/* Solving, inverting, rank and determinant, by an elimination that does the same work for every matrix.
 *
 * Step k clears column k. Its pivot row is the sum of the rows from k to the first that is not zero
 * in that column, picked by masks; that sum replaces row k, so nothing is swapped.
 *
 * To solve x * a = b, b is appended as a row and cleared too. The place that a step clears is
 * reused for the multiple of the pivot that cleared it, and later steps keep it up to date: this is
 * what the extra one in the pivot row does. So b ends up as its coefficients z in terms of the sums,
 * with no back substitution. Row k of a matrix q records what went into sum k, and x = z * q. */

#define MATRIX_ALIGNMENT ((size_t)GFGEN_MAX_VEC_BYTES)

static uint8_t *matrix_align(void *memory) {
    return (uint8_t *)memory + (0 - (uintptr_t)memory) % MATRIX_ALIGNMENT;
}

static size_t matrix_aligned(size_t bytes) {
    return matrix_round_up(bytes, MATRIX_ALIGNMENT);
}

/* Rows a multiple of 512 bytes apart would crowd into a few sets of the cache. */
static size_t matrix_work_stride(size_t columns, bool packed) {
    const size_t stride = matrix_aligned(matrix_bytes(columns, packed));
    return stride % 512 == 0 ? stride + MATRIX_ALIGNMENT : stride;
}

/* The arrays with an item for each row are read a vector at a time, from any row. */
static size_t matrix_list_bytes(size_t rows, size_t size) {
    return matrix_aligned((rows + MATRIX_SPARE_ROWS) * size) + MATRIX_ALIGNMENT;
}

static size_t matrix_system_bytes(size_t rows, size_t columns, bool packed) {
    return (rows + MATRIX_SPARE_ROWS + 1) * matrix_work_stride(columns, packed) +
           matrix_list_bytes(rows, sizeof(element)) + matrix_list_bytes(rows, 1);
}

static bool matrix_is_too_large(size_t rows, size_t columns) {
    const size_t most = SIZE_MAX / 4096; /* leaves room for every factor and padding of `work` */
    return rows >= most || columns >= most / (rows + 1);
}

static size_t matrix_work_bytes(size_t rows, size_t columns, bool packed) {
    if (matrix_is_too_large(rows, columns)) {
        return SIZE_MAX;
    }
    /* An inversion has twice the rows, and q. That is also more than a small system takes. */
    return MATRIX_ALIGNMENT + matrix_system_bytes(rows == columns ? 3 * rows : rows, columns,
                                                  packed);
}

/* A system of zeros. */
static matrix_system matrix_start_system(void *work, size_t rows, size_t columns, bool packed) {
    matrix_system system = {.length = matrix_bytes(columns, packed), .packed = packed};
    system.stride = matrix_work_stride(columns, packed);
    system.rows = matrix_align(work);
    system.pivot = system.rows + (rows + MATRIX_SPARE_ROWS) * system.stride;
    system.scalars = (element *)(void *)(system.pivot + system.stride);
    system.marks = (uint8_t *)system.scalars + matrix_list_bytes(rows, sizeof(element));
    memset(system.rows, 0, matrix_system_bytes(rows, columns, packed));
    return system;
}

static uint8_t *matrix_system_row(const matrix_system *system, size_t row) {
    return system->rows + row * system->stride;
}

static void matrix_copy_rows(const matrix_system *system, size_t first, const void *src,
                             size_t rows) {
    for (size_t i = 0; i < rows; i++) {
        memcpy(matrix_system_row(system, first + i), (const uint8_t *)src + i * system->length,
               system->length);
    }
}

/* src has `rows` and `columns`. Strides count bytes. */
static void matrix_transpose(uint8_t *dst, size_t dst_stride, const uint8_t *src, size_t src_stride,
                             size_t rows, size_t columns, bool packed) {
    (void)packed;
    /* So many rows stay in the cache while their columns are read. */
    enum { BAND = 32 };
    for (size_t first = 0; first < rows; first += BAND) {
        const size_t end = gfgen_min(first + BAND, rows);
        for (size_t j = 0; j < columns; j++) {
            for (size_t i = first; i < end; i++) {
                memcpy(dst + j * dst_stride + i * sizeof(element),
                       src + i * src_stride + j * sizeof(element), sizeof(element));
            }
        }
    }
}

/* The system has n rows of a, then `count` right-hand sides, then n rows for q. Step k reaches only
 * the first k + 1 right-hand sides, since the others, rows of the identity, are zero up to there. */
static int matrix_solve_system(void *x, const matrix_system *system, size_t n, size_t count) {
    const matrix_table *kernels = kernels_in_use()->matrix;
    uint64_t invertible = 1;
    for (size_t k = 0; k < n; k++) {
        const size_t end = n + gfgen_min(count, k + 1);
        const matrix_step step = {k, k, n, end, matrix_system_row(system, n + count + k), false};
        invertible &= kernels->clear_column(system, &step);
    }

    uint8_t *z = matrix_system_row(system, n);
    const uint64_t keep = gfgen_mask(invertible);
    for (size_t offset = 0; offset < count * system->stride; offset += 8) {
        gfgen_store_word(z + offset, gfgen_load_word(z + offset, 8) & keep, 8);
    }
    const matrix_batch result = matrix_plain(x, count, system->length, system->length);
    const matrix_scalars coefficients = {z, system->stride, 0, system->packed};
    const matrix_batch q = matrix_plain(z + count * system->stride, n, system->stride,
                                        system->length);
    memset(x, 0, count * system->length);
    matrix_add_product(kernels, &result, &coefficients, &q);
    return (int)(invertible ^ 1);
}

/* The matrix and b, as solve_small takes them, are followed in `work` by its own rows. */
static int matrix_solve_small(const matrix_table *kernels, void *x, const void *a, const void *b,
                              size_t n, void *work, bool left, bool packed) {
    const size_t length = matrix_bytes(n, packed);
    const matrix_system system = {.rows = matrix_align(work), .stride = length, .length = length,
                                  .packed = packed};
    if (left) {
        memcpy(system.rows, a, n * length);
    } else {
        matrix_transpose(system.rows, length, a, length, n, n, packed);
    }
    matrix_copy_rows(&system, n, b, 1);
    uint8_t *end = matrix_system_row(&system, n + 1);
    memset(end, 0, MATRIX_SMALL_SIZE);
    return (int)(kernels->solve_small(x, system.rows, n, matrix_align(end + MATRIX_SMALL_SIZE),
                                      packed) ^ 1);
}

static int matrix_solve(void *x, const void *a, const void *b, size_t n, void *work, bool left,
                        bool packed) {
    if (n == 0) {
        return 0;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    if (n <= kernels->small_size && !packed) {
        return matrix_solve_small(kernels, x, a, b, n, work, left, packed);
    }
    const matrix_system system = matrix_start_system(work, 2 * n + 1, n, packed);
    if (left) {
        matrix_copy_rows(&system, 0, a, n);
    } else {
        matrix_transpose(system.rows, system.stride, a, system.length, n, n, packed);
    }
    matrix_copy_rows(&system, n, b, 1);
    return matrix_solve_system(x, &system, n, 1);
}

static int matrix_invert(void *inverse, const void *a, size_t n, void *work, bool packed) {
    if (n == 0) {
        return 0;
    }
    const matrix_system system = matrix_start_system(work, 3 * n, n, packed);
    matrix_copy_rows(&system, 0, a, n);
    for (size_t i = 0; i < n; i++) {
        matrix_add_to(matrix_system_row(&system, n + i), i, rainbow_gf31_one(), packed);
    }
    return matrix_solve_system(inverse, &system, n, n);
}

/* How many rows have been used up is a secret, so every step takes all of them. A step that finds a
 * pivot lowers the rank of what is left by one. */
static size_t matrix_rank(const void *a, size_t rows, size_t columns, void *work, bool packed) {
    if (rows == 0 || columns == 0) {
        return 0;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    const matrix_system system = matrix_start_system(work, rows, columns, packed);
    matrix_copy_rows(&system, 0, a, rows);
    size_t rank = 0;
    for (size_t k = 0; k < columns; k++) {
        const matrix_step step = {k, 0, rows, rows, NULL, false};
        rank += (size_t)kernels->clear_column(&system, &step);
    }
    return rank;
}

/* The pivot of step k: the first entry of its column, from row k on, that is not zero. */
static element matrix_pivot_of(const matrix_system *system, size_t k, size_t n) {
    element pivot = rainbow_gf31_zero();
    for (size_t row = n; row-- > k;) {
        const element entry = matrix_get(matrix_system_row(system, row), k, system->packed);
        pivot = rainbow_gf31_select((int)matrix_is_nonzero(entry), entry, pivot);
    }
    return pivot;
}

/* Steps only add rows to one another, so the determinant is the product of the pivots. */
static element matrix_det(const void *a, size_t n, void *work, bool packed) {
    element det = rainbow_gf31_one();
    if (n == 0) {
        return det;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    const matrix_system system = matrix_start_system(work, n, n, packed);
    matrix_copy_rows(&system, 0, a, n);
    for (size_t k = 0; k < n; k++) {
        const matrix_step step = {k, k, n, n, NULL, false};
        det = rainbow_gf31_mul(det, matrix_pivot_of(&system, k, n));
        kernels->clear_column(&system, &step);
    }
    return det;
}

/* The reduced row echelon form, and systems of any shape, by the steps above.
 *
 * Each column of that form says how the matrix's own column is made of the columns with pivots.
 * Elimination leaves just such coefficients in the places that it clears, so it runs on the
 * transpose. Step k takes the first column that is not zero in row k as its pivot, alone. Every step
 * reads every column, so where the pivots are stays a secret. The rows come out in the order of the
 * steps, and a sorting network puts them in that of their pivots.
 *
 * That takes a step for each row, so a tall matrix is first cut down to rows that span the rest. */

typedef struct {
    matrix_system transpose; /* row j is minus column j of the form, before sorting */
    size_t steps, rank;
    uint8_t *records; /* for each step, a row with minus one at its pivot, if it has one */
    size_t record_stride;
} echelon;

static size_t echelon_record_stride(size_t rows, size_t columns, bool packed) {
    return matrix_work_stride(rows > columns ? rows : columns, packed);
}

static size_t echelon_work_bytes(size_t rows, size_t columns, bool packed) {
    if (matrix_is_too_large(rows, columns)) {
        return SIZE_MAX;
    }
    const size_t width = columns + 1; /* with a right-hand side */
    const size_t steps = gfgen_min(rows, width);
    const size_t copies = (rows + 1 + steps) * matrix_work_stride(width, packed);
    const size_t records = steps * echelon_record_stride(rows, width, packed);
    const size_t tall = matrix_system_bytes(rows, width, packed);
    const size_t wide = matrix_system_bytes(width, steps, packed);
    return MATRIX_ALIGNMENT + copies + records + (tall > wide ? tall : wide);
}

/* The one row that a step has marked, or `rows` if there is none. Marks are read eight at a time. */
static size_t echelon_marked_row(const matrix_system *system, size_t rows) {
    uint64_t word_start = 0;
    uint64_t in_word = 0;
    for (size_t row = 0; row < rows; row += 8) {
        const uint64_t marks = gfgen_load_word(system->marks + row, 8);
        word_start |= row & gfgen_mask(gfgen_is_nonzero(marks));
        in_word |= marks;
    }
    const uint64_t marked = word_start | gfgen_sum_digits(in_word & 0x0706050403020100, 8);
    return (size_t)(marked | (rows & gfgen_mask(gfgen_is_nonzero(in_word) ^ 1)));
}

/* Takes the steps on a system of so many rows, and returns its rank. `pivots` may be NULL. */
static size_t echelon_take_steps(const echelon *form, const matrix_system *system, size_t rows,
                                 size_t *pivots) {
    const matrix_table *kernels = kernels_in_use()->matrix;
    size_t rank = 0;
    memset(form->records, 0, form->steps * form->record_stride);
    for (size_t k = 0; k < form->steps; k++) {
        const matrix_step step = {k, 0, rows, rows, form->records + k * form->record_stride, true};
        rank += (size_t)kernels->clear_column(system, &step);
        if (pivots != NULL) {
            pivots[k] = echelon_marked_row(system, rows);
        }
    }
    return rank;
}

/* `work` is aligned. */
static echelon echelon_of(const uint8_t *a, size_t rows, size_t columns, size_t *pivots,
                          uint8_t *work, bool packed) {
    const size_t length = matrix_bytes(columns, packed);
    echelon form = {.steps = gfgen_min(rows, columns), .records = work};
    form.record_stride = echelon_record_stride(rows, columns, packed);
    uint8_t *spanning = work + form.steps * form.record_stride;
    uint8_t *rest = spanning + matrix_aligned(form.steps * length);
    if (rows > columns) {
        const matrix_system tall = matrix_start_system(rest, rows, columns, packed);
        matrix_copy_rows(&tall, 0, a, rows);
        echelon_take_steps(&form, &tall, rows, NULL);
        memset(spanning, 0, columns * length);
        matrix_mul_add(spanning, length, form.records, form.record_stride, a, length, columns, rows,
                       columns, packed);
        a = spanning;
    }
    form.transpose = matrix_start_system(rest, columns, form.steps, packed);
    matrix_transpose(form.transpose.rows, form.transpose.stride, a, length, form.steps, columns,
                     packed);
    form.rank = echelon_take_steps(&form, &form.transpose, columns, pivots);
    return form;
}

static inline void echelon_swap_word(uint8_t *a, uint8_t *b, size_t bytes, uint64_t mask) {
    const uint64_t x = gfgen_load_word(a, bytes);
    const uint64_t y = gfgen_load_word(b, bytes);
    gfgen_store_word(a, x ^ ((x ^ y) & mask), bytes);
    gfgen_store_word(b, y ^ ((x ^ y) & mask), bytes);
}

/* Puts rows i and j, with their pivots, in order. */
static void echelon_order_pair(uint8_t *rows, size_t length, size_t *pivots, size_t i, size_t j) {
    const uint64_t swaps = gfgen_mask(gfgen_is_less((int64_t)pivots[j], (int64_t)pivots[i]));
    const size_t change = (pivots[i] ^ pivots[j]) & (size_t)swaps;
    pivots[i] ^= change;
    pivots[j] ^= change;
    const size_t whole = length - length % 8;
    for (size_t offset = 0; offset < whole; offset += 8) {
        echelon_swap_word(rows + i * length + offset, rows + j * length + offset, 8, swaps);
    }
    echelon_swap_word(rows + i * length + whole, rows + j * length + whole, length - whole, swaps);
}

/* Batcher's bitonic sort. Two sorted runs are merged by ordering each row with its mirror image,
 * and then with partners ever nearer. Rows past the count would be in order, so they are left out. */
static void echelon_sort(uint8_t *rows, size_t length, size_t *pivots, size_t count) {
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t distance = run; distance > 0; distance /= 2) {
            const size_t flip = distance == run ? 2 * run - 1 : distance;
            for (size_t i = 0; i < count; i++) {
                if (i < (i ^ flip) && (i ^ flip) < count) {
                    echelon_order_pair(rows, length, pivots, i, i ^ flip);
                }
            }
        }
    }
}

static size_t echelon_reduce(element *reduced, size_t *pivots, const void *a, size_t rows,
                             size_t columns, void *work, bool packed) {
    if (rows == 0 || columns == 0) {
        return 0;
    }
    const size_t length = matrix_bytes(columns, packed);
    const echelon form = echelon_of(a, rows, columns, pivots, matrix_align(work), packed);
    uint8_t *bytes = (uint8_t *)reduced;
    matrix_transpose(bytes, length, form.transpose.rows, form.transpose.stride, columns, form.steps,
                     packed);
    rainbow_gf31_vec_scale(reduced, reduced, rainbow_gf31_neg(rainbow_gf31_one()),
                           form.steps * columns);
    echelon_sort(bytes, length, pivots, form.steps);
    memset(bytes + form.steps * length, 0, (rows - form.steps) * length);
    return form.rank;
}

/* Writes a with b as one more column. */
static void echelon_join(uint8_t *both, const uint8_t *a, const uint8_t *b, size_t rows,
                         size_t columns, bool packed) {
    const size_t length = matrix_bytes(columns, packed);
    const size_t stride = matrix_bytes(columns + 1, packed);
    memset(both, 0, rows * stride);
    for (size_t i = 0; i < rows; i++, both += stride) {
        if (length > 0) {
            memcpy(both, a + i * length, length);
        }
        /* In a packed row, b's place may hold a's spare bits. */
        const element change = rainbow_gf31_sub(matrix_get(b, i, packed),
                                                matrix_get(both, columns, packed));
        matrix_add_to(both, columns, change, packed);
    }
}

/* The coefficients of the last column go to the places of their pivots. If there is no solution, that
 * column has a pivot of its own, and so is made of itself alone. */
static int echelon_solve(void *x, size_t *rank, const void *a, const void *b, size_t rows,
                         size_t columns, void *work, bool packed) {
    const size_t stride = matrix_work_stride(columns + 1, packed);
    uint8_t *solution = matrix_align(work);
    uint8_t *both = solution + stride;
    echelon_join(both, a, b, rows, columns, packed);
    const echelon form = echelon_of(both, rows, columns + 1, NULL, both + rows * stride, packed);
    const uint8_t *last = matrix_system_row(&form.transpose, columns);
    memset(solution, 0, stride);
    matrix_mul_add(solution, stride, last, 0, form.records, form.record_stride, 1, form.steps,
                   columns + 1, packed);

    const element own = matrix_get(solution, columns, packed);
    const uint64_t fails = matrix_is_nonzero(own);
    matrix_add_to(solution, columns, rainbow_gf31_neg(own), packed);
    if (columns > 0) {
        memcpy(x, solution, matrix_bytes(columns, packed));
    }
    *rank = form.rank - (size_t)fails;
    return (int)fails;
}

/* The public functions on matrices. */

void rainbow_gf31_matrix_mul(rainbow_gf31_t *c, const rainbow_gf31_t *a, const rainbow_gf31_t *b,
                             size_t rows, size_t inner, size_t columns) {
    matrix_set_product(c, a, b, rows, inner, columns, false);
}

void rainbow_gf31_matrix_mul_add(rainbow_gf31_t *c, size_t c_stride, const rainbow_gf31_t *a,
                                 size_t a_stride, const rainbow_gf31_t *b, size_t b_stride,
                                 size_t rows, size_t inner, size_t columns) {
    matrix_mul_add(c, c_stride * sizeof *c, a, a_stride * sizeof *a, b, b_stride * sizeof *b, rows,
                   inner, columns, false);
}

void rainbow_gf31_matrix_mul_vec(rainbow_gf31_t *y, const rainbow_gf31_t *a,
                                 const rainbow_gf31_t *x, size_t rows, size_t columns) {
    matrix_mul_vec(kernels_in_use()->core->dot, y, a, x, rows, columns, false);
}

void rainbow_gf31_matrix_mul_vec_left(rainbow_gf31_t *y, const rainbow_gf31_t *a,
                                      const rainbow_gf31_t *x, size_t rows, size_t columns) {
    matrix_set_product(y, x, a, 1, rows, columns, false);
}

void rainbow_gf31_matrix_batch_mul_add(rainbow_gf31_t *c, gfgen_layout c_layout,
                                       const rainbow_gf31_t *a, size_t a_stride,
                                       const rainbow_gf31_t *b, gfgen_layout b_layout,
                                       size_t depth) {
    matrix_batch_mul_add(c, c_layout, a, a_stride * sizeof *a, b, b_layout, depth, false);
}

size_t rainbow_gf31_matrix_work_bytes(size_t rows, size_t columns) {
    return matrix_work_bytes(rows, columns, false);
}

int rainbow_gf31_matrix_solve(rainbow_gf31_t *x, const rainbow_gf31_t *a, const rainbow_gf31_t *b,
                              size_t n, void *work) {
    return matrix_solve(x, a, b, n, work, false, false);
}

int rainbow_gf31_matrix_solve_left(rainbow_gf31_t *x, const rainbow_gf31_t *a,
                                   const rainbow_gf31_t *b, size_t n, void *work) {
    return matrix_solve(x, a, b, n, work, true, false);
}

int rainbow_gf31_matrix_invert(rainbow_gf31_t *inverse, const rainbow_gf31_t *a, size_t n,
                               void *work) {
    return matrix_invert(inverse, a, n, work, false);
}

size_t rainbow_gf31_matrix_rank(const rainbow_gf31_t *a, size_t rows, size_t columns, void *work) {
    return matrix_rank(a, rows, columns, work, false);
}

element rainbow_gf31_matrix_det(const rainbow_gf31_t *a, size_t n, void *work) {
    return matrix_det(a, n, work, false);
}

size_t rainbow_gf31_matrix_echelon_work_bytes(size_t rows, size_t columns) {
    return echelon_work_bytes(rows, columns, false);
}

size_t rainbow_gf31_matrix_row_reduce(rainbow_gf31_t *reduced, size_t *pivots,
                                      const rainbow_gf31_t *a, size_t rows, size_t columns,
                                      void *work) {
    return echelon_reduce(reduced, pivots, a, rows, columns, work, false);
}

int rainbow_gf31_matrix_solve_rectangular(rainbow_gf31_t *x, size_t *rank, const rainbow_gf31_t *a,
                                          const rainbow_gf31_t *b, size_t rows, size_t columns,
                                          void *work) {
    return echelon_solve(x, rank, a, b, rows, columns, work, false);
}

/* Wiedemann's solver. If the sum of c[i] * a^i * b is zero, then x is the sum of c[i] * a^(i - 1) * b
 * from i = 1 on, over -c[0]. The c[i] are found from the numbers u * a^i * b. */

static void wiedemann_copy_if(uint64_t choice, element *dst, const element *src, size_t n) {
    const uint64_t mask = gfgen_mask(choice);
    uint8_t *to = (uint8_t *)dst;
    const uint8_t *from = (const uint8_t *)src;
    for (size_t i = 0; i < n * sizeof *dst; i += 8) {
        const size_t bytes = gfgen_min(n * sizeof *dst - i, 8);
        const uint64_t old = gfgen_load_word(to + i, bytes);
        gfgen_store_word(to + i, old ^ ((old ^ gfgen_load_word(from + i, bytes)) & mask), bytes);
    }
}

/* Berlekamp and Massey's method, with every step taken, on 2 * n numbers that lie last first. Writes
 * the n + 1 coefficients of their minimal polynomial, highest first and then zeros, and returns its
 * degree. `spare` holds 4 * n + 2 elements. */
static uint64_t wiedemann_recurrence(element *c, const element *numbers, size_t n, element *spare) {
    element *before = spare;
    /* What c was before its degree last grew. Each step moves it a place, by moving its start. */
    element *earlier = spare + 3 * n + 1;
    memset(spare, 0, (4 * n + 2) * sizeof *spare);
    memset(c, 0, (n + 1) * sizeof *c);
    element earlier_error = rainbow_gf31_one();
    c[0] = earlier[0] = earlier_error;
    uint64_t degree = 0;
    for (size_t k = 0; k < 2 * n; k++) {
        earlier--;
        const element error = rainbow_gf31_vec_dot(c, numbers + 2 * n - 1 - k, gfgen_min(k, n) + 1);
        const uint64_t grows = matrix_is_nonzero(error) & gfgen_is_less((int64_t)(2 * degree),
            (int64_t)k + 1);
        memcpy(before, c, (n + 1) * sizeof *c);
        rainbow_gf31_vec_scale(c, c, earlier_error, n + 1);
        rainbow_gf31_vec_axpy(c, earlier, rainbow_gf31_neg(error), n + 1);
        wiedemann_copy_if(grows, earlier, before, n + 1);
        earlier_error = rainbow_gf31_select((int)grows, error, earlier_error);
        degree ^= (degree ^ (k + 1 - degree)) & gfgen_mask(grows);
    }
    return degree;
}

/* c becomes lowest first, which takes a shift by a secret distance, a bit of it at a time. */
static void wiedemann_reverse(element *c, uint64_t degree, size_t n, element *spare) {
    for (size_t i = 0; i <= n; i++) {
        spare[i] = c[n - i];
    }
    memset(spare + n + 1, 0, n * sizeof *spare);
    for (size_t bit = 0; n >> bit != 0; bit++) {
        wiedemann_copy_if((n - degree) >> bit & 1, spare, spare + ((size_t)1 << bit), n + 1);
    }
    memcpy(c, spare, (n + 1) * sizeof *c);
}

int rainbow_gf31_matrix_solve_wiedemann(element *x, const element *a, const element *b,
                                        const element *u, size_t n, void *work) {
    if (n == 0) {
        return 0;
    }
    element *transposed = (element *)(void *)matrix_align(work);
    element *powers = transposed + n * n; /* row i is a^i * b */
    element *numbers = powers + 2 * n * n;
    element *c = numbers + 2 * n;
    element *spare = c + n + 1;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++) {
            transposed[j * n + i] = a[i * n + j];
        }
    }
    memcpy(powers, b, n * sizeof *b);
    for (size_t i = 0; i < 2 * n; i++) {
        if (i > 0) {
            rainbow_gf31_matrix_mul_vec_left(powers + i * n, transposed, powers + (i - 1) * n, n,
                                             n);
        }
        numbers[2 * n - 1 - i] = rainbow_gf31_vec_dot(u, powers + i * n, n);
    }
    wiedemann_reverse(c, wiedemann_recurrence(c, numbers, n, spare), n, spare);

    element *solution = spare;
    element *residue = spare + n;
    rainbow_gf31_matrix_mul_vec_left(solution, powers, c + 1, n, n);
    rainbow_gf31_vec_scale(solution, solution, rainbow_gf31_neg(rainbow_gf31_inv(c[0])), n);
    rainbow_gf31_matrix_mul_vec_left(residue, transposed, solution, n, n);
    uint64_t fails = 0;
    for (size_t i = 0; i < n; i++) {
        fails |= matrix_is_nonzero(rainbow_gf31_sub(residue[i], powers[i]));
    }
    memset(x, 0, n * sizeof *x);
    wiedemann_copy_if(fails ^ 1, x, solution, n);
    return (int)fails;
}

/* The public functions on quadratic systems. */

static void quadratic_add_block(void *y, const void *system, gfgen_layout layout, const void *left,
                                const void *right, size_t m, bool packed, bool vartime) {
    if (layout.rows == 0 || layout.columns == 0 || m == 0) {
        return;
    }
    /* Transposing a block is swapping its variables. */
    const matrix_scalars of_rows = {layout.transposed ? right : left, 0, 0, packed};
    const matrix_scalars of_columns = {layout.transposed ? left : right, 0, 0, packed};
    layout.transposed = false;
    const matrix_batch block = matrix_batch_of(system, layout, matrix_bytes(m, packed));
    const quadratic_table *kernels = kernels_in_use()->quadratic;
    (vartime ? kernels->vartime : kernels->constant_time)(y, &block, &of_rows, &of_columns);
}

void rainbow_gf31_quadratic_add_block(rainbow_gf31_t *y, const rainbow_gf31_t *system,
                                      gfgen_layout layout, const rainbow_gf31_t *left,
                                      const rainbow_gf31_t *right, size_t m) {
    quadratic_add_block(y, system, layout, left, right, m, false, false);
}

void rainbow_gf31_quadratic_eval(rainbow_gf31_t *y, const rainbow_gf31_t *system,
                                 const rainbow_gf31_t *x, size_t n, size_t m) {
    matrix_clear(y, matrix_bytes(m, false));
    rainbow_gf31_quadratic_add_block(y, system, gfgen_layout_upper(n, n), x, x, m);
}

void rainbow_gf31_quadratic_add_block_vartime(rainbow_gf31_t *y, const rainbow_gf31_t *system,
                                              gfgen_layout layout, const rainbow_gf31_t *left,
                                              const rainbow_gf31_t *right, size_t m) {
    quadratic_add_block(y, system, layout, left, right, m, false, true);
}

void rainbow_gf31_quadratic_eval_vartime(rainbow_gf31_t *y, const rainbow_gf31_t *system,
                                         const rainbow_gf31_t *x, size_t n, size_t m) {
    matrix_clear(y, matrix_bytes(m, false));
    rainbow_gf31_quadratic_add_block_vartime(y, system, gfgen_layout_upper(n, n), x, x, m);
}
