/* Arithmetic modulo 31 as one writes it without a library, left to the compiler to vectorise. */
#ifndef BENCH_PRIME_PLAIN_H
#define BENCH_PRIME_PLAIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void plain_axpy(uint8_t *dst, const uint8_t *src, uint8_t c, size_t n);
/* The same with a cast that lets the compiler keep to 16-bit lanes. */
void narrowed_axpy(uint8_t *dst, const uint8_t *src, uint8_t c, size_t n);
void plain_mul(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t n);
/* These reduce only at the end, and suit sums below 2^32 and m up to 64. */
uint8_t plain_dot(const uint8_t *a, const uint8_t *b, size_t n);
void plain_quadratic(uint8_t *y, const uint8_t *system, const uint8_t *x, size_t n, size_t m);

#ifdef __cplusplus
}
#endif

#endif
