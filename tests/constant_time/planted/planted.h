/* A library with a leak of each kind, which the checkers must find. */
#include <stddef.h>
#include <stdint.h>

void planted_nothing(uint8_t *dst, const uint8_t *src, size_t n);
void planted_branch(uint8_t *dst, const uint8_t *src, size_t n);
void planted_address(uint8_t *dst, const uint8_t *src, size_t n);
void planted_vector_address(uint8_t *dst, const uint8_t *src, size_t n);
void planted_call(uint8_t *dst, const uint8_t *src, size_t n);
void planted_length(uint8_t *dst, const uint8_t *src, size_t n);
void planted_division(uint8_t *dst, const uint8_t *src, size_t n);
/* These leak only where the CPU has AVX-512. */
void planted_mask(uint8_t *dst, const uint8_t *src, size_t n);
void planted_gather(uint8_t *dst, const uint8_t *src, size_t n);
