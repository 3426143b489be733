/* AES in counter mode as a stream of bytes, and NIST's CTR_DRBG on top of it. */
#ifndef MPKC_STREAM_H
#define MPKC_STREAM_H

#include "gfgen/aes/ctr.h"
#include "prefix.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MPKC_DRBG_BYTES 48 /* of the entropy, and of the state: the key and then the counter */

/* May be copied. A failure, which only OpenSSL's AES can have, sticks. */
typedef struct mpkc_stream {
    const gfgen_aes_engine *engine; /* NULL for OpenSSL */
    gfgen_aes_key schedule;
    uint8_t key[32];
    size_t key_len;
    gfgen_aes_counter counter; /* of the next block */
    uint8_t block[16];
    size_t unread; /* bytes at the end of `block` */
    bool failed;
} mpkc_stream;

/* AES-128 from block 0. */
void mpkc_stream_start(mpkc_stream *stream, const uint8_t key[16]);
void mpkc_stream_read(mpkc_stream *stream, uint8_t *out, size_t len);

/* AES-256 CTR_DRBG without derivation function. A draw is any number of reads and then
 * mpkc_drbg_end_draw, which changes the key: two draws differ from one that is twice as long. */
void mpkc_drbg_start(mpkc_stream *stream, const uint8_t entropy[MPKC_DRBG_BYTES]);
void mpkc_drbg_end_draw(mpkc_stream *stream);

/* The same in steps, for a generator that is kept as its state between draws. */
void mpkc_drbg_resume(mpkc_stream *stream, const uint8_t state[MPKC_DRBG_BYTES]);
void mpkc_drbg_next_state(mpkc_stream *stream, uint8_t state[MPKC_DRBG_BYTES]);

#endif
