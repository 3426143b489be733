/* Rainbow over GF(31): formats, sampling, signing and verification. */
#include "rainbow31.h"

#include "rainbow_gf31.h"
#include "secret.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_EQUATIONS = MPKC_RAINBOW31_LAYERS * RAINBOW_MAX_DIMENSION,
    ATTEMPTS = 256,
    SAMPLE_BYTES = 4,    /* of hash output for each element */
    BLOCK_SAMPLES = 1024 /* from each hash of a long draw */
};

/* ---- Formats ---- */

mpkc_rainbow31_shape mpkc_rainbow31_shape_of(const rainbow_scheme *scheme) {
    mpkc_rainbow31_shape shape = {
        .n = mpkc_variables(scheme), .m = mpkc_equations(scheme), .r = MPKC_SEED_BYTES};
    shape.u = shape.r + (shape.n + 1) * shape.n;
    shape.end = shape.u + shape.m * shape.m;
    for (size_t i = 0, solved = 0; i < MPKC_RAINBOW31_LAYERS; i++) {
        mpkc_rainbow31_layer *layer = &shape.layers[i];
        layer->known = 1 + scheme->vinegar + solved;
        layer->oils = scheme->oil[i];
        layer->first_equation = solved;
        layer->terms = gfgen_layout_upper(layer->known, layer->known + layer->oils);
        layer->offset = shape.end;
        shape.end += gfgen_layout_entries(layer->terms) * layer->oils;
        solved += layer->oils;
    }
    return shape;
}

static void measure(rainbow_scheme *scheme) {
    const mpkc_rainbow31_shape shape = mpkc_rainbow31_shape_of(scheme);
    mpkc_measure_research(scheme, mpkc_triangle_bytes(scheme->field, shape.n + 1, shape.m),
                          shape.end, 0);
    /* A signature's bytes are not elements. It is checked as it is unpacked. */
    mpkc_set_format(&scheme->signature, rainbow_gf31_packed_bytes(shape.n), 0, 0);
}

/* ---- Sampling ---- */

/* Rejection would take a time that depends on the bytes. Reduction is uniform to within 2^-30. */
static void reduce_samples(uint8_t *out, const uint8_t *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = samples + i * SAMPLE_BYTES;
        const uint32_t sample = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                                (uint32_t)bytes[3] << 24;
        out[i] = rainbow_gf31_from_integer(sample);
    }
}

bool mpkc_rainbow31_draw(uint8_t *out, size_t count, const uint8_t *seed, mpkc_purpose purpose,
                         unsigned attempt, const uint8_t *target, size_t target_len) {
    enum { INDEX_BYTES = 4 };
    uint8_t context[INDEX_BYTES + MOST_EQUATIONS];
    uint8_t samples[BLOCK_SAMPLES * SAMPLE_BYTES];
    if (target_len > 0) {
        memcpy(context + INDEX_BYTES, target, target_len);
    }
    for (size_t done = 0; done < count; done += BLOCK_SAMPLES) {
        const size_t now = count - done < BLOCK_SAMPLES ? count - done : BLOCK_SAMPLES;
        for (size_t i = 0; i < INDEX_BYTES; i++) {
            context[i] = (uint8_t)((done / BLOCK_SAMPLES) >> (8 * i));
        }
        if (!mpkc_draw(samples, now * SAMPLE_BYTES, seed, purpose, attempt, context,
                       INDEX_BYTES + target_len)) {
            return false;
        }
        reduce_samples(out + done, samples, now);
    }
    return true;
}

static void hash_to_target(uint8_t *z, size_t m, mpkc_hash *message) {
    uint8_t samples[MOST_EQUATIONS * SAMPLE_BYTES];
    mpkc_hash_finish(message, samples, m * SAMPLE_BYTES);
    reduce_samples(z, samples, m);
}

/* ---- Signing ---- */

static size_t factors_bytes(const mpkc_rainbow31_layer *layer) {
    return layer->terms.columns * layer->oils;
}

static size_t signing_work_bytes(const mpkc_rainbow31_shape *shape) {
    size_t most = 0;
    for (size_t i = 0; i < MPKC_RAINBOW31_LAYERS; i++) {
        const mpkc_rainbow31_layer *layer = &shape->layers[i];
        const size_t bytes =
            factors_bytes(layer) + rainbow_gf31_matrix_work_bytes(layer->oils, layer->oils);
        most = bytes > most ? bytes : most;
    }
    return most;
}

/* Finds a layer's oil variables from the known ones. Returns nonzero if its system is singular. */
static int solve_layer(uint8_t *x, const uint8_t *y, const mpkc_rainbow31_layer *layer,
                       const uint8_t *key, uint8_t *work) {
    const size_t oils = layer->oils;
    /* Row j of the factors is what x_j is multiplied by, in each equation. The rows of the known
     * variables go to the right-hand side, and the others are the system's matrix. */
    uint8_t *factors = work;
    memset(factors, 0, factors_bytes(layer));
    rainbow_gf31_matrix_batch_mul_add(factors, gfgen_layout_dense(1, layer->terms.columns), x, 0,
                                      key + layer->offset, layer->terms, oils);

    uint8_t rhs[RAINBOW_MAX_DIMENSION];
    rainbow_gf31_matrix_mul_vec_left(rhs, factors, x, layer->known, oils);
    rainbow_gf31_vec_sub(rhs, y + layer->first_equation, rhs, oils);
    return rainbow_gf31_matrix_solve_left(x + layer->known, factors + layer->known * oils, rhs,
                                          oils, work + factors_bytes(layer));
}

/* Fills in x from its vinegar. Tells whether it could. */
static bool invert_central(uint8_t *x, const uint8_t *y, const mpkc_rainbow31_shape *shape,
                           const uint8_t *key, uint8_t *work) {
    int singular = 0;
    for (size_t i = 0; i < MPKC_RAINBOW31_LAYERS; i++) {
        singular |= solve_layer(x, y, &shape->layers[i], key, work);
    }
    /* Public: it shows only whether this vinegar fails, and then the vinegar is discarded. */
    MPKC_DECLASSIFY(&singular, sizeof singular);
    return !singular;
}

static int find_preimage(uint8_t *w, const uint8_t *z, const mpkc_rainbow31_shape *shape,
                         const uint8_t *key, uint8_t *work) {
    uint8_t y[MOST_EQUATIONS];
    uint8_t x[1 + MPKC_MAX_VECTOR_BYTES];
    rainbow_gf31_matrix_mul_vec_left(y, key + shape->u, z, shape->m, shape->m);
    x[0] = rainbow_gf31_one();
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!mpkc_rainbow31_draw(x + 1, shape->n - shape->m, key, MPKC_FOR_SIGNING, attempt, z,
                                 shape->m)) {
            return RAINBOW_ERROR_OPENSSL;
        }
        if (invert_central(x, y, shape, key, work)) {
            rainbow_gf31_matrix_mul_vec_left(w, key + shape->r, x, shape->n + 1, shape->n);
            return RAINBOW_OK;
        }
    }
    return RAINBOW_ERROR_SIGNING;
}

static int sign(const rainbow_scheme *scheme, uint8_t *signature, mpkc_hash *message,
                const uint8_t *secret_key, const rainbow_random *random) {
    const mpkc_rainbow31_shape shape = mpkc_rainbow31_shape_of(scheme);
    const size_t work_bytes = signing_work_bytes(&shape);
    uint8_t *work = mpkc_allocate(work_bytes);
    if (work == NULL) {
        return RAINBOW_ERROR_MEMORY;
    }
    uint8_t z[MOST_EQUATIONS];
    uint8_t w[MPKC_MAX_VECTOR_BYTES];
    (void)random;
    hash_to_target(z, shape.m, message);
    const int error = find_preimage(w, z, &shape, secret_key, work);
    mpkc_free_secret(work, work_bytes);
    if (!error) {
        rainbow_gf31_pack(signature, w, shape.n);
    }
    return error;
}

/* ---- Verification ---- */

static int verify(const rainbow_scheme *scheme, const uint8_t *signature, mpkc_hash *message,
                  const uint8_t *public_key) {
    const size_t n = mpkc_variables(scheme);
    const size_t m = mpkc_equations(scheme);
    uint8_t w[1 + MPKC_MAX_VECTOR_BYTES];
    w[0] = rainbow_gf31_one();
    if (rainbow_gf31_unpack(w + 1, signature, n) != 0) {
        return RAINBOW_ERROR_INVALID_SIGNATURE;
    }
    uint8_t z[MOST_EQUATIONS];
    uint8_t value[MOST_EQUATIONS];
    hash_to_target(z, m, message);
    rainbow_gf31_quadratic_eval_vartime(value, public_key, w, n + 1, m);
    return memcmp(value, z, m) == 0 ? RAINBOW_OK : RAINBOW_ERROR_INVALID_SIGNATURE;
}

/* ---- The scheme ---- */

static const mpkc_family family = {
    .measure = measure, .keygen = mpkc_rainbow31_keygen, .sign = sign, .verify = verify};

/* Only what the checks of keys need: the algorithms call the kernels by name. */
static const mpkc_field field = {
    .bits = rainbow_gf31_BITS, .elements_per_byte = 1, .check = rainbow_gf31_vec_check};

void mpkc_rainbow31_start(rainbow_scheme *scheme, size_t vinegar, size_t oil1, size_t oil2) {
    memset(scheme, 0, sizeof *scheme);
    scheme->family = &family;
    scheme->status = RAINBOW_STATUS_RESEARCH;
    scheme->field = &field;
    scheme->hash = MPKC_SHAKE256;
    scheme->vinegar = vinegar;
    scheme->oil[0] = oil1;
    scheme->oil[1] = oil2;
    snprintf(scheme->name, sizeof scheme->name, "rainbow-31-%zu-%zu-%zu", vinegar, oil1, oil2);
}
