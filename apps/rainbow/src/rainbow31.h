/* Rainbow over GF(31), as in section 2.2 of "Implementing 128-Bit Secure MPKC Signatures" by Chen,
 * Li, Peng, Yang and Cheng. A research scheme that must protect nothing. See docs/rainbow-31.md.
 *
 * Vectors are rows. The central variables are x = (1, vinegar, first oil, second oil), so that
 * linear and constant terms are quadratic ones. A signature w of a target z is w = x * R, where the
 * central map takes x to z * U.
 *
 *     secret key   seed | R | U | first layer | second layer | version */
#ifndef MPKC_RAINBOW31_H
#define MPKC_RAINBOW31_H

#include "research.h"

enum { MPKC_RAINBOW31_LAYERS = 2 };

/* A layer has `oils` equations, which are linear in the `oils` variables after the `known` ones. */
typedef struct mpkc_rainbow31_layer {
    size_t known, oils;
    size_t first_equation;
    gfgen_layout terms; /* x_i * x_j, for i < known and i <= j < known + oils */
    size_t offset;      /* of their coefficients in the secret key */
} mpkc_rainbow31_layer;

typedef struct mpkc_rainbow31_shape {
    size_t n, m;      /* the variables of a signature, and the equations */
    size_t r, u, end; /* offsets in the secret key: of R, of U and of the version */
    mpkc_rainbow31_layer layers[MPKC_RAINBOW31_LAYERS];
} mpkc_rainbow31_shape;

mpkc_rainbow31_shape mpkc_rainbow31_shape_of(const rainbow_scheme *scheme);

/* As mpkc_draw, but it gives elements. */
mpkc_draw_function mpkc_rainbow31_draw;

int mpkc_rainbow31_keygen(const rainbow_scheme *scheme, uint8_t *public_key, uint8_t *secret_key,
                          const uint8_t *seed);

/* Starts the scheme rainbow-31-V-O1-O2. Its formats are still to be measured. */
void mpkc_rainbow31_start(rainbow_scheme *scheme, size_t vinegar, size_t oil1, size_t oil2);

#endif
