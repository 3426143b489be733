/* Arithmetic modulo a monic polynomial f of degree d. A polynomial is a row of coefficients, lowest
 * first, with zeros up to a whole number of batches; a matrix is d such rows. */

typedef struct {
    const kernel_tables *kernels;
    size_t degree;
    size_t length; /* of a row, at least degree + 1 */
    element *modulus;
    element *spare;     /* a row that any function may overwrite */
    element *squares;   /* the matrix of X^(2i) */
    element *matrix;    /* a matrix that any function may overwrite */
    element *free_rows; /* the rest of the scratch space */
} quotient_ring;

static element *take_rows(quotient_ring *ring, size_t count) {
    element *rows = ring->free_rows;
    ring->free_rows += count * ring->length;
    return memset(rows, 0, count * ring->length * sizeof(element));
}

static void copy_row(const quotient_ring *ring, element *dst, const element *src) {
    memcpy(dst, src, ring->length * sizeof(element));
}

static void set_to_unit(const quotient_ring *ring, element *row) {
    memset(row, 0, ring->length * sizeof(element));
    row[0] = rainbow_gf240_one();
}

/* out = X * row */
static void times_x(const quotient_ring *ring, element *out, const element *row) {
    const element top = row[ring->degree - 1];
    memmove(out + 1, row, (ring->length - 1) * sizeof(element));
    out[0] = rainbow_gf240_zero();
    ring->kernels->core->scale(out, ring->modulus, top, ring->length, 1);
}

/* out = the sum of row[i] * matrix[i]. out may be the row. */
static void row_times_matrix(const quotient_ring *ring, element *out, const element *row,
                             const element *matrix) {
    ring->kernels->roots->weigh(ring->spare, matrix, ring->length, row, ring->degree);
    copy_row(ring, out, ring->spare);
}

/* The matrix of X^i * row, by which another row is multiplied with this one. */
static void make_multiples(const quotient_ring *ring, element *matrix, const element *row) {
    copy_row(ring, matrix, row);
    for (size_t i = 1; i < ring->degree; i++) {
        times_x(ring, matrix + i * ring->length, matrix + (i - 1) * ring->length);
    }
}

/* row = row^(2^count), given the matrix of X^(i * 2^count). */
static void raise_row(const quotient_ring *ring, element *row, unsigned count,
                      const element *matrix) {
    for (; count > 0; count--) {
        ring->kernels->core->mul(row, row, row, ring->length);
    }
    row_times_matrix(ring, row, row, matrix);
}

static void make_squares(const quotient_ring *ring) {
    set_to_unit(ring, ring->squares);
    for (size_t i = 1; i < ring->degree; i++) {
        element *row = ring->squares + i * ring->length;
        times_x(ring, row, row - ring->length);
        times_x(ring, row, row);
    }
}

/* For a degree of 1 or more. If the leading coefficient is zero, the modulus is X^degree. */
static quotient_ring make_ring(const element *f, size_t degree, element *scratch) {
    quotient_ring ring = {.kernels = kernels_in_use(), .degree = degree, .free_rows = scratch};
    const size_t batch = ring.kernels->roots->batch_length;
    ring.length = (degree + batch) / batch * batch;
    ring.modulus = take_rows(&ring, 1);
    ring.spare = take_rows(&ring, 1);
    ring.squares = take_rows(&ring, degree);
    ring.matrix = take_rows(&ring, degree);
    ring.kernels->core->scale(ring.modulus, f, rainbow_gf240_inv(f[degree]), degree, 0);
    ring.modulus[degree] = rainbow_gf240_one();
    make_squares(&ring);
    return ring;
}

static void set_to_x(const quotient_ring *ring, element *row) {
    set_to_unit(ring, row);
    times_x(ring, row, row);
}

/* Exchanges two rows if `swap` is 1, and takes as long if it is 0. */
static void swap_rows_if(const quotient_ring *ring, uint64_t swap, element *a, element *b) {
    const uint64_t mask = gfgen_mask(swap);
    for (size_t i = 0; i <= ring->degree; i++) {
        uint64_t change[WORDS];
        words_of(change, rainbow_gf240_add(a[i], b[i]));
        for (size_t word = 0; word < WORDS; word++) {
            change[word] &= mask;
        }
        a[i] = rainbow_gf240_add(a[i], element_of(change));
        b[i] = rainbow_gf240_add(b[i], element_of(change));
    }
}

/* 1 if any of `count` elements is nonzero, else 0. */
static uint64_t any_nonzero(const element *row, size_t count) {
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= (uint64_t)rainbow_gf240_equal(row[i], rainbow_gf240_zero()) ^ 1;
    }
    return any;
}

/* out = row / X, without the constant term. */
static void shift_down(const quotient_ring *ring, element *out, const element *row) {
    memmove(out, row + 1, (ring->length - 1) * sizeof(element));
    out[ring->length - 1] = rainbow_gf240_zero();
}
