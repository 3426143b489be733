/* Conversion between the monomial and the novel basis, in place and by XOR alone, as in
 * section 6.3.3 of Ming-Shing Chen's thesis. Needs runs.h.
 *
 * The coefficients are *units* of any size. With t the largest power of two below the number of
 * levels, s_t = x^(2^t) + x has only two terms, and the conversion has three steps:
 *
 *   1. expand the polynomial in powers of s_t, which makes *rows* of 2^t units;
 *   2. convert each row;
 *   3. convert the whole, with the rows as units.
 *
 * Every addition moves a coefficient down, so that an array is converted at its own length. */

typedef void novel_leaf(uint8_t *data, size_t bytes);

typedef struct {
    int inverse;
    /* Takes over arrays of units of `leaf_unit_bits`, from `leaf_least` to `leaf_most` bytes. */
    novel_leaf *leaf;
    size_t leaf_unit_bits, leaf_least, leaf_most;
} novel_job;

GFGEN_KERNEL void novel_convert(const novel_job *job, uint8_t *data, size_t bytes,
                                size_t unit_bits);

/* ---- Up to sixteen units ---- */

#define NOVEL_STEPS 32

typedef struct {
    uint8_t to, from;
} novel_step;

/* The additions that convert 16 units. Fewer units skip the steps whose source they lack. */
GFGEN_INLINE novel_step novel_step_at(size_t index, int inverse) {
    static const novel_step steps[NOVEL_STEPS] = {
        {9, 15},  {8, 14},  {7, 13},  {6, 12}, {5, 11},  {4, 10}, {3, 9},   {2, 8},
        {12, 15}, {11, 14}, {10, 13}, {9, 12}, {4, 7},   {3, 6},  {2, 5},   {1, 4},
        {8, 12},  {4, 8},   {9, 13},  {5, 9},  {10, 14}, {6, 10}, {11, 15}, {7, 11},
        {2, 3},   {1, 2},   {6, 7},   {5, 6},  {10, 11}, {9, 10}, {14, 15}, {13, 14},
    };
    return steps[inverse ? NOVEL_STEPS - 1 - index : index];
}

/* Converts `count` units, or only the first `width` bytes of each. */
GFGEN_INLINE void novel_columns(uint8_t *data, size_t unit, size_t width, size_t count,
                                int inverse) {
    for (const uint8_t *end = data + width; data < end; data += VEC_BYTES) {
        vec x[16];
        GFGEN_UNROLL
        for (size_t i = 1; i < count; i++) {
            x[i] = v_load(data + i * unit);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < NOVEL_STEPS; i++) {
            const novel_step step = novel_step_at(i, inverse);
            if (step.from < count) {
                x[step.to] = v_xor(x[step.to], x[step.from]);
            }
        }
        /* The first unit and the last never change. */
        GFGEN_UNROLL
        for (size_t i = 1; i < count - 1; i++) {
            v_store(data + i * unit, x[i]);
        }
    }
}

/* data[to ...] += data[from ...], for `length` bytes or to the end of the array. */
GFGEN_INLINE void add_down(uint8_t *data, size_t bytes, size_t to, size_t from, size_t length) {
    if (from < bytes && length > 0) {
        add_run(data + to, data + from, gfgen_min(length, bytes - from));
    }
}

GFGEN_KERNEL void novel_four(uint8_t *data, size_t unit, size_t width, int inverse) {
    inverse ? novel_columns(data, unit, width, 4, 1) : novel_columns(data, unit, width, 4, 0);
}

GFGEN_KERNEL void novel_eight(uint8_t *data, size_t unit, size_t width, int inverse) {
    inverse ? novel_columns(data, unit, width, 8, 1) : novel_columns(data, unit, width, 8, 0);
}

/* Sixteen long units would compete for the eight ways of one set of the cache. So they take three
 * sweeps: the first eight steps, each half, and the four groups of four as units. */
GFGEN_KERNEL void novel_sixteen_apart(uint8_t *data, size_t unit, size_t width, int inverse) {
    for (size_t i = 0; i < 8 && !inverse; i++) {
        add_run(data + (9 - i) * unit, data + (15 - i) * unit, width);
    }
    for (size_t i = 0; i < 4 && inverse; i++) {
        novel_four(data + i * unit, 4 * unit, width, 1);
    }
    novel_eight(data + 8 * unit, unit, width, inverse);
    novel_eight(data, unit, width, inverse);
    for (size_t i = 0; i < 4 && !inverse; i++) {
        novel_four(data + i * unit, 4 * unit, width, 0);
    }
    for (size_t i = 0; i < 8 && inverse; i++) {
        add_run(data + (2 + i) * unit, data + (8 + i) * unit, width);
    }
}

GFGEN_KERNEL void novel_few(uint8_t *data, size_t bytes, size_t unit, int inverse) {
    const size_t strip = 8192;
    const size_t in_vectors = unit % VEC_BYTES == 0 ? bytes : 0;
    if (in_vectors == 16 * unit && unit >= 4096) {
        for (size_t start = 0; start < unit; start += strip) {
            novel_sixteen_apart(data + start, unit, gfgen_min(strip, unit), inverse);
        }
    } else if (in_vectors == 16 * unit) {
        inverse ? novel_columns(data, unit, unit, 16, 1) : novel_columns(data, unit, unit, 16, 0);
    } else if (in_vectors == 8 * unit) {
        novel_eight(data, unit, unit, inverse);
    } else if (in_vectors == 4 * unit) {
        novel_four(data, unit, unit, inverse);
    } else {
        /* A strip of every unit at a time, so that the steps find their operands in cache. */
        for (size_t start = 0; start < unit; start += strip) {
            for (size_t i = 0; i < NOVEL_STEPS; i++) {
                const novel_step step = novel_step_at(i, inverse);
                add_down(data, bytes, start + step.to * unit, start + step.from * unit,
                         gfgen_min(strip, unit - start));
            }
        }
    }
}

/* ---- Expansion in powers of s_t ----
 *
 * One pass divides a block by x^half + x^shift: its upper half is added `shift` above its start.
 * The top of that half lands on the half's own bottom, so it goes first, or last to undo it. */

GFGEN_INLINE void divide_bytes(uint8_t *data, size_t bytes, size_t half, size_t shift,
                               int inverse) {
    if (!inverse) {
        add_down(data, bytes, half, 2 * half - shift, shift);
    }
    add_down(data, bytes, shift, half, half - shift);
    if (inverse) {
        add_down(data, bytes, half, 2 * half - shift, shift);
    }
}

GFGEN_INLINE uint64_t read_bytes(const uint8_t *src, size_t bytes) {
    uint64_t word = 0;
    memcpy(&word, src, bytes);
    return word;
}

GFGEN_INLINE void add_word(uint8_t *dst, uint64_t word) {
    word ^= read_bytes(dst, 8);
    memcpy(dst, &word, 8);
}

/* The word at src, shifted up with the top of the word before. */
GFGEN_INLINE uint64_t shifted_in(const uint8_t *src, int shift) {
    return read_bytes(src, 8) << shift | read_bytes(src - 8, 8) >> (64 - shift);
}

/* divide_bytes for a shift of under 8 bits, on whole words. */
GFGEN_KERNEL void divide_bits(uint8_t *data, size_t bytes, size_t half, int shift, int inverse) {
    if (bytes <= half) {
        return;
    }
    uint8_t *upper = data + half;
    const size_t length = bytes - half;
    const uint64_t spill = read_bytes(upper + length - 8, 8) >> (64 - shift);
    const uint64_t first = read_bytes(upper, 8) ^ (!inverse && length == half ? spill : 0);
    size_t end = length;
    for (; end % VEC_BYTES != 0 && end > 8; end -= 8) {
        add_word(data + end - 8, shifted_in(upper + end - 8, shift));
    }
    /* Downwards, like add_run. */
    GFGEN_UNROLL_BY(2)
    for (; end > VEC_BYTES; end -= VEC_BYTES) {
        const size_t i = end - VEC_BYTES;
        const vec carried = v_shr64(v_load(upper + i - 8), 64 - shift);
        v_store(data + i, v_xor3(v_load(data + i), v_shl64(v_load(upper + i), shift), carried));
    }
    for (; end > 8; end -= 8) {
        add_word(data + end - 8, shifted_in(upper + end - 8, shift));
    }
    add_word(data, first << shift);
    add_word(data + length, spill);
}

/* Three passes at once, on a block of eight parts whose last pass shifts by `shift` bytes. With
 * part i skewed by i * shift, they only add within columns. The few columns at either end, which
 * spill into a neighbouring part, are left to divide_edges. */
GFGEN_INLINE void divide_column(vec x[8], const uint8_t *column, size_t step) {
    GFGEN_UNROLL
    for (size_t i = 0; i < 8; i++) {
        x[i] = v_load(column + i * step);
    }
    GFGEN_UNROLL
    for (size_t bit = 1; bit < 8; bit *= 2) {
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            x[i] = i & bit ? x[i] : v_xor(x[i], x[i + bit]);
        }
    }
}

GFGEN_KERNEL void divide_edges(uint8_t *data, size_t part, size_t shift, size_t bottom,
                               int inverse) {
    const size_t step = part - shift;
    const size_t runs = 3 * 8 * 2;
    for (size_t count = 0; count < runs; count++) {
        /* In descending order of pass, of part, and of place within the part. */
        const size_t run = inverse ? count : runs - 1 - count;
        const size_t bit = (size_t)1 << run / 16;
        const size_t i = run / 2 % 8;
        const size_t start = i * step + (run % 2 ? part : i * shift);
        if (i & bit) {
            add_run(data + start - bit * step, data + start,
                    run % 2 ? i * shift : bottom - i * shift);
        }
    }
}

GFGEN_KERNEL void divide_thrice(uint8_t *data, size_t part, size_t shift, int inverse) {
    const size_t step = part - shift;
    const size_t bottom = (8 * shift + VEC_BYTES - 1) / VEC_BYTES * VEC_BYTES;
    for (size_t column = bottom; column < part; column += VEC_BYTES) {
        vec x[8];
        divide_column(x, data + column, step);
        GFGEN_UNROLL
        for (size_t i = 0; i < 7; i++) {
            v_store(data + column + i * step, x[i]);
        }
    }
    divide_edges(data, part, shift, bottom, inverse);
}

/* The last three passes on bits, which shift by 4, 2 and 1, on one column. `below` follows the
 * words one place lower, of which only the top bits matter. */
GFGEN_INLINE void divide_bit_column(uint8_t *column, size_t part) {
    vec x[8];
    vec below[8];
    GFGEN_UNROLL
    for (size_t i = 0; i < 8; i++) {
        x[i] = v_load(column + i * part);
        below[i] = v_load(column + i * part - 8);
    }
    GFGEN_UNROLL
    for (int bit = 4; bit > 0; bit /= 2) {
        GFGEN_UNROLL
        for (int i = 0; i < 8; i++) {
            if ((i & bit) == 0) {
                x[i] = v_xor3(x[i], v_shl64(x[i + bit], bit), v_shr64(below[i + bit], 64 - bit));
                below[i] = v_xor(below[i], v_shl64(below[i + bit], bit));
            }
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < 7; i++) {
        v_store(column + i * part, x[i]);
    }
}

/* Only the first word of a part feels the other parts' ends. So the first vectors are divided
 * apart, in a miniature of the block that keeps just them and each part's last word. */
GFGEN_KERNEL void divide_bits_thrice(uint8_t *data, size_t part, int inverse) {
    enum { KEPT = VEC_BYTES + 8 };
    uint8_t miniature[8][KEPT];
    for (size_t i = 0; i < 8; i++) {
        memcpy(miniature[i], data + i * part, VEC_BYTES);
        memcpy(miniature[i] + VEC_BYTES, data + (i + 1) * part - 8, 8);
    }
    for (int pass = 0; pass < 3; pass++) {
        const size_t half = inverse ? 1U << pass : 4U >> pass;
        for (size_t i = 0; i < 8; i += 2 * half) {
            divide_bits((uint8_t *)miniature + i * KEPT, 2 * half * KEPT, half * KEPT, (int)half,
                        inverse);
        }
    }
    for (size_t column = part - VEC_BYTES; column > 0; column -= VEC_BYTES) {
        divide_bit_column(data + column, part);
    }
    for (size_t i = 0; i < 8; i++) {
        memcpy(data + i * part, miniature[i], VEC_BYTES);
    }
}

/* A block of step 1: `size` bytes, of which the array has `bytes`. */
typedef struct {
    uint8_t *data;
    size_t bytes, size;
} novel_block;

/* The number of parts into which the next passes cut the block. */
GFGEN_INLINE size_t block_parts(novel_block block, size_t row, size_t unit_bits) {
    const size_t part = block.size / 8;
    const size_t shift_bits = part / row * unit_bits;
    if (block.bytes < block.size || part < 4096) {
        return 2;
    }
    return shift_bits == 1 || (shift_bits >= 8 && 2 * shift_bits <= part) ? 8 : 2;
}

GFGEN_INLINE void divide_block(novel_block block, size_t part, size_t shift_bits, int inverse) {
    if (block.size == 8 * part && shift_bits == 1) {
        divide_bits_thrice(block.data, part, inverse);
    } else if (block.size == 8 * part) {
        divide_thrice(block.data, part, shift_bits / 8, inverse);
    } else if (shift_bits < 8) {
        divide_bits(block.data, block.bytes, part, (int)shift_bits, inverse);
    } else {
        divide_bytes(block.data, block.bytes, part, shift_bits / 8, inverse);
    }
}

/* Steps 1 and 2, depth first, so that each row is converted while it is in cache. */
GFGEN_KERNEL void novel_expand(const novel_job *job, novel_block block, size_t row,
                               size_t unit_bits) {
    if (block.size == row) {
        novel_convert(job, block.data, block.bytes, unit_bits);
        return;
    }
    const size_t part = block.size / block_parts(block, row, unit_bits);
    const size_t shift_bits = part / row * unit_bits;
    if (!job->inverse) {
        divide_block(block, part, shift_bits, 0);
    }
    for (size_t start = 0; start < block.bytes; start += part) {
        const novel_block inner = {block.data + start, gfgen_min(part, block.bytes - start), part};
        novel_expand(job, inner, row, unit_bits);
    }
    if (job->inverse) {
        divide_block(block, part, shift_bits, 1);
    }
}

/* Units have a power of two of bits. Below 8, the job's leaf must take every row of 2^16 units. */
GFGEN_KERNEL void novel_convert(const novel_job *job, uint8_t *data, size_t bytes,
                                size_t unit_bits) {
    if (unit_bits == job->leaf_unit_bits && bytes >= job->leaf_least && bytes <= job->leaf_most) {
        job->leaf(data, bytes);
        return;
    }
    if (8 * bytes <= 2 * unit_bits) {
        return;
    }
    const unsigned levels = gfgen_ceiling_log2(8 * bytes) - gfgen_ceiling_log2(unit_bits);
    if (levels <= 4) {
        novel_few(data, bytes, unit_bits / 8, job->inverse);
        return;
    }
    const size_t row_bits = unit_bits << (1U << (gfgen_ceiling_log2(levels) - 1));
    const novel_block whole = {data, bytes, (unit_bits << levels) / 8};
    if (!job->inverse) {
        novel_expand(job, whole, row_bits / 8, unit_bits);
    }
    novel_convert(job, data, bytes, row_bits);
    if (job->inverse) {
        novel_expand(job, whole, row_bits / 8, unit_bits);
    }
}

/* ---- 256 units of a small, constant size, without the cost of the recursion ---- */

GFGEN_INLINE void add_unit(uint8_t *dst, const uint8_t *src, size_t unit) {
    typedef uint64_t two_words __attribute__((vector_size(16), aligned(1), may_alias));
    typedef uint64_t four_words __attribute__((vector_size(32), aligned(1), may_alias));
    if (unit == VEC_BYTES) {
        v_store(dst, sum_at(dst, src, 0));
    } else if (unit == 32) {
        *(four_words *)dst ^= *(const four_words *)src;
    } else if (unit == 16) {
        *(two_words *)dst ^= *(const two_words *)src;
    } else {
        uint64_t sum = read_bytes(dst, unit) ^ read_bytes(src, unit);
        memcpy(dst, &sum, unit);
    }
}

/* Each pass of the expansion moves 16 pieces as long as its shift. */
GFGEN_INLINE void novel_256_expand(uint8_t *data, size_t unit, int inverse) {
    for (size_t pass = 0; pass < 4; pass++) {
        const size_t shift = inverse ? unit << pass : 8 * unit >> pass;
        const size_t width = gfgen_min(unit, VEC_BYTES);
        for (uint8_t *block = data; block < data + 256 * unit; block += 32 * shift) {
            for (uint8_t *column = block; column < block + shift; column += width) {
                GFGEN_UNROLL
                for (size_t i = 0; i < 16; i++) {
                    const size_t piece = inverse ? i : 15 - i;
                    add_unit(column + (piece + 1) * shift, column + (piece + 16) * shift, width);
                }
            }
        }
    }
}

GFGEN_INLINE void novel_256(uint8_t *data, size_t unit, int inverse) {
    const size_t width = gfgen_min(unit, VEC_BYTES);
    if (!inverse) {
        novel_256_expand(data, unit, 0);
    }
    for (uint8_t *row = data; row < data + 256 * unit; row += 16 * unit) {
        GFGEN_UNROLL_BY(1)
        for (uint8_t *column = row; column < row + unit; column += width) {
            GFGEN_UNROLL
            for (size_t i = 0; i < NOVEL_STEPS; i++) {
                const novel_step step = novel_step_at(i, inverse);
                add_unit(column + step.to * unit, column + step.from * unit, width);
            }
        }
    }
    novel_few(data, 256 * unit, 16 * unit, inverse);
    if (inverse) {
        novel_256_expand(data, unit, 1);
    }
}
