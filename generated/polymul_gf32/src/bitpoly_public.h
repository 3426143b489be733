/* The public loops on polynomials over GF(2). */

static int is_shell_size(size_t size) {
    return size >= polymul_gf32_SHELL_MIN_WORDS && size <= polymul_gf32_SHELL_MAX_WORDS && (size & (size - 1)) == 0;
}

gfgen_spectrum polymul_gf32_shell_evaluate(uint64_t *values, size_t size, const uint64_t *b,
                                           size_t nb) {
    gfgen_spectrum spectrum = {values, size, NULL};
    if (is_shell_size(size)) {
        const transform_table *table = &kernels_in_use()->bitpoly->shell;
        table->evaluate(values, size, b, nb);
        spectrum.kernels = table;
    }
    return spectrum;
}

int polymul_gf32_shell_multiply(uint64_t *c, size_t nc, const uint64_t *a, size_t na,
                                const gfgen_spectrum *b, uint64_t *work) {
    const transform_table *table = b->kernels;
    if (table == NULL || nc > b->size) {
        return -1;
    }
    table->times(c, nc, a, na, b, work);
    return 0;
}
