/* Quadratic forms, without ever computing a monomial. The rows of the system stream past once, and
 * their combination by the left variables is a single row of entries. The combination of those
 * entries by the right variables is the value. */

GFGEN_KERNEL void add_bilinear_form(uint8_t *y, const matrix_batch *block,
                                    const matrix_scalars *left, matrix_scalars right,
                                    bool vartime) {
    GFGEN_ALIGNED uint8_t row[MATRIX_SUM_BYTES];
    GFGEN_ALIGNED uint8_t value[1024];
    matrix_window window = {.column = 0, .offset = 0};
    for (; window.column < block->layout.columns; matrix_move_window(&window, block)) {
        matrix_open_window(&window, block, sizeof row);
        sum_rows(row, left, &window.part, vartime);
        const size_t length = window.part.length;
        const matrix_batch entries = matrix_plain(row, window.part.layout.columns, length, length);
        right.first = window.column;
        combine_in_windows(y + window.offset, &right, &entries, value, sizeof value);
    }
}

static const quadratic_table quadratic_kernels = {.add_form = add_bilinear_form};
