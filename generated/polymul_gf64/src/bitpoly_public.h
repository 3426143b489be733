/* The public loops on polynomials over GF(2). */

void polymul_gf64_bitpoly_schoolbook(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b,
                                     size_t nb) {
    kernels_in_use()->bitpoly->schoolbook(c, a, na, b, nb);
}

void polymul_gf64_bitpoly_karatsuba(uint64_t *c, const uint64_t *a, const uint64_t *b, size_t n,
                                    uint64_t *scratch) {
    if (n > 0) {
        kernels_in_use()->bitpoly->karatsuba(c, a, b, n, scratch);
    }
}

size_t polymul_gf64_bitpoly_karatsuba_scratch(size_t n) {
    return gfgen_karatsuba_scratch(n);
}

void polymul_gf64_bitpoly_square(uint64_t *c, const uint64_t *a, size_t n) {
    kernels_in_use()->bitpoly->square(c, a, n);
}

static void copy_and_convert(uint64_t *dst, const uint64_t *src, size_t n, int inverse) {
    if (n == 0) {
        return;
    }
    if (dst != src) {
        memcpy(dst, src, n * sizeof *dst);
    }
    kernels_in_use()->bitpoly->convert(dst, n, inverse);
}

void polymul_gf64_bitpoly_to_novel(uint64_t *dst, const uint64_t *src, size_t n) {
    copy_and_convert(dst, src, n, 0);
}

void polymul_gf64_bitpoly_from_novel(uint64_t *dst, const uint64_t *src, size_t n) {
    copy_and_convert(dst, src, n, 1);
}

static int is_section_size(size_t size) {
    return size >= polymul_gf64_SECTION_MIN_WORDS && size <= polymul_gf64_SECTION_MAX_WORDS && (size & (size - 1)) == 0;
}

gfgen_spectrum polymul_gf64_section_evaluate(uint64_t *values, size_t size, const uint64_t *b,
                                             size_t nb) {
    gfgen_spectrum spectrum = {values, size, NULL};
    if (is_section_size(size) && nb <= size) {
        const transform_table *table = &kernels_in_use()->bitpoly->section;
        table->evaluate(values, size, b, nb);
        spectrum.kernels = table;
    }
    return spectrum;
}

int polymul_gf64_section_multiply(uint64_t *c, size_t nc, const uint64_t *a, size_t na,
                                  const gfgen_spectrum *b, uint64_t *work) {
    const transform_table *table = b->kernels;
    if (table == NULL || nc > b->size || na > b->size) {
        return -1;
    }
    table->times(c, nc, a, na, b, work);
    return 0;
}

int polymul_gf64_section_extend(uint64_t *c, size_t nc, size_t size, const uint64_t *residues,
                                size_t shells) {
    const size_t eighth = size / 8;
    if (!is_section_size(size) || shells == 0 || shells % eighth != 0 ||
        shells / eighth > SECTION_MAX_EIGHTHS || nc < size || nc - size > shells) {
        return -1;
    }
    kernels_in_use()->bitpoly->extend(c, nc, size, residues, shells);
    return 0;
}
