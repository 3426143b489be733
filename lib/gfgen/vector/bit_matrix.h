/* Products with matrices over GF(2). */

/* Up to eight rows of v_map_planes, whose sums stay in registers while the inputs go by in pairs,
 * so that one three-way XOR serves two maps. */
GFGEN_INLINE void map_rows(vec *out, size_t rows, const vec *in, size_t inputs,
                           const byte_map *maps) {
    vec sums[8];
    const map_input first = v_map_input(in[0]);
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        sums[row] = v_pin(v_apply(maps + row * inputs, first));
    }
    GFGEN_UNROLL_BY(1)
    for (size_t i = 1; i + 1 < inputs; i += 2) {
        const map_input a = v_map_input(in[i]);
        const map_input b = v_map_input(in[i + 1]);
        GFGEN_UNROLL
        for (size_t row = 0; row < rows; row++) {
            const byte_map *pair = maps + row * inputs + i;
            sums[row] = v_pin(v_xor3(sums[row], v_apply(pair, a), v_apply(pair + 1, b)));
        }
    }
    const map_input last = v_map_input(in[inputs - 1]);
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        const byte_map *map = maps + row * inputs + inputs - 1;
        out[row] = inputs % 2 == 0 ? v_pin(v_xor(sums[row], v_apply(map, last))) : sums[row];
    }
}

GFGEN_INLINE void v_map_planes(vec *out, size_t outputs, const vec *in, size_t inputs,
                               const byte_map *maps) {
    const size_t step = VEC_BYTES == 8 ? 1 : 8;
    const size_t whole = outputs / step * step;
    GFGEN_UNROLL_BY(1)
    for (size_t row = 0; row < whole; row += step) {
        map_rows(out + row, step, in, inputs, maps + row * inputs);
    }
    if (whole < outputs) {
        map_rows(out + whole, outputs - whole, in, inputs, maps + whole * inputs);
    }
}

/* Sums the rows of `width` words, at most 16, that the low `bits` bits of `picks` select. Every row
 * is read. The sum and the table have room for GFGEN_PADDED words. */
GFGEN_INLINE void v_sum_rows(uint64_t *sum, const uint64_t *rows, size_t width, uint32_t picks,
                             size_t bits) {
    const size_t count = (width + VEC_WORDS - 1) / VEC_WORDS;
    vec sums[16];
    vec bit = v_splat32(1);
    GFGEN_UNROLL
    for (size_t i = 0; i < count; i++) {
        sums[i] = v_zero();
    }
    GFGEN_UNROLL_BY(4)
    for (size_t row = 0; row < bits; row++) {
        const vec mask = v_test_bit(v_splat32(picks), bit);
        bit = v_shl64(bit, 1);
        GFGEN_UNROLL
        for (size_t i = 0; i < count; i++) {
            sums[i] = v_xor_and(sums[i], mask, v_load(rows + row * width + i * VEC_WORDS));
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < count; i++) {
        v_store(sum + i * VEC_WORDS, sums[i]);
    }
}

/* Applies a square matrix to one vector of `words` words, at most 16. matrix[w * bits + i] is word
 * w of the image of bit i, and `bits` is rounded up to 8, 16 or a multiple of 32. */
GFGEN_INLINE void v_apply_matrix(uint64_t *out, const uint64_t *in, size_t words,
                                 const uint64_t *matrix, size_t bits) {
    static const uint32_t first_bits[16] = {1,  1,  2,  2,  4,  4,  8,   8,
                                            16, 16, 32, 32, 64, 64, 128, 128};
    const size_t run = gfgen_min(bits, 32);
    vec sums[16];
    GFGEN_UNROLL
    for (size_t word = 0; word < words; word++) {
        sums[word] = v_zero();
    }
    for (size_t start = 0; start < bits; start += 32) {
        const vec picks = v_splat32((uint32_t)(in[start / 64] >> (start % 64)));
        vec bit = v_load(first_bits);
        GFGEN_UNROLL_BY(4)
        for (size_t i = 0; i < run; i += VEC_WORDS) {
            const vec mask = v_test_bit(picks, bit);
            bit = v_shl64(bit, VEC_WORDS);
            GFGEN_UNROLL
            for (size_t word = 0; word < words; word++) {
                sums[word] = v_xor_and(sums[word], mask, v_load(matrix + word * bits + start + i));
            }
        }
    }
    GFGEN_UNROLL
    for (size_t word = 0; word < words; word++) {
        out[word] = v_sum_words(sums[word]);
    }
}
