/* The loop of counter mode, included once for each engine. The includer defines:
 *
 *   AES_BLOCKS               the blocks in a register, 1, 2 or 4
 *   AES_REVERSE(x)           x with the bytes of each block reversed
 *   AES_WORD_UP(x)           x with the low word of each block moved to the high one
 *   AES_FIRST(x, keys), AES_ROUND(x, keys, round), AES_LAST(x, keys, rounds)
 *                            the cipher, whose middle step runs for rounds 1 to rounds - 1 */

#define aes_vec GFGEN_LOCAL(aes_vec)
typedef uint64_t aes_vec __attribute__((vector_size(AES_BLOCKS * GFGEN_AES_BLOCK_BYTES)));

/* Encrypts `count` registers of counters together, to hide the latency of a round. Each block of
 * `start` is the first counter, low word first, and `next` holds the next ones without the carry.
 */
GFGEN_INLINE void GFGEN_LOCAL(aes_encrypt_group)(uint8_t *out, size_t count,
                                                 const gfgen_aes_key *key, aes_vec start,
                                                 aes_vec *next, aes_vec step) {
    aes_vec x[8];
    GFGEN_UNROLL
    for (size_t i = 0; i < count; i++) {
        const aes_vec carry = (start & ~*next) >> 63; /* as in gfgen_aes_counter_add */
        x[i] = (aes_vec)AES_REVERSE(*next + (aes_vec)AES_WORD_UP(carry));
        x[i] = (aes_vec)AES_FIRST(x[i], key->round_keys);
        *next += step;
    }
    const size_t rounds = key->rounds;
    GFGEN_UNROLL
    for (size_t round = 1; round < 14; round++) {
        if (round == 10 && rounds == 10) {
            break;
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < count; i++) {
            x[i] = (aes_vec)AES_ROUND(x[i], key->round_keys, round);
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < count; i++) {
        x[i] = (aes_vec)AES_LAST(x[i], key->round_keys, rounds);
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < count; i++) {
        memcpy(out + i * sizeof(aes_vec), &x[i], sizeof(aes_vec));
    }
}

GFGEN_KERNEL void GFGEN_LOCAL(gfgen_aes_encrypt_counters)(uint8_t *out, size_t blocks,
                                                          const gfgen_aes_key *key,
                                                          gfgen_aes_counter counter) {
    aes_vec low_words = {0};
    aes_vec places = {0};
    GFGEN_UNROLL
    for (size_t block = 0; block < AES_BLOCKS; block++) {
        low_words[2 * block] = UINT64_MAX;
        places[2 * block] = block;
    }
    const aes_vec start = (low_words & counter.low) | (~low_words & counter.high);
    const aes_vec step = low_words & AES_BLOCKS;
    aes_vec next = start + places;

    for (; blocks >= 8 * AES_BLOCKS; blocks -= 8 * AES_BLOCKS, out += 8 * sizeof(aes_vec)) {
        GFGEN_LOCAL(aes_encrypt_group)(out, 8, key, start, &next, step);
    }
    for (; blocks >= AES_BLOCKS; blocks -= AES_BLOCKS, out += sizeof(aes_vec)) {
        GFGEN_LOCAL(aes_encrypt_group)(out, 1, key, start, &next, step);
    }
    if (blocks > 0) {
        uint8_t last[sizeof(aes_vec)];
        GFGEN_LOCAL(aes_encrypt_group)(last, 1, key, start, &next, step);
        GFGEN_UNROLL
        for (size_t block = 0; block + 1 < AES_BLOCKS; block++) {
            const size_t offset = gfgen_min(block, blocks - 1) * GFGEN_AES_BLOCK_BYTES;
            memcpy(out + offset, last + offset, GFGEN_AES_BLOCK_BYTES);
        }
    }
}

#undef aes_vec
#undef AES_BLOCKS
#undef GFGEN_VARIANT
#undef GFGEN_TARGET
