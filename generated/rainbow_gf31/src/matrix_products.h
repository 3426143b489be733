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
