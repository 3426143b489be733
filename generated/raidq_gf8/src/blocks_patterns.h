/* The pattern of public entries that has a kernel of its own. Its factors follow the usual ones. */

static void prepare_extra(raidq_gf8_blocks_matrix *matrix, size_t row, size_t column, element c) {
    matrix->kernels->prepare(matrix->factors + factor_offset(matrix, row, matrix->columns + column),
                             c);
}

/* Whether each 2 x 2 square has the rows (a, b) and (b, a). So it is with 1 / (x xor y) for runs of
 * x and of y that start at even numbers. */
static int is_dyadic(const element *entries, size_t m, size_t k) {
    int holds = m % 2 == 0 && k % 2 == 0;
    for (size_t row = 0; holds && row < m; row += 2) {
        for (size_t column = 0; holds && column < k; column++) {
            holds = entries[row * k + column] == entries[(row + 1) * k + (column ^ 1)];
        }
    }
    return holds;
}

static int prepare_pattern(raidq_gf8_blocks_matrix *matrix, const element *entries) {
    const size_t k = matrix->columns;
    if (!is_dyadic(entries, matrix->rows, k)) {
        return 0;
    }
    for (size_t column = 0; column < k; column += 2) {
        for (size_t row = 0; row < matrix->rows; row++) {
            const element *square = entries + (row - row % 2) * k + column;
            prepare_extra(matrix, row, column / 2,
                          row % 2 == 0 ? square[0] : square[0] ^ square[1]);
        }
    }
    return 1;
}
