/* Rainbow over GF(31): key generation.
 *
 * With S and T undoing R and U, x = (1, w) * S and z = y * T. So a central form x * F * x' is the
 * form S * F * S' in (1, w), and T mixes those into the public ones. */
#include "rainbow31.h"
#include "rainbow_gf31.h"
#include "secret.h"

#include <string.h>

/* The parts of one allocation. */
typedef struct workspace {
    uint8_t *s, *t;
    uint8_t *elimination;
    uint8_t *halves, *forms; /* S * F and S * F * S', for the forms F of one layer */
    size_t bytes;
} workspace;

static bool open_workspace(workspace *space, const mpkc_rainbow31_shape *shape) {
    const size_t width = shape->n + 1;
    const size_t first = shape->layers[0].oils;
    const size_t second = shape->layers[1].oils;
    const size_t depth = first > second ? first : second;
    const size_t t = width * width;
    const size_t elimination = t + shape->m * shape->m;
    const size_t halves = elimination + rainbow_gf31_matrix_work_bytes(width, width);
    const size_t forms = halves + width * width * depth;
    space->bytes = forms + gfgen_layout_entries(gfgen_layout_upper(width, width)) * depth;
    space->s = mpkc_allocate(space->bytes);
    if (space->s == NULL) {
        return false;
    }
    space->t = space->s + t;
    space->elimination = space->s + elimination;
    space->halves = space->s + halves;
    space->forms = space->s + forms;
    return true;
}

static int invert_linear(const mpkc_secret_map *map) {
    return rainbow_gf31_matrix_invert(map->inverse, map->drawn, map->size, map->work);
}

/* An affine map, whose offset is its first row, is made square by a first column that keeps the 1.
 * The inverse takes (1, output) to (1, input). */
static int invert_affine(const mpkc_secret_map *map) {
    const size_t width = map->size;
    for (size_t row = 0; row < width; row++) {
        map->inverse[row * width] = row == 0 ? rainbow_gf31_one() : rainbow_gf31_zero();
        memcpy(map->inverse + row * width + 1, map->drawn + row * (width - 1), width - 1);
    }
    return rainbow_gf31_matrix_invert(map->inverse, map->inverse, width, map->work);
}

static int draw_secrets(uint8_t *key, const mpkc_rainbow31_shape *shape, const workspace *space) {
    const mpkc_secret_map input = {.purpose = MPKC_FOR_INPUT_MAP,
                                   .draw = mpkc_rainbow31_draw,
                                   .drawn = key + shape->r,
                                   .drawn_len = (shape->n + 1) * shape->n,
                                   .invert = invert_affine,
                                   .inverse = space->s,
                                   .size = shape->n + 1,
                                   .work = space->elimination};
    const mpkc_secret_map output = {.purpose = MPKC_FOR_OUTPUT_MAP,
                                    .draw = mpkc_rainbow31_draw,
                                    .drawn = key + shape->u,
                                    .drawn_len = shape->m * shape->m,
                                    .invert = invert_linear,
                                    .inverse = space->t,
                                    .size = shape->m,
                                    .work = space->elimination};
    int error = mpkc_draw_invertible(&input, key);
    if (!error) {
        error = mpkc_draw_invertible(&output, key);
    }
    if (error) {
        return error;
    }
    const size_t central = shape->layers[0].offset;
    const bool drawn = mpkc_rainbow31_draw(key + central, shape->end - central, key,
                                           MPKC_FOR_CENTRAL_MAP, 0, NULL, 0);
    return drawn ? RAINBOW_OK : RAINBOW_ERROR_OPENSSL;
}

/* Adds a layer's share to the public map. */
static void add_layer(uint8_t *public_key, const mpkc_rainbow31_layer *layer, const uint8_t *key,
                      const mpkc_rainbow31_shape *shape, const workspace *space) {
    const size_t width = shape->n + 1;
    const size_t depth = layer->oils;
    const gfgen_layout halves = gfgen_layout_dense(width, layer->terms.columns);
    const gfgen_layout forms = gfgen_layout_upper(width, width);
    memset(space->halves, 0, gfgen_layout_entries(halves) * depth);
    memset(space->forms, 0, gfgen_layout_entries(forms) * depth);
    rainbow_gf31_matrix_batch_mul_add(space->halves, halves, space->s, width, key + layer->offset,
                                      layer->terms, depth);
    /* This is the transpose of S * F * S', which is the same form. */
    rainbow_gf31_matrix_batch_mul_add(space->forms, forms, space->s, width, space->halves,
                                      gfgen_layout_transposed(halves), depth);
    rainbow_gf31_matrix_mul_add(public_key, shape->m, space->forms, depth,
                                space->t + layer->first_equation * shape->m, shape->m,
                                gfgen_layout_entries(forms), depth, shape->m);
}

int mpkc_rainbow31_keygen(const rainbow_scheme *scheme, uint8_t *public_key, uint8_t *secret_key,
                          const uint8_t *seed) {
    const mpkc_rainbow31_shape shape = mpkc_rainbow31_shape_of(scheme);
    workspace space;
    if (!open_workspace(&space, &shape)) {
        return RAINBOW_ERROR_MEMORY;
    }
    memset(public_key, 0, scheme->public_key.bytes);
    mpkc_start_research_keys(scheme, public_key, secret_key, seed);
    const int error = draw_secrets(secret_key, &shape, &space);
    for (size_t i = 0; !error && i < MPKC_RAINBOW31_LAYERS; i++) {
        add_layer(public_key, &shape.layers[i], secret_key, &shape, &space);
    }
    mpkc_free_secret(space.s, space.bytes);
    return error;
}
