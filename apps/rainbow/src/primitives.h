/* What the library takes from OpenSSL: hash functions, and AES where it has no code of its own. */
#ifndef MPKC_PRIMITIVES_H
#define MPKC_PRIMITIVES_H

#include "prefix.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MPKC_MAX_DIGEST_BYTES 64

typedef enum mpkc_hash_kind { MPKC_SHA256, MPKC_SHA384, MPKC_SHA512, MPKC_SHAKE256 } mpkc_hash_kind;

/* A failure sticks: later calls do nothing but write zeros, so one check at the end is enough. */
typedef struct mpkc_hash {
    mpkc_hash_kind kind;
    bool failed;
    void *state;
} mpkc_hash;

/* For the SHA-2 kinds. */
static inline size_t mpkc_digest_bytes(mpkc_hash_kind kind) {
    static const size_t lengths[] = {[MPKC_SHA256] = 32, [MPKC_SHA384] = 48, [MPKC_SHA512] = 64};
    return lengths[kind];
}

/* Both must be followed by mpkc_hash_close, even if they fail. */
void mpkc_hash_open(mpkc_hash *hash, mpkc_hash_kind kind);
void mpkc_hash_open_copy(mpkc_hash *hash, const mpkc_hash *original);

void mpkc_hash_update(mpkc_hash *hash, const uint8_t *bytes, size_t len);
/* `len` is any length for SHAKE256, and the digest's for SHA-2. */
void mpkc_hash_finish(mpkc_hash *hash, uint8_t *out, size_t len);
/* Begins a new message. */
void mpkc_hash_restart(mpkc_hash *hash);
/* Wipes the state, and tells whether every call succeeded. */
bool mpkc_hash_close(mpkc_hash *hash);

/* Encrypts 16-byte blocks in place under a key of 16 or 32 bytes, and tells whether it could. */
bool mpkc_aes_encrypt(uint8_t *blocks, size_t count, const uint8_t *key, size_t key_len);

#endif
