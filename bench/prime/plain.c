#include "plain.h"

void plain_axpy(uint8_t *dst, const uint8_t *src, uint8_t c, size_t n) {
    for (size_t i = 0; i < n; i++) {
        dst[i] = (uint8_t)((dst[i] + c * src[i]) % 31);
    }
}

void narrowed_axpy(uint8_t *dst, const uint8_t *src, uint8_t c, size_t n) {
    for (size_t i = 0; i < n; i++) {
        dst[i] = (uint8_t)((uint16_t)(dst[i] + c * src[i]) % 31);
    }
}

void plain_mul(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t n) {
    for (size_t i = 0; i < n; i++) {
        dst[i] = (uint8_t)(a[i] * b[i] % 31);
    }
}

uint8_t plain_dot(const uint8_t *a, const uint8_t *b, size_t n) {
    uint32_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        sum += (uint32_t)(a[i] * b[i]);
    }
    return (uint8_t)(sum % 31);
}

void plain_quadratic(uint8_t *y, const uint8_t *system, const uint8_t *x, size_t n, size_t m) {
    uint32_t sums[64] = {0};
    for (size_t i = 0; i < n; i++) {
        for (size_t j = i; j < n; j++, system += m) {
            const uint32_t monomial = (uint32_t)(x[i] * x[j]);
            for (size_t k = 0; k < m; k++) {
                sums[k] += monomial * system[k];
            }
        }
    }
    for (size_t k = 0; k < m; k++) {
        y[k] = (uint8_t)(sums[k] % 31);
    }
}
