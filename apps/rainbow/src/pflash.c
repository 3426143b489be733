/* PFLASH: the central map is a power in a big field, the first variable is fixed at zero, and the
 * last equations are withheld. A research scheme that must protect nothing.
 *
 * The key's own part is the first four columns of the inverse of S, each as a row: they tell
 * whether an attempt's first variable is zero, without the cost of the others. */
#include "hidden_field.h"
#include "rainbow_gf2.h"
#include "secret.h"

#include <string.h>

/* One attempt in 16 succeeds, so all of them fail once in 2^190. */
enum { PREFIX_BITS = 4, ATTEMPTS_PER_DRAW = 8, DRAWS = 256 };

static void measure(rainbow_scheme *scheme) {
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    const size_t system = mpkc_triangle_bytes(hidden.field, hidden.variables, hidden.equations);
    mpkc_measure_research(scheme, system, hidden.own_at + PREFIX_BITS * hidden.w_bytes,
                          hidden.w_bytes);
}

static void central_map(const void *central, uint8_t *y, const uint8_t *inner, bool h) {
    const mpkc_big_field *big = central;
    (void)h;
    big->central(y, inner);
}

static int keygen(const rainbow_scheme *scheme, uint8_t *public_key, uint8_t *secret_key,
                  const uint8_t *seed) {
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    const size_t bytes = hidden.w_bytes;
    mpkc_start_research_keys(scheme, public_key, secret_key, seed);
    const int error = mpkc_hide(&hidden, public_key, secret_key, true, central_map, hidden.big);
    uint8_t *columns = secret_key + hidden.own_at;
    memset(columns, 0, PREFIX_BITS * bytes);
    for (size_t row = 0; !error && row < 8 * bytes; row++) {
        for (size_t bit = 0; bit < PREFIX_BITS; bit++) {
            const uint8_t *entries = secret_key + MPKC_SEED_BYTES + row * bytes;
            rainbow_gf2_packed_set(columns + bit * bytes, row,
                                   rainbow_gf2_packed_get(entries, bit));
        }
    }
    return error;
}

static bool has_zero_prefix(const mpkc_hidden_field *hidden, const uint8_t *secret_key,
                            const uint8_t *inner) {
    uint8_t prefix = 0;
    for (size_t bit = 0; bit < PREFIX_BITS; bit++) {
        const uint8_t *column = secret_key + hidden->own_at + bit * hidden->w_bytes;
        prefix |= rainbow_gf2_packed_dot(column, inner, 8 * hidden->w_bytes);
    }
    /* Public: it shows only whether this attempt fails, and then the attempt is discarded. */
    MPKC_DECLASSIFY(&prefix, sizeof prefix);
    return prefix == 0;
}

static int sign(const rainbow_scheme *scheme, uint8_t *signature, mpkc_hash *message,
                const uint8_t *secret_key, const rainbow_random *random) {
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    const size_t padding_bytes = hidden.w_bytes - hidden.z_bytes;
    uint8_t target[MPKC_RESEARCH_BYTES];
    uint8_t unpadded[MPKC_RESEARCH_BYTES];
    (void)random;
    mpkc_hash_finish(message, target, hidden.z_bytes);
    mpkc_reach_big_field(&hidden, unpadded, secret_key, target);

    for (unsigned draw = 0; draw < DRAWS; draw++) {
        uint8_t paddings[ATTEMPTS_PER_DRAW * MPKC_RESEARCH_BYTES];
        if (!mpkc_draw(paddings, ATTEMPTS_PER_DRAW * padding_bytes, secret_key, MPKC_FOR_SIGNING,
                       draw, target, hidden.z_bytes)) {
            return RAINBOW_ERROR_OPENSSL;
        }
        for (size_t attempt = 0; attempt < ATTEMPTS_PER_DRAW; attempt++) {
            uint8_t x[MPKC_RESEARCH_BYTES];
            memcpy(x, unpadded, hidden.w_bytes);
            mpkc_add_padding(&hidden, x, secret_key, paddings + attempt * padding_bytes);
            hidden.big->undo(x, x);
            mpkc_remove_offset(&hidden, x, secret_key);
            if (has_zero_prefix(&hidden, secret_key, x)) {
                mpkc_leave_big_field(&hidden, signature, secret_key, x);
                return RAINBOW_OK;
            }
        }
    }
    return RAINBOW_ERROR_SIGNING;
}

static int verify(const rainbow_scheme *scheme, const uint8_t *signature, mpkc_hash *message,
                  const uint8_t *public_key) {
    static const uint8_t zeros[MPKC_RESEARCH_BYTES];
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    uint8_t w[MPKC_RESEARCH_BYTES];
    uint8_t difference[MPKC_RESEARCH_BYTES];
    if (signature[0] % (1U << PREFIX_BITS) != 0) {
        return RAINBOW_ERROR_INVALID_SIGNATURE;
    }
    memcpy(w, signature, hidden.w_bytes);
    w[0] |= 1; /* h */
    mpkc_hash_finish(message, difference, hidden.z_bytes);
    mpkc_add_public_value(hidden.field, difference, public_key, w, hidden.variables,
                          hidden.equations);
    const bool valid = memcmp(difference, zeros, hidden.z_bytes) == 0;
    return valid ? RAINBOW_OK : RAINBOW_ERROR_INVALID_SIGNATURE;
}

const mpkc_family mpkc_pflash = {
    .measure = measure, .keygen = keygen, .sign = sign, .verify = verify};
