/* The default generator lists. Each has a generated kernel that computes all its checksums in one
 * pass, with far less arithmetic than a matrix needs. */
#ifndef RAIDQ_FUSED_H
#define RAIDQ_FUSED_H

#include "symbol.h"

enum { MAX_FUSED = 4 };

typedef struct fused_kernel {
    unsigned m;
    unsigned max_k; /* the largest k for which the list is a default */
    unsigned cost;  /* vector operations for each input vector, as raidq_transform_cost counts */
    size_t symbol_bytes;
    const void *generators; /* m elements of symbol_bytes each */
    void (*checksums)(uint8_t *const *out, const uint8_t *const *in, size_t k, size_t n);
    void (*syndromes)(uint8_t *const *out, const uint8_t *const *stored, const uint8_t *const *in,
                      size_t k, size_t n);
} fused_kernel;

/* The kernel of the default code for k and m, or NULL where the default is Cauchy. */
const fused_kernel *raidq_fused_default(unsigned k, unsigned m);

/* The kernel for the longest start of these m generators that has one, or NULL. */
const fused_kernel *raidq_fused_prefix(const symbol *generators, unsigned m);

symbol raidq_fused_generator(const fused_kernel *kernel, unsigned index);

/* The n that the kernel takes for blocks of len bytes. */
static inline size_t fused_symbols(const fused_kernel *kernel, size_t len) {
    return kernel->symbol_bytes == 1 ? len : len / sizeof(symbol);
}

#endif /* RAIDQ_FUSED_H */
