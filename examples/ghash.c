/* GHASH, the authenticator of AES-GCM: the sum of block[i] * H^(n - i).
 *
 * gf2_128_ghash has GCM's bit order, so 16 bytes are an element as they stand. With the powers of H
 * at hand, a run of blocks is one dot product, which reduces once instead of once per block.
 *
 * lint-field: gf2_128_ghash */
#include "gf2_128_ghash.h"

#include <stdio.h>
#include <string.h>

enum { BLOCK = 16, RUN = 32 };

typedef struct {
    gf2_128_ghash_t powers[RUN]; /* H^RUN, ..., H^2, H */
    gf2_128_ghash_t sum;
} ghash;

static void ghash_start(ghash *state, const uint8_t key[BLOCK]) {
    gf2_128_ghash_from_bytes(&state->powers[RUN - 1], key);
    for (int i = RUN - 2; i >= 0; i--) {
        state->powers[i] = gf2_128_ghash_mul(state->powers[i + 1], state->powers[RUN - 1]);
    }
    state->sum = gf2_128_ghash_zero();
}

/* Takes the bytes in, padded with zeros to whole blocks. */
static void ghash_absorb(ghash *state, const void *bytes, size_t length) {
    for (size_t done = 0; done < length; done += RUN * BLOCK) {
        gf2_128_ghash_t blocks[RUN] = {0};
        const size_t size = length - done < sizeof blocks ? length - done : sizeof blocks;
        const size_t n = (size + BLOCK - 1) / BLOCK;
        memcpy(blocks, (const uint8_t *)bytes + done, size); /* the CPU is little-endian */
        blocks[0] = gf2_128_ghash_add(blocks[0], state->sum);
        state->sum = gf2_128_ghash_vec_dot(blocks, state->powers + RUN - n, n);
    }
}

static void ghash_finish(ghash *state, uint64_t header_size, uint64_t text_size, uint8_t *out) {
    uint8_t bit_counts[BLOCK];
    for (int i = 0; i < 8; i++) {
        bit_counts[7 - i] = (uint8_t)(8 * header_size >> 8 * i);
        bit_counts[15 - i] = (uint8_t)(8 * text_size >> 8 * i);
    }
    ghash_absorb(state, bit_counts, BLOCK);
    gf2_128_ghash_to_bytes(out, state->sum);
}

/* Test case 4 of "The Galois/Counter Mode of Operation (GCM)", by David McGrew and John Viega. */
static const char key[] = "\xb8\x3b\x53\x37\x08\xbf\x53\x5d\x0a\xa6\xe5\x29\x80\xd5\x3b\x78";
static const char header[] = "\xfe\xed\xfa\xce\xde\xad\xbe\xef\xfe\xed\xfa\xce\xde\xad\xbe\xef"
                             "\xab\xad\xda\xd2";
static const char text[] = "\x42\x83\x1e\xc2\x21\x77\x74\x24\x4b\x72\x21\xb7\x84\xd0\xd4\x9c"
                           "\xe3\xaa\x21\x2f\x2c\x02\xa4\xe0\x35\xc1\x7e\x23\x29\xac\xa1\x2e"
                           "\x21\xd5\x14\xb2\x54\x66\x93\x1c\x7d\x8f\x6a\x5a\xac\x84\xaa\x05"
                           "\x1b\xa3\x0b\x39\x6a\x0a\xac\x97\x3d\x58\xe0\x91";
static const char expected[] = "\x69\x8e\x57\xf7\x0e\x6e\xcc\x7f\xd9\x46\x3b\x72\x60\xa9\xae\x5f";

int main(void) {
    ghash state;
    uint8_t hash[BLOCK];
    ghash_start(&state, (const uint8_t *)key);
    ghash_absorb(&state, header, sizeof header - 1);
    ghash_absorb(&state, text, sizeof text - 1);
    ghash_finish(&state, sizeof header - 1, sizeof text - 1, hash);
    for (int i = 0; i < BLOCK; i++) {
        printf("%02x%s", hash[i], i == BLOCK - 1 ? "\n" : "");
    }
    return memcmp(hash, expected, BLOCK) == 0 ? 0 : 1;
}
