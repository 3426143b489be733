/* GUI: HFEv- inverted several times in a chain. A research scheme that must protect nothing.
 *
 * With q the order of the small field, and v the vinegar variables followed by h, the central map
 * is
 *
 *     the sum of alpha_e X^e, over e = q^i + q^j <= d, where alpha_d is one and, for q = 2, i < j;
 *     plus the sum of beta_e(v) X^e, over e = q^i <= d, where beta_e is linear;
 *     plus gamma(v), which is quadratic.
 *
 * The key's own part is the coefficients: those of each X^e by increasing e, then gamma's. */
#include "hidden_field.h"
#include "rainbow_gf240.h"
#include "rainbow_gf4.h"
#include "secret.h"

#include <string.h>

typedef rainbow_gf240_t element;

/* About one attempt in e succeeds, so all of them fail once in 2^169. */
enum { MOST_DEGREE = 17, MOST_VINEGAR = 17, MOST_COEFFICIENTS = 224, MOST_ROUNDS = 3 };
enum { ATTEMPTS = 256, DIGEST_BYTES = 32, ELEMENT_BYTES = rainbow_gf240_BYTES };

typedef struct central_polynomial {
    mpkc_hidden_field hidden;
    size_t degree;
    size_t vinegar; /* with h */
    element coefficients[MOST_COEFFICIENTS];
} central_polynomial;

/* How many coefficients of the key go into that of X^e, for 0 < e < d. */
static size_t coefficients_of_power(const mpkc_hidden_field *hidden, size_t e) {
    const size_t q = (size_t)1 << hidden->field->bits;
    size_t digit_sum = 0;
    for (; e > 0; e /= q) {
        digit_sum += e % q;
    }
    return digit_sum == 1 ? hidden->variables - hidden->big->degree + 1 : digit_sum == 2;
}

static size_t coefficient_count(const mpkc_hidden_field *hidden) {
    const size_t vinegar = hidden->variables - hidden->big->degree + 1;
    size_t count = vinegar * (vinegar + 1) / 2;
    for (size_t e = 1; e < hidden->big->central_degree; e++) {
        count += coefficients_of_power(hidden, e);
    }
    return count;
}

static void measure(rainbow_scheme *scheme) {
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    const size_t system = mpkc_triangle_bytes(hidden.field, hidden.variables + 1, hidden.equations);
    const size_t extra = hidden.w_bytes - hidden.z_bytes;
    mpkc_measure_research(scheme, system,
                          hidden.own_at + coefficient_count(&hidden) * ELEMENT_BYTES,
                          hidden.z_bytes + hidden.big->rounds * extra);
}

static void read_central(central_polynomial *central, const rainbow_scheme *scheme,
                         const uint8_t *secret_key) {
    central->hidden = mpkc_hidden_field_of(scheme);
    central->degree = scheme->big_field->central_degree;
    central->vinegar = central->hidden.variables - scheme->big_field->degree + 1;
    const uint8_t *bytes = secret_key + central->hidden.own_at;
    const size_t count = coefficient_count(&central->hidden);
    for (size_t i = 0; i < count; i++) {
        rainbow_gf240_from_bytes(&central->coefficients[i], bytes + i * ELEMENT_BYTES);
    }
}

/* Writes the polynomial in X that the packed vinegar and h leave. */
static void fix_vinegar(const central_polynomial *central, element *f, const uint8_t *packed,
                        bool h) {
    const unsigned bits = central->hidden.field->bits;
    const size_t count = central->vinegar;
    element v[MOST_VINEGAR];
    for (size_t i = 0; i + 1 < count; i++) {
        /* GF(2) is the first bit of GF(4). */
        const unsigned small = (packed[i * bits / 8] >> (i * bits % 8)) & ((1U << bits) - 1);
        v[i] = rainbow_gf4_to_rainbow_gf240((rainbow_gf4_t)small);
    }
    v[count - 1] = h ? rainbow_gf240_one() : rainbow_gf240_zero();

    const element *next = central->coefficients;
    for (size_t e = 1; e < central->degree; e++) {
        const size_t taken = coefficients_of_power(&central->hidden, e);
        f[e] = taken == 1 ? *next : rainbow_gf240_vec_dot(next, v, taken);
        next += taken;
    }
    f[central->degree] = rainbow_gf240_one();
    element rows[MOST_VINEGAR];
    for (size_t i = 0; i < count; i++) {
        rows[i] = rainbow_gf240_vec_dot(next, v + i, count - i);
        next += count - i;
    }
    f[0] = rainbow_gf240_vec_dot(rows, v, count);
}

static void central_map(const void *secrets, uint8_t *y, const uint8_t *inner, bool h) {
    const central_polynomial *central = secrets;
    element f[MOST_DEGREE + 1];
    element x;
    rainbow_gf240_from_bytes(&x, inner);
    fix_vinegar(central, f, inner + ELEMENT_BYTES, h);
    element value = f[central->degree];
    for (size_t e = central->degree; e-- > 0;) {
        value = rainbow_gf240_add(rainbow_gf240_mul(value, x), f[e]);
    }
    rainbow_gf240_to_bytes(y, value);
}

static int keygen(const rainbow_scheme *scheme, uint8_t *public_key, uint8_t *secret_key,
                  const uint8_t *seed) {
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    mpkc_start_research_keys(scheme, public_key, secret_key, seed);
    if (!mpkc_draw(secret_key + hidden.own_at, coefficient_count(&hidden) * ELEMENT_BYTES, seed,
                   MPKC_FOR_CENTRAL_MAP, 0, NULL, 0)) {
        return RAINBOW_ERROR_OPENSSL;
    }
    central_polynomial central;
    read_central(&central, scheme, secret_key);
    const int error = mpkc_hide(&hidden, public_key, secret_key, false, central_map, &central);
    rainbow_wipe(&central, sizeof central);
    return error;
}

/* Finds w at which the public map is `target`. */
static int invert(const central_polynomial *central, uint8_t *w, const uint8_t *target,
                  const uint8_t *secret_key, element *scratch) {
    const mpkc_hidden_field *hidden = &central->hidden;
    const size_t padding_bytes = ELEMENT_BYTES - hidden->z_bytes;
    uint8_t unpadded[ELEMENT_BYTES];
    mpkc_reach_big_field(hidden, unpadded, secret_key, target);
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        /* The draw is the padding and then the vinegar, which this puts in its place at once. */
        uint8_t inner[MPKC_RESEARCH_BYTES];
        uint8_t *padding = inner + ELEMENT_BYTES - padding_bytes;
        if (!mpkc_draw(padding, hidden->w_bytes - hidden->z_bytes, secret_key, MPKC_FOR_SIGNING,
                       attempt, target, hidden->z_bytes)) {
            return RAINBOW_ERROR_OPENSSL;
        }
        uint8_t padded[ELEMENT_BYTES];
        element f[MOST_DEGREE + 1];
        element y;
        element x;
        memcpy(padded, unpadded, sizeof padded);
        mpkc_add_padding(hidden, padded, secret_key, padding);
        rainbow_gf240_from_bytes(&y, padded);
        fix_vinegar(central, f, inner + ELEMENT_BYTES, true);
        f[0] = rainbow_gf240_sub(f[0], y);
        bool unique = rainbow_gf240_unique_root(&x, f, central->degree, scratch) == 1;
        /* Public: it shows only whether this attempt fails, and then the attempt is discarded. */
        MPKC_DECLASSIFY(&unique, sizeof unique);
        if (unique) {
            rainbow_gf240_to_bytes(inner, x);
            mpkc_remove_offset(hidden, inner, secret_key);
            mpkc_leave_big_field(hidden, w, secret_key, inner);
            return RAINBOW_OK;
        }
    }
    return RAINBOW_ERROR_SIGNING;
}

/* The message's digest, then the digest of that, and so on. */
static void chain_digests(mpkc_hash *message, uint8_t digests[][DIGEST_BYTES], size_t rounds) {
    mpkc_hash_finish(message, digests[0], DIGEST_BYTES);
    for (size_t round = 1; round < rounds; round++) {
        mpkc_hash_restart(message);
        mpkc_hash_update(message, digests[round - 1], DIGEST_BYTES);
        mpkc_hash_finish(message, digests[round], DIGEST_BYTES);
    }
}

/* Where a signature keeps the part of a round's preimage that does not go on to the next round. */
static size_t extra_offset(const mpkc_hidden_field *hidden, size_t round) {
    return hidden->z_bytes +
           (hidden->big->rounds - 1 - round) * (hidden->w_bytes - hidden->z_bytes);
}

static int sign(const rainbow_scheme *scheme, uint8_t *signature, mpkc_hash *message,
                const uint8_t *secret_key, const rainbow_random *random) {
    central_polynomial central;
    read_central(&central, scheme, secret_key);
    const mpkc_hidden_field *hidden = &central.hidden;
    const size_t scratch_bytes =
        rainbow_gf240_UNIQUE_ROOT_SCRATCH(central.degree) * sizeof(element);
    element *scratch = mpkc_allocate(scratch_bytes);
    if (scratch == NULL) {
        return RAINBOW_ERROR_MEMORY;
    }
    uint8_t targets[MOST_ROUNDS][DIGEST_BYTES];
    uint8_t w[MPKC_RESEARCH_BYTES] = {0};
    int error = RAINBOW_OK;
    (void)random;
    chain_digests(message, targets, hidden->big->rounds);
    for (size_t round = 0; round < hidden->big->rounds && !error; round++) {
        mpkc_add_bytes(targets[round], w, hidden->z_bytes);
        error = invert(&central, w, targets[round], secret_key, scratch);
        memcpy(signature + extra_offset(hidden, round), w + hidden->z_bytes,
               hidden->w_bytes - hidden->z_bytes);
    }
    memcpy(signature, w, hidden->z_bytes);
    mpkc_free_secret(scratch, scratch_bytes);
    return error;
}

static int verify(const rainbow_scheme *scheme, const uint8_t *signature, mpkc_hash *message,
                  const uint8_t *public_key) {
    static const uint8_t zeros[MPKC_RESEARCH_BYTES];
    const mpkc_hidden_field hidden = mpkc_hidden_field_of(scheme);
    uint8_t values[MOST_ROUNDS][DIGEST_BYTES];
    uint8_t w[MPKC_RESEARCH_BYTES];
    chain_digests(message, values, hidden.big->rounds);
    memcpy(w, signature, hidden.z_bytes);
    w[hidden.w_bytes] = 1; /* h */
    for (size_t round = hidden.big->rounds; round-- > 0;) {
        memcpy(w + hidden.z_bytes, signature + extra_offset(&hidden, round),
               hidden.w_bytes - hidden.z_bytes);
        mpkc_add_public_value(hidden.field, values[round], public_key, w, hidden.variables + 1,
                              hidden.equations);
        memcpy(w, values[round], hidden.z_bytes);
    }
    return memcmp(w, zeros, hidden.z_bytes) == 0 ? RAINBOW_OK : RAINBOW_ERROR_INVALID_SIGNATURE;
}

const mpkc_family mpkc_gui = {.measure = measure, .keygen = keygen, .sign = sign, .verify = verify};
