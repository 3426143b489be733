/* Solving, inverting, rank and determinant, by an elimination that does the same work for every matrix.
 *
 * Step k clears column k. Its pivot row is the sum of the rows from k to the first that is not zero
 * in that column, picked by masks; that sum replaces row k, so nothing is swapped.
 *
 * To solve x * a = b, b is appended as a row and cleared too. The place that a step clears is
 * reused for the multiple of the pivot that cleared it, and later steps keep it up to date: this is
 * what the extra one in the pivot row does. So b ends up as its coefficients z in terms of the sums,
 * with no back substitution. Row k of a matrix q records what went into sum k, and x = z * q. */

#define MATRIX_ALIGNMENT ((size_t)GFGEN_MAX_VEC_BYTES)

static uint8_t *matrix_align(void *memory) {
    return (uint8_t *)memory + (0 - (uintptr_t)memory) % MATRIX_ALIGNMENT;
}

static size_t matrix_aligned(size_t bytes) {
    return matrix_round_up(bytes, MATRIX_ALIGNMENT);
}

/* Rows a multiple of 512 bytes apart would crowd into a few sets of the cache. */
static size_t matrix_work_stride(size_t columns, bool packed) {
    const size_t stride = matrix_aligned(matrix_bytes(columns, packed));
    return stride % 512 == 0 ? stride + MATRIX_ALIGNMENT : stride;
}

/* The arrays with an item for each row are read a vector at a time, from any row. */
static size_t matrix_list_bytes(size_t rows, size_t size) {
    return matrix_aligned((rows + MATRIX_SPARE_ROWS) * size) + MATRIX_ALIGNMENT;
}

static size_t matrix_system_bytes(size_t rows, size_t columns, bool packed) {
    return (rows + MATRIX_SPARE_ROWS + 1) * matrix_work_stride(columns, packed) +
           matrix_list_bytes(rows, sizeof(element)) + matrix_list_bytes(rows, 1);
}

static size_t matrix_work_bytes(size_t rows, size_t columns, bool packed) {
    const size_t most = SIZE_MAX / 4096; /* leaves room for every factor and padding below */
    if (rows >= most || columns >= most / (rows + 1)) {
        return SIZE_MAX;
    }
    /* An inversion has twice the rows, and q. That is also more than a small system takes. */
    return MATRIX_ALIGNMENT + matrix_system_bytes(rows == columns ? 3 * rows : rows, columns,
                                                  packed);
}

/* A system of zeros. */
static matrix_system matrix_start_system(void *work, size_t rows, size_t columns, bool packed) {
    matrix_system system = {.length = matrix_bytes(columns, packed), .packed = packed};
    system.stride = matrix_work_stride(columns, packed);
    system.rows = matrix_align(work);
    system.pivot = system.rows + (rows + MATRIX_SPARE_ROWS) * system.stride;
    system.scalars = (element *)(void *)(system.pivot + system.stride);
    system.marks = (uint8_t *)system.scalars + matrix_list_bytes(rows, sizeof(element));
    memset(system.rows, 0, matrix_system_bytes(rows, columns, packed));
    return system;
}

static uint8_t *matrix_system_row(const matrix_system *system, size_t row) {
    return system->rows + row * system->stride;
}

static void matrix_copy_rows(const matrix_system *system, size_t first, const void *src,
                             size_t rows) {
    for (size_t i = 0; i < rows; i++) {
        memcpy(matrix_system_row(system, first + i), (const uint8_t *)src + i * system->length,
               system->length);
    }
}

static void matrix_copy_transposed(const matrix_system *system, const void *src, size_t n) {
    for (size_t i = 0; i < n; i++) {
        const uint8_t *row = (const uint8_t *)src + i * system->length;
        for (size_t j = 0; j < n; j++) {
            matrix_add_to(matrix_system_row(system, j), i, matrix_get(row, j, system->packed),
                          system->packed);
        }
    }
}

/* The system has n rows of a, then `count` right-hand sides, then n rows for q. Step k reaches only
 * the first k + 1 right-hand sides, since the others, rows of the identity, are zero up to there. */
static int matrix_solve_system(void *x, const matrix_system *system, size_t n, size_t count) {
    const matrix_table *kernels = kernels_in_use()->matrix;
    uint64_t invertible = 1;
    for (size_t k = 0; k < n; k++) {
        const size_t end = n + gfgen_min(count, k + 1);
        const matrix_step step = {k, k, n, end, matrix_system_row(system, n + count + k)};
        invertible &= kernels->clear_column(system, &step);
    }

    uint8_t *z = matrix_system_row(system, n);
    const uint64_t keep = gfgen_mask(invertible);
    for (size_t offset = 0; offset < count * system->stride; offset += 8) {
        gfgen_store_word(z + offset, gfgen_load_word(z + offset, 8) & keep, 8);
    }
    const matrix_batch result = matrix_plain(x, count, system->length, system->length);
    const matrix_scalars coefficients = {z, system->stride, 0, system->packed};
    const matrix_batch q = matrix_plain(z + count * system->stride, n, system->stride,
                                        system->length);
    memset(x, 0, count * system->length);
    matrix_add_product(kernels, &result, &coefficients, &q);
    return (int)(invertible ^ 1);
}

/* The matrix and b, as solve_small takes them, are followed in `work` by its own rows. */
static int matrix_solve_small(const matrix_table *kernels, void *x, const void *a, const void *b,
                              size_t n, void *work, bool left, bool packed) {
    const size_t length = matrix_bytes(n, packed);
    const matrix_system system = {.rows = matrix_align(work), .stride = length, .length = length,
                                  .packed = packed};
    if (left) {
        memcpy(system.rows, a, n * length);
    } else {
        memset(system.rows, 0, n * length);
        matrix_copy_transposed(&system, a, n);
    }
    matrix_copy_rows(&system, n, b, 1);
    uint8_t *end = matrix_system_row(&system, n + 1);
    memset(end, 0, MATRIX_SMALL_SIZE);
    return (int)(kernels->solve_small(x, system.rows, n, matrix_align(end + MATRIX_SMALL_SIZE),
                                      packed) ^ 1);
}

static int matrix_solve(void *x, const void *a, const void *b, size_t n, void *work, bool left,
                        bool packed) {
    if (n == 0) {
        return 0;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    if (n <= kernels->small_size && !packed) {
        return matrix_solve_small(kernels, x, a, b, n, work, left, packed);
    }
    const matrix_system system = matrix_start_system(work, 2 * n + 1, n, packed);
    if (left) {
        matrix_copy_rows(&system, 0, a, n);
    } else {
        matrix_copy_transposed(&system, a, n);
    }
    matrix_copy_rows(&system, n, b, 1);
    return matrix_solve_system(x, &system, n, 1);
}

static int matrix_invert(void *inverse, const void *a, size_t n, void *work, bool packed) {
    if (n == 0) {
        return 0;
    }
    const matrix_system system = matrix_start_system(work, 3 * n, n, packed);
    matrix_copy_rows(&system, 0, a, n);
    for (size_t i = 0; i < n; i++) {
        matrix_add_to(matrix_system_row(&system, n + i), i, rainbow_gf31_one(), packed);
    }
    return matrix_solve_system(inverse, &system, n, n);
}

/* How many rows have been used up is a secret, so every step takes all of them. A step that finds a
 * pivot lowers the rank of what is left by one. */
static size_t matrix_rank(const void *a, size_t rows, size_t columns, void *work, bool packed) {
    if (rows == 0 || columns == 0) {
        return 0;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    const matrix_system system = matrix_start_system(work, rows, columns, packed);
    matrix_copy_rows(&system, 0, a, rows);
    size_t rank = 0;
    for (size_t k = 0; k < columns; k++) {
        const matrix_step step = {k, 0, rows, rows, NULL};
        rank += (size_t)kernels->clear_column(&system, &step);
    }
    return rank;
}

/* The pivot of step k: the first entry of its column, from row k on, that is not zero. */
static element matrix_pivot_of(const matrix_system *system, size_t k, size_t n) {
    element pivot = rainbow_gf31_zero();
    for (size_t row = n; row-- > k;) {
        const element entry = matrix_get(matrix_system_row(system, row), k, system->packed);
        pivot = rainbow_gf31_select((int)matrix_is_nonzero(entry), entry, pivot);
    }
    return pivot;
}

/* Steps only add rows to one another, so the determinant is the product of the pivots. */
static element matrix_det(const void *a, size_t n, void *work, bool packed) {
    element det = rainbow_gf31_one();
    if (n == 0) {
        return det;
    }
    const matrix_table *kernels = kernels_in_use()->matrix;
    const matrix_system system = matrix_start_system(work, n, n, packed);
    matrix_copy_rows(&system, 0, a, n);
    for (size_t k = 0; k < n; k++) {
        const matrix_step step = {k, k, n, n, NULL};
        det = rainbow_gf31_mul(det, matrix_pivot_of(&system, k, n));
        kernels->clear_column(&system, &step);
    }
    return det;
}
