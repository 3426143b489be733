/* A scheme is data: dimensions, fields, a hash, and the family whose algorithms read them. */
#ifndef MPKC_SCHEME_H
#define MPKC_SCHEME_H

#include "field.h"
#include "gfgen/rainbow.h"
#include "primitives.h"

#define MPKC_SEED_BYTES 32 /* of each request that key generation makes */
#define MPKC_MAX_SEED_BYTES (2 * MPKC_SEED_BYTES)
#define MPKC_SALT_BYTES 16
#define MPKC_MAX_VECTOR_BYTES (3 * RAINBOW_MAX_DIMENSION)
#define MPKC_MAX_SIGNATURE_BYTES (MPKC_MAX_VECTOR_BYTES + MPKC_SALT_BYTES)

/* A key or a signature. Its field elements lie together; the other bytes are seeds or a salt. */
typedef struct mpkc_format {
    const mpkc_field *field;
    size_t bytes;
    size_t elements_from, elements_to; /* byte offsets */
    uint8_t version;                   /* its last byte; 0 if a standard fixes the format */
} mpkc_format;

typedef struct mpkc_family mpkc_family;

struct rainbow_scheme {
    char name[64];
    const mpkc_family *family;
    rainbow_status status;
    const mpkc_field *field; /* in which seeds and hashes are read as elements */
    mpkc_hash_kind hash;
    size_t vinegar;
    size_t oil[2];                          /* of each layer */
    const struct mpkc_big_field *big_field; /* of PFLASH and GUI */
    bool short_public_key;
    bool short_secret_key;
    size_t seed_bytes;
    mpkc_format public_key, secret_key, signature;
};

/* The callers check pointers, lengths and encodings, and afterwards wipe the stack. `message` has
 * been fed the message; a family may use it up, and the caller checks it for failure. */
struct mpkc_family {
    /* Fills in seed_bytes and the lengths and offsets of the formats. */
    void (*measure)(rainbow_scheme *scheme);
    int (*keygen)(const rainbow_scheme *scheme, uint8_t *public_key, uint8_t *secret_key,
                  const uint8_t *seed);
    /* From a short key to the key of mpkc_full_scheme(scheme). */
    int (*expand_public_key)(const rainbow_scheme *scheme, uint8_t *full, const uint8_t *key);
    int (*expand_secret_key)(const rainbow_scheme *scheme, uint8_t *full, const uint8_t *key);
    int (*sign)(const rainbow_scheme *scheme, uint8_t *signature, mpkc_hash *message,
                const uint8_t *secret_key, const rainbow_random *random);
    int (*verify)(const rainbow_scheme *scheme, const uint8_t *signature, mpkc_hash *message,
                  const uint8_t *public_key);
};

extern const mpkc_family mpkc_rainbow;
extern const mpkc_family mpkc_uov;

int mpkc_find_scheme(rainbow_scheme *scheme, const char *name);

/* The same scheme with neither key short. */
rainbow_scheme mpkc_full_scheme(const rainbow_scheme *scheme);

static inline size_t mpkc_equations(const rainbow_scheme *scheme) {
    return scheme->oil[0] + scheme->oil[1];
}

static inline size_t mpkc_variables(const rainbow_scheme *scheme) {
    return scheme->vinegar + mpkc_equations(scheme);
}

static inline void mpkc_set_format(mpkc_format *format, size_t before, size_t elements,
                                   size_t after) {
    format->elements_from = before;
    format->elements_to = before + elements;
    format->bytes = before + elements + after;
}

/* Moves the elements of a key or a signature from one field to another, in place. */
static inline void mpkc_convert(const mpkc_format *format, const mpkc_field *from,
                                const mpkc_field *to, uint8_t *bytes) {
    mpkc_change_field(from, to, bytes + format->elements_from,
                      format->elements_to - format->elements_from);
}

#endif
