/* What the research schemes share. Each hides a central map between two secret affine maps, has
 * keys that end in a format version, and signs deterministically. See docs/research-schemes.md. */
#ifndef MPKC_RESEARCH_H
#define MPKC_RESEARCH_H

#include "scheme.h"

#define MPKC_RESEARCH_VERSION 1
#define MPKC_RESEARCH_BYTES 128 /* enough for any of their vectors */

extern const mpkc_family mpkc_tts;
extern const mpkc_family mpkc_pflash;
extern const mpkc_family mpkc_gui;

/* The index-th research scheme, or NULL past the last. Its formats are still to be measured. */
const rainbow_scheme *mpkc_research_scheme_at(size_t index);

/* Sets the formats from the lengths of the keys without their version. */
void mpkc_measure_research(rainbow_scheme *scheme, size_t public_key, size_t secret_key,
                           size_t signature);

/* Starts the two keys: the seed, and the versions. */
void mpkc_start_research_keys(const rainbow_scheme *scheme, uint8_t *public_key,
                              uint8_t *secret_key, const uint8_t *seed);

/* What a draw is for, so that no two are alike. */
typedef enum mpkc_purpose {
    MPKC_FOR_INPUT_MAP = 'S',
    MPKC_FOR_OUTPUT_MAP = 'T',
    MPKC_FOR_CENTRAL_MAP = 'Q',
    MPKC_FOR_SIGNING = 'R'
} mpkc_purpose;

/* SHAKE256(seed | purpose | attempt, in two bytes | target). Tells whether it could hash. */
typedef bool mpkc_draw_function(uint8_t *out, size_t len, const uint8_t *seed, mpkc_purpose purpose,
                                unsigned attempt, const uint8_t *target, size_t target_len);
mpkc_draw_function mpkc_draw;

/* A secret map, which must be invertible. */
typedef struct mpkc_secret_map mpkc_secret_map;
struct mpkc_secret_map {
    mpkc_purpose purpose;
    mpkc_draw_function *draw;
    uint8_t *drawn;
    size_t drawn_len;
    /* Writes `inverse`, of a matrix with `size` rows. Returns nonzero if the draw is singular. */
    int (*invert)(const mpkc_secret_map *map);
    uint8_t *inverse;
    size_t size;
    void *work; /* for `invert` */
};

/* Draws the map until it has an inverse. */
int mpkc_draw_invertible(const mpkc_secret_map *map, const uint8_t *seed);

/* A public map as the composition of the secret ones. It is homogeneous: one of its variables, h,
 * stands for the constant 1. */
typedef struct mpkc_composition {
    const mpkc_field *field;
    size_t variables, equations;
    size_t constant;       /* the index of h */
    const uint8_t *images; /* of each variable under the first secret map */
    size_t image_bytes, image_stride;
    /* The rest of the way, from a sum of images in which h is 0 or 1. */
    void (*finish)(const void *secrets, uint8_t *value, const uint8_t *image, bool h);
    const void *secrets;
} mpkc_composition;

/* Writes the coefficients of the map, from its values at unit vectors and at sums of two. */
void mpkc_interpolate(uint8_t *system, const mpkc_composition *map);

static inline size_t mpkc_triangle_bytes(const mpkc_field *field, size_t variables,
                                         size_t equations) {
    return variables * (variables + 1) / 2 * mpkc_bytes(field, equations);
}

/* value += the public map at w. */
static inline void mpkc_add_public_value(const mpkc_field *field, uint8_t *value,
                                         const uint8_t *system, const uint8_t *w, size_t variables,
                                         size_t equations) {
    const gfgen_layout layout = gfgen_layout_upper(variables, variables);
    field->add_block_vartime(value, system, layout, w, w, equations);
}

/* dst += src in any binary field. */
static inline void mpkc_add_bytes(uint8_t *dst, const uint8_t *src, size_t len) {
    mpkc_tower_gf256.add(dst, dst, src, len);
}

#endif
