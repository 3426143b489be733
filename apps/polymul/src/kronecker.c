#include "kronecker.h"

#include "words.h"

typedef polymul_gf128_t coefficient;

gfgen_spectrum polymul_kronecker_evaluate(uint64_t *values, size_t size, const uint64_t *b,
                                          size_t nb) {
    /* Basis conversion only adds, so it can run before the words are widened. */
    uint64_t *novel = values + 2 * size - nb;
    copy_words(novel, b, nb);
    polymul_gf64_fft_to_novel(novel, nb);
    for (size_t i = 0; i < nb; i++) {
        values[2 * i] = novel[i];
        values[2 * i + 1] = 0;
    }
    clear_words(values + 2 * nb, 2 * (size - nb));
    polymul_gf128_fft((coefficient *)values, floor_log2(size), polymul_gf128_zero());
    const gfgen_spectrum spectrum = {.values = values, .size = size};
    return spectrum;
}

void polymul_kronecker_multiply(uint64_t *c, size_t words, const uint64_t *a, size_t na,
                                const gfgen_spectrum *b, uint64_t *work) {
    coefficient *product = (coefficient *)work;
    polymul_kronecker_evaluate(work, b->size, a, na);
    polymul_gf128_vec_mul(product, product, (const coefficient *)b->values, b->size);
    polymul_gf128_ifft(product, floor_log2(b->size), polymul_gf128_zero());
    polymul_gf128_fft_from_novel(product, words);
    c[0] = product[0].w[0];
    for (size_t i = 1; i < words; i++) {
        c[i] = product[i].w[0] ^ product[i - 1].w[1];
    }
}
