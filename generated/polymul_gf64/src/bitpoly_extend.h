/* A product of a few more rows than the cross-section's 64. Its residue R there is its lower 64
 * rows plus the overflow of the extra ones. Shells of as many rows as are extra tell those apart:
 * their residues differ from R's by an invertible matrix times the extra rows. */

#define EXTEND_MAX_ROWS (8 * SECTION_MAX_EIGHTHS)

/* Every sum of each four rows, for the method of four Russians. */
GFGEN_KERNEL void tabulate_rows(vec *sums, const vec *rows, size_t count) {
    for (const vec *end = rows + count; rows < end; rows += 4, sums += 16) {
        sums[0] = v_zero();
        GFGEN_UNROLL
        for (unsigned i = 1; i < 16; i++) {
            sums[i] = v_xor(sums[i & (i - 1)], rows[__builtin_ctz(i)]);
        }
    }
}

/* The sum of the rows that a public mask selects. */
GFGEN_INLINE vec select_rows(const vec *sums, size_t count, uint64_t mask) {
    vec sum = v_zero();
    for (size_t i = 0; i < count; i += 8, mask >>= 8, sums += 32) {
        sum = v_xor3(sum, sums[mask & 15], sums[16 + (mask >> 4 & 15)]);
    }
    return sum;
}

GFGEN_KERNEL void section_extend(uint64_t *product, size_t words, size_t size,
                                 const uint64_t *residues, size_t shells) {
    const size_t row = size / 64;
    const size_t extra = shells / row;
    const uint64_t *solver = section_extenders[extra / 8 - 1];
    vec rows[EXTEND_MAX_ROWS];
    vec sums[4 * EXTEND_MAX_ROWS];
    for (size_t column = 0; column < row; column += VEC_WORDS) {
        uint64_t *lower = product + column;
        for (size_t done = 0, shell = 32; done < extra; shell /= 2) {
            for (size_t i = 0; i < (extra & shell); i++, done++) {
                rows[done] = v_xor3(v_load(residues + done * row + column), v_load(lower + i * row),
                                    v_load(lower + (shell + i) * row));
            }
        }
        tabulate_rows(sums, rows, extra);
        for (size_t i = 0; i < extra; i++) {
            rows[i] = select_rows(sums, extra, solver[i]);
            store_clipped(product, 8 * (size + i * row + column), 8 * words, rows[i]);
        }
        tabulate_rows(sums, rows, extra);
        for (size_t i = 0; i < 64; i++) {
            const vec overflow = select_rows(sums, extra, section_overflow[i]);
            v_store(lower + i * row, v_xor(v_load(lower + i * row), overflow));
        }
    }
}
