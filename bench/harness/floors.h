/* The least that a kernel must do: move its operands, and XOR them. These loops use the widest
 * vectors of the machine that builds them. Lengths are multiples of FLOOR_STEP. */
#ifndef BENCH_HARNESS_FLOORS_H
#define BENCH_HARNESS_FLOORS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FLOOR_STEP = 256 };

/* dst = a ^ b. */
void floor_xor(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t len);

/* Writes the XOR of the k inputs to each of the m outputs. */
void floor_combine(uint8_t *const *out, size_t m, uint8_t *const *in, size_t k, size_t len);

/* Reads the k inputs side by side, and returns a byte of their XOR. */
uint8_t floor_read(uint8_t *const *in, size_t k, size_t len);

#ifdef __cplusplus
}
#endif

#endif
