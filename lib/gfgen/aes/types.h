/* The keys, counters and engines of AES in counter mode. */
#ifndef GFGEN_AES_TYPES_H
#define GFGEN_AES_TYPES_H

#include "../cpu.h"

#define GFGEN_AES_BLOCK_BYTES ((size_t)16)

typedef struct {
    _Alignas(16) uint8_t round_keys[15][GFGEN_AES_BLOCK_BYTES];
    size_t rounds;
} gfgen_aes_key;

/* A number modulo 2^128. Its block is the number as 16 big-endian bytes. */
typedef struct {
    uint64_t high, low;
} gfgen_aes_counter;

/* Constant-time in the key and in the counter, which is a secret in a random generator. */
typedef struct {
    const char *name;
    unsigned features;
    /* `len` is 16 or 32. */
    void (*expand)(gfgen_aes_key *key, const uint8_t *bytes, size_t len);
    /* Writes the encryptions of counter, counter + 1, and so on. */
    void (*encrypt_counters)(uint8_t *out, size_t blocks, const gfgen_aes_key *key,
                             gfgen_aes_counter counter);
} gfgen_aes_engine;

/* For steps below 2^63, the low word has wrapped exactly when its top bit has gone from 1 to 0. */
static inline gfgen_aes_counter gfgen_aes_counter_add(gfgen_aes_counter counter, uint64_t step) {
    uint64_t low = counter.low + step;
    /* In a loop over steps, a compiler would otherwise count with the secret, and compare that. */
    __asm__("" : "+r"(low));
    const gfgen_aes_counter sum = {counter.high + ((counter.low & ~low) >> 63), low};
    return sum;
}

#endif
