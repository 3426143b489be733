/* Polynomials over GF(2) in 64-bit words: schoolbook products and squares. Needs runs.h and
 * short_products.h. */

#define SCHOOLBOOK_LONG ((size_t)192)
#define SCHOOLBOOK_SHORT ((size_t)64)

/* c += a * b, for at most so many words. Each vector of the product sums, over the words of b,
 * that word times a window of a. */
GFGEN_KERNEL void add_block_product(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b,
                                    size_t nb) {
    vec padded[SCHOOLBOOK_LONG / VEC_WORDS + 2];
    vec lows[(SCHOOLBOOK_LONG + SCHOOLBOOK_SHORT) / VEC_WORDS];
    vec highs[(SCHOOLBOOK_LONG + SCHOOLBOOK_SHORT) / VEC_WORDS + 1];
    const size_t words = na + nb;
    padded[0] = v_zero();
    for (size_t i = 0; i < na + VEC_WORDS; i += VEC_WORDS) {
        padded[1 + i / VEC_WORDS] = load_clipped(a, 8 * i, 8 * na);
    }
    highs[0] = v_zero();
    for (size_t k = 0; k < words; k += VEC_WORDS) {
        vec sum[2] = {v_zero(), v_zero()};
        const size_t end = gfgen_min(nb, k + VEC_WORDS);
        for (size_t j = k < na ? 0 : k - na + 1; j < end; j++) {
            v_clmul_add(sum, v_load((uint8_t *)padded + 8 * (VEC_WORDS + k - j)), v_splat64(b[j]));
        }
        lows[k / VEC_WORDS] = v_low_words(sum);
        highs[k / VEC_WORDS + 1] = v_high_words(sum);
    }
    for (size_t k = 0; k < words; k += VEC_WORDS) {
        const vec carried = v_load((uint8_t *)highs + 8 * (VEC_WORDS + k - 1));
        const vec old = load_clipped(c, 8 * k, 8 * words);
        store_clipped(c, 8 * k, 8 * words, v_xor3(old, lows[k / VEC_WORDS], carried));
    }
}

GFGEN_KERNEL void product_by_blocks(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b,
                                    size_t nb) {
    for (size_t k = 0; k < na + nb; k += VEC_WORDS) {
        store_clipped(c, 8 * k, 8 * (na + nb), v_zero());
    }
    for (size_t j = 0; j < nb; j += SCHOOLBOOK_SHORT) {
        for (size_t i = 0; i < na; i += SCHOOLBOOK_LONG) {
            add_block_product(c + i + j, a + i, gfgen_min(SCHOOLBOOK_LONG, na - i), b + j,
                              gfgen_min(SCHOOLBOOK_SHORT, nb - j));
        }
    }
}

/* c = a * b, in na + nb words. */
GFGEN_KERNEL void schoolbook_words(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b,
                                   size_t nb) {
    if (na < nb) {
        schoolbook_words(c, b, nb, a, na);
        return;
    }
#ifdef SHORT_WORDS
    if (nb != 0 && (na <= SHORT_WORDS || nb <= DIGIT_WORDS)) {
        short_product(c, a, na, b, nb);
        return;
    }
#endif
    product_by_blocks(c, a, na, b, nb);
}

/* c = a * a, in 2 * n words: the cross terms cancel, which leaves the square of each word. */
GFGEN_KERNEL void square_words(uint64_t *c, const uint64_t *a, size_t n) {
    for (size_t i = 0; i < n; i += VEC_WORDS) {
        const vec x = load_clipped(a, 8 * i, 8 * n);
        vec product[2];
        v_clmul(product, x, x);
        const vec low = v_low_words(product);
        const vec high = v_high_words(product);
        vec squares[2] = {v_zip_low64(low, high), v_zip_high64(low, high)};
        v_zip_lanes(squares);
        store_clipped(c, 16 * i, 16 * n, squares[0]);
        store_clipped(c, 16 * i + VEC_BYTES, 16 * n, squares[1]);
    }
}
