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
