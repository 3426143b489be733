/* The pattern of public entries that has a kernel of its own. Its factors follow the usual ones. */

static void prepare_extra(raidq_gf16_blocks_matrix *matrix, size_t row, size_t column, element c) {
    matrix->kernels->prepare(matrix->factors + factor_offset(matrix, row, matrix->columns + column),
                             c);
}

/* Elements below 0x100, the bytes, cost half as much to multiply by as the wide ones. Four blocks
 * that are rebuilt from a plain sum, two byte checksums and a wide one need only one wide product:
 *
 *     out[0] = s_0 + w * (s_3 + the last input)
 *     out[i] = s_i + d_i * out[0], for i = 1 and 2
 *     out[3] = the sum of the first few inputs and of the first few outputs
 *
 * Here d_i is a byte, and each s_i combines the other inputs by bytes. The factors of an input are
 * its shares in the four s_i, and those of the last are w, d_1 and d_2. */

static int is_byte(element a) {
    return a <= UINT8_MAX;
}

/* How many inputs the last output sums, beside so many outputs; or SIZE_MAX if it is no such sum. */
static size_t count_summed_inputs(const element *entries, size_t k, size_t outputs) {
    size_t inputs = 0;
    for (size_t column = 0; column < k; column++) {
        element rest = entries[3 * k + column];
        for (size_t row = 0; row < outputs; row++) {
            rest ^= entries[row * k + column];
        }
        if (rest == raidq_gf16_one() && column == inputs && column != k - 1) {
            inputs++;
        } else if (rest != 0) {
            return SIZE_MAX;
        }
    }
    return inputs;
}

static int find_plain_sum(raidq_gf16_blocks_matrix *matrix, const element *entries) {
    for (matrix->summed_outputs = 1; matrix->summed_outputs <= 3; matrix->summed_outputs++) {
        matrix->summed_inputs = count_summed_inputs(entries, matrix->columns,
            matrix->summed_outputs);
        if (matrix->summed_inputs != SIZE_MAX) {
            return 1;
        }
    }
    return 0;
}

static int prepare_pattern(raidq_gf16_blocks_matrix *matrix, const element *entries) {
    const size_t k = matrix->columns;
    if (matrix->kernels->one_wide.run == NULL || !may_be_one_wide(matrix->rows, k)) {
        return 0;
    }
    if (is_byte(entries[k - 1]) || !find_plain_sum(matrix, entries)) {
        return 0;
    }
    const element w = entries[k - 1];
    for (size_t row = 1; row < 3; row++) {
        const element d = raidq_gf16_div(entries[row * k + k - 1], w);
        if (!is_byte(d)) {
            return 0;
        }
        prepare_extra(matrix, row, k - 1, d);
        for (size_t column = 0; column < k - 1; column++) {
            const element share = entries[row * k + column] ^ raidq_gf16_mul(d, entries[column]);
            if (!is_byte(share)) {
                return 0;
            }
            prepare_extra(matrix, row, column, share);
        }
    }
    prepare_extra(matrix, 0, k - 1, w);
    const element per_high_byte = raidq_gf16_inv(w >> 8);
    for (size_t column = 0; column < k - 1; column++) {
        const element under_w = raidq_gf16_mul(entries[column] >> 8, per_high_byte);
        prepare_extra(matrix, 0, column, entries[column] ^ raidq_gf16_mul(w, under_w));
        prepare_extra(matrix, ONE_WIDE_SUMS - 1, column, under_w);
    }
    return 1;
}
