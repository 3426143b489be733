/* A Reed-Solomon erasure code by additive FFT, after Lin, Chung and Han.
 *
 * A codeword is the values, at the points 0 to 2k - 1, of a polynomial f of degree below k. As in
 * Leopard-RS, the first k are the parity and the last k the data. Any k of them give the rest.
 *
 * lint-field: leopard.yaml */
#include "leopard.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_N = 256 };

static void encode(leopard_t *parity, const leopard_t *data, unsigned log_k) {
    const size_t k = (size_t)1 << log_k;
    memcpy(parity, data, k);
    leopard_ifft(parity, log_k, leopard_fft_point(k));
    leopard_fft(parity, log_k, 0);
}

/* From a polynomial's values to those of its derivative. */
static void differentiate(leopard_t *values, unsigned log_n) {
    const size_t n = (size_t)1 << log_n;
    leopard_ifft(values, log_n, 0);
    leopard_fft_from_novel(values, n);
    for (size_t i = 0; i < n; i += 2) {
        values[i] = values[i + 1];
        values[i + 1] = 0;
    }
    leopard_fft_to_novel(values, n);
    leopard_fft(values, log_n, 0);
}

/* With L zero at just the lost points, f * L is known everywhere, and at those f = (f * L)' / L'.
 */
static void decode(leopard_t *word, const bool *lost, unsigned log_n) {
    const size_t n = (size_t)1 << log_n;
    leopard_t locator[MAX_N] = {1}, product[MAX_N];
    for (size_t i = 0; i < n; i++) {
        if (lost[i]) {
            product[0] = 0; /* L *= x - point i */
            memcpy(product + 1, locator, n - 1);
            leopard_vec_axpy(product, locator, leopard_fft_point(i), n);
            memcpy(locator, product, n);
        }
    }
    leopard_fft_to_novel(locator, n);
    leopard_fft(locator, log_n, 0);
    leopard_vec_mul(product, word, locator, n);
    differentiate(product, log_n);
    differentiate(locator, log_n);
    for (size_t i = 0; i < n; i++) {
        if (lost[i]) {
            word[i] = leopard_div(product[i], locator[i]);
        }
    }
}

/* Celestia's rsmt2d extends a 2 x 2 square with Leopard-RS, and its tests give this result. */
static bool matches_the_published_square(void) {
    const leopard_t square[4][4] = {{1, 2, 0, 3}, {3, 4, 8, 15}, {2, 11, 13, 4}, {0, 13, 5, 8}};
    bool same = true;
    for (int row = 0; row < 4; row++) {
        leopard_t parity[2];
        encode(parity, square[row], 1);
        printf("%d %d -> %d %d\n", square[row][0], square[row][1], parity[0], parity[1]);
        same = same && memcmp(parity, square[row] + 2, 2) == 0;
    }
    return same;
}

static bool survives_losing_half(void) {
    enum { LOG_K = 6, K = 1 << LOG_K };
    const leopard_t text[K] = "Any 64 of the 128 bytes of this codeword give back all of it.";
    leopard_t word[2 * K];
    memcpy(word + K, text, K);
    encode(word, text, LOG_K);

    bool lost[2 * K] = {false};
    for (size_t i = 0; i < K; i++) {
        const size_t place = i * 37 % sizeof word;
        lost[place] = true;
        word[place] = '?';
    }
    printf("%.61s\n", (const char *)word + K);
    decode(word, lost, LOG_K + 1);
    printf("%.61s\n", (const char *)word + K);
    return memcmp(word + K, text, K) == 0;
}

int main(void) {
    return matches_the_published_square() && survives_losing_half() ? 0 : 1;
}
