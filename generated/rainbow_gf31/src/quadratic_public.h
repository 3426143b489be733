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
