/* The public additive FFT, and products of polynomials. */

element polymul_gf64_fft_point(uint64_t index) {
    return fft_point(index);
}

void polymul_gf64_fft_to_novel(element *data, size_t n) {
    kernels_in_use()->fft->convert(data, n, 0);
}

void polymul_gf64_fft_from_novel(element *data, size_t n) {
    kernels_in_use()->fft->convert(data, n, 1);
}

static int fft_on_coset(element *data, unsigned levels, element shift, fft_mode mode) {
    element shifts[FFT_MAX_LEVELS];
    if (levels > FFT_MAX_LEVELS) {
        return -1;
    }
    if (levels == 0) {
        return 0;
    }
    shifts[0] = shift;
    for (unsigned level = 1; level < levels; level++) {
        shifts[level] = polymul_gf64_add(polymul_gf64_sqr(shifts[level - 1]), shifts[level - 1]);
    }
    kernels_in_use()->fft->run(data, levels, shifts, mode, NULL);
    return 0;
}

int polymul_gf64_fft(element *data, unsigned log_n, element shift) {
    return fft_on_coset(data, log_n, shift, FFT_FORWARD);
}

int polymul_gf64_ifft(element *data, unsigned log_n, element shift) {
    return fft_on_coset(data, log_n, shift, FFT_INVERSE);
}

/* ---- Products ---- */

/* c += a * b, a row for each coefficient of b. */
static void add_poly_rows(const kernel_tables *tables, element *c, const element *a, size_t na,
                          const element *b, size_t nb) {
    for (size_t i = 0; i < nb; i++) {
        tables->core->scale(c + i, a, b[i], na, 1);
    }
}

#define POLY_LEAST_TRANSFORMED 48 /* coefficients in the shorter operand */

/* One transform if the field has the points for it, unless pieces of a much longer a are quicker. */
static unsigned poly_levels(size_t na, size_t nb) {
    const size_t length = na / 8 < nb ? na + nb - 1 : 8 * nb;
    return (unsigned)gfgen_min(gfgen_ceiling_log2(length), FFT_MAX_LEVELS);
}

static void load_poly_piece(const kernel_tables *tables, element *data, size_t size,
                            const element *piece, size_t n) {
    memcpy(data, piece, n * sizeof(element));
    memset(data + n, 0, (size - n) * sizeof(element));
    tables->fft->convert(data, n, 0);
}

/* c += a * b, in pieces whose products fit the transform. */
static void add_poly_pieces(const kernel_tables *tables, element *c, const element *a, size_t na,
                            const element *b, size_t nb, element *scratch) {
    static const element no_shifts[FFT_MAX_LEVELS];
    const unsigned levels = poly_levels(na, nb);
    const size_t size = (size_t)1 << levels;
    element *values = scratch;
    element *work = scratch + size;
    for (size_t j = 0; j < nb; j += size / 2) {
        const size_t b_piece = gfgen_min(nb - j, size / 2);
        const size_t step = size - b_piece + 1;
        load_poly_piece(tables, values, size, b + j, b_piece);
        tables->fft->run(values, levels, no_shifts, FFT_UNORDERED, NULL);
        for (size_t i = 0; i < na; i += step) {
            const size_t a_piece = gfgen_min(na - i, step);
            const size_t length = a_piece + b_piece - 1;
            load_poly_piece(tables, work, size, a + i, a_piece);
            tables->fft->run(work, levels, no_shifts, FFT_PRODUCT, values);
            tables->fft->convert(work, length, 1);
            tables->core->add(c + i + j, c + i + j, work, length);
        }
    }
}

size_t polymul_gf64_poly_mul_scratch(size_t na, size_t nb) {
    if (na < nb) {
        return polymul_gf64_poly_mul_scratch(nb, na);
    }
    return nb < POLY_LEAST_TRANSFORMED ? 0 : (size_t)2 << poly_levels(na, nb);
}

void polymul_gf64_poly_mul(element *c, const element *a, size_t na, const element *b, size_t nb,
                           element *scratch) {
    if (na < nb) {
        polymul_gf64_poly_mul(c, b, nb, a, na, scratch);
        return;
    }
    if (nb == 0) {
        return;
    }
    memset(c, 0, (na + nb - 1) * sizeof(element));
    if (nb >= POLY_LEAST_TRANSFORMED) {
        add_poly_pieces(kernels_in_use(), c, a, na, b, nb, scratch);
        return;
    }
    add_poly_rows(kernels_in_use(), c, a, na, b, nb);
}
