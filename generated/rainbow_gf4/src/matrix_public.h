/* The public functions on matrices. */

void rainbow_gf4_matrix_mul(rainbow_gf4_t *c, const rainbow_gf4_t *a, const rainbow_gf4_t *b,
                            size_t rows, size_t inner, size_t columns) {
    matrix_set_product(c, a, b, rows, inner, columns, false);
}

void rainbow_gf4_matrix_mul_add(rainbow_gf4_t *c, size_t c_stride, const rainbow_gf4_t *a,
                                size_t a_stride, const rainbow_gf4_t *b, size_t b_stride,
                                size_t rows, size_t inner, size_t columns) {
    matrix_mul_add(c, c_stride * sizeof *c, a, a_stride * sizeof *a, b, b_stride * sizeof *b, rows,
                   inner, columns, false);
}

void rainbow_gf4_matrix_mul_vec(rainbow_gf4_t *y, const rainbow_gf4_t *a, const rainbow_gf4_t *x,
                                size_t rows, size_t columns) {
    matrix_mul_vec(kernels_in_use()->core->dot, y, a, x, rows, columns, false);
}

void rainbow_gf4_matrix_mul_vec_left(rainbow_gf4_t *y, const rainbow_gf4_t *a,
                                     const rainbow_gf4_t *x, size_t rows, size_t columns) {
    matrix_set_product(y, x, a, 1, rows, columns, false);
}

void rainbow_gf4_matrix_batch_mul_add(rainbow_gf4_t *c, gfgen_layout c_layout,
                                      const rainbow_gf4_t *a, size_t a_stride,
                                      const rainbow_gf4_t *b, gfgen_layout b_layout, size_t depth) {
    matrix_batch_mul_add(c, c_layout, a, a_stride * sizeof *a, b, b_layout, depth, false);
}

size_t rainbow_gf4_matrix_work_bytes(size_t rows, size_t columns) {
    return matrix_work_bytes(rows, columns, false);
}

int rainbow_gf4_matrix_solve(rainbow_gf4_t *x, const rainbow_gf4_t *a, const rainbow_gf4_t *b,
                             size_t n, void *work) {
    return matrix_solve(x, a, b, n, work, false, false);
}

int rainbow_gf4_matrix_solve_left(rainbow_gf4_t *x, const rainbow_gf4_t *a, const rainbow_gf4_t *b,
                                  size_t n, void *work) {
    return matrix_solve(x, a, b, n, work, true, false);
}

int rainbow_gf4_matrix_invert(rainbow_gf4_t *inverse, const rainbow_gf4_t *a, size_t n,
                              void *work) {
    return matrix_invert(inverse, a, n, work, false);
}

size_t rainbow_gf4_matrix_rank(const rainbow_gf4_t *a, size_t rows, size_t columns, void *work) {
    return matrix_rank(a, rows, columns, work, false);
}

element rainbow_gf4_matrix_det(const rainbow_gf4_t *a, size_t n, void *work) {
    return matrix_det(a, n, work, false);
}

void rainbow_gf4_packed_matrix_mul(uint8_t *c, const uint8_t *a, const uint8_t *b, size_t rows,
                                   size_t inner, size_t columns) {
    matrix_set_product(c, a, b, rows, inner, columns, true);
}

void rainbow_gf4_packed_matrix_mul_add(uint8_t *c, size_t c_stride, const uint8_t *a,
                                       size_t a_stride, const uint8_t *b, size_t b_stride,
                                       size_t rows, size_t inner, size_t columns) {
    matrix_mul_add(c, c_stride * sizeof *c, a, a_stride * sizeof *a, b, b_stride * sizeof *b, rows,
                   inner, columns, true);
}

void rainbow_gf4_packed_matrix_mul_vec(uint8_t *y, const uint8_t *a, const uint8_t *x, size_t rows,
                                       size_t columns) {
    matrix_mul_vec(rainbow_gf4_packed_dot, y, a, x, rows, columns, true);
}

void rainbow_gf4_packed_matrix_mul_vec_left(uint8_t *y, const uint8_t *a, const uint8_t *x,
                                            size_t rows, size_t columns) {
    matrix_set_product(y, x, a, 1, rows, columns, true);
}

void rainbow_gf4_packed_matrix_batch_mul_add(uint8_t *c, gfgen_layout c_layout, const uint8_t *a,
                                             size_t a_stride, const uint8_t *b,
                                             gfgen_layout b_layout, size_t depth) {
    matrix_batch_mul_add(c, c_layout, a, a_stride * sizeof *a, b, b_layout, depth, true);
}

size_t rainbow_gf4_packed_matrix_work_bytes(size_t rows, size_t columns) {
    return matrix_work_bytes(rows, columns, true);
}

int rainbow_gf4_packed_matrix_solve(uint8_t *x, const uint8_t *a, const uint8_t *b, size_t n,
                                    void *work) {
    return matrix_solve(x, a, b, n, work, false, true);
}

int rainbow_gf4_packed_matrix_solve_left(uint8_t *x, const uint8_t *a, const uint8_t *b, size_t n,
                                         void *work) {
    return matrix_solve(x, a, b, n, work, true, true);
}

int rainbow_gf4_packed_matrix_invert(uint8_t *inverse, const uint8_t *a, size_t n, void *work) {
    return matrix_invert(inverse, a, n, work, true);
}

size_t rainbow_gf4_packed_matrix_rank(const uint8_t *a, size_t rows, size_t columns, void *work) {
    return matrix_rank(a, rows, columns, work, true);
}

element rainbow_gf4_packed_matrix_det(const uint8_t *a, size_t n, void *work) {
    return matrix_det(a, n, work, true);
}
