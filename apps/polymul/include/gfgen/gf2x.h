/* The multiplication of the gf2x library, computed by polymul. A program written for gf2x keeps
 * its own <gf2x.h> and links libgfgen-gf2x instead; this header serves where that is missing. */
#ifndef GFGEN_GF2X_H
#define GFGEN_GF2X_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#define GF2X_ERROR_INVALID_ARGUMENTS (-1)
#define GF2X_ERROR_OUT_OF_MEMORY (-2)

/* c = a * b, in an + bn words. c may overlap a and b in any way. Returns 0, or one of the errors
 * above with c untouched. */
int gf2x_mul(unsigned long *c, const unsigned long *a, unsigned long an, const unsigned long *b,
             unsigned long bn);

/* Scratch that grows as needed and is kept from one product to the next. It is laid out as gf2x's
 * is; only these functions may touch its fields. */
struct gf2x_mul_pool_s {
    unsigned long *stk;
    size_t stk_size;
};
typedef struct gf2x_mul_pool_s gf2x_mul_pool_t[1];

/* Starts an empty pool; and frees its memory. */
void gf2x_mul_pool_init(gf2x_mul_pool_t pool);
void gf2x_mul_pool_clear(gf2x_mul_pool_t pool);

/* gf2x_mul with a pool, which may be NULL. */
int gf2x_mul_r(unsigned long *c, const unsigned long *a, unsigned long an, const unsigned long *b,
               unsigned long bn, gf2x_mul_pool_t pool);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
