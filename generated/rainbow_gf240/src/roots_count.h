/* The distinct roots of f in a field of q elements are those of gcd(f, X^q - X). */

/* Squaring STRIDE times is one matrix product, once the coefficients have been squared. */
#define STRIDE 15

/* Sets the row to X^q. `multiples` is a matrix to work in. */
static void raise_x_to_q(const quotient_ring *ring, element *row, element *multiples) {
    set_to_x(ring, row);
    for (int i = 0; i < STRIDE; i++) {
        raise_row(ring, row, 1, ring->squares);
    }
    make_multiples(ring, multiples, row);
    for (int i = 0; i < BITS % STRIDE; i++) {
        raise_row(ring, row, 1, ring->squares);
    }
    set_to_unit(ring, ring->matrix);
    for (size_t i = 1; i < ring->degree; i++) {
        element *power = ring->matrix + i * ring->length;
        row_times_matrix(ring, power, power - ring->length, multiples);
    }
    for (int i = 1; i < BITS / STRIDE; i++) {
        raise_row(ring, row, STRIDE, ring->matrix);
    }
}

/* Returns the degree of gcd(f, h), and leaves a multiple of it in the first of the two rows of
 * `pair`, highest coefficient first. These are the division steps of Bernstein and Yang, "Fast
 * constant-time gcd computation and modular inversion". */
static uint64_t reversed_gcd(const quotient_ring *ring, element *pair, const element *h) {
    const size_t degree = ring->degree;
    element *f = pair;
    element *g = pair + ring->length;
    for (size_t i = 0; i <= degree; i++) {
        f[i] = ring->modulus[degree - i];
        g[i] = i < degree ? h[degree - 1 - i] : rainbow_gf240_zero();
    }
    int64_t delta = 1;
    for (size_t step = 0; step < 2 * degree - 1; step++) {
        const uint64_t swap = gfgen_is_less(0, delta) & any_nonzero(g, 1);
        swap_rows_if(ring, swap, f, g);
        delta = (delta ^ (int64_t)gfgen_mask(swap)) + (int64_t)swap + 1;
        const element weights[2] = {g[0], f[0]};
        ring->kernels->roots->weigh(ring->spare, pair, ring->length, weights, 2);
        shift_down(ring, g, ring->spare);
    }
    return (uint64_t)delta / 2;
}

/* Returns the number of distinct roots, and points *gcd to their polynomial, reversed. */
static uint64_t count_roots_in(quotient_ring *ring, element **gcd) {
    element *h = take_rows(ring, 1);
    *gcd = take_rows(ring, 2);
    raise_x_to_q(ring, h, ring->free_rows);
    set_to_x(ring, ring->spare);
    ring->kernels->core->add(h, h, ring->spare, ring->length);
    return reversed_gcd(ring, *gcd, h);
}
