/* The key schedule of FIPS 197, four words at a time. The includer defines aes_words, which holds
 * them, and the two steps that need its instruction set. */

GFGEN_INLINE aes_words aes_next_round_key(aes_words earlier, aes_words last, uint32_t constant) {
    aes_words word = aes_substitute_last_word(last);
    if (constant != 0) {
        word = (word >> 8 | word << 24) ^ constant;
    }
    return aes_running_sums(earlier) ^ word;
}

GFGEN_INLINE void aes_expand_blocks(gfgen_aes_key *key, const uint8_t *bytes, size_t blocks) {
    static const uint8_t constants[10] = {0x01, 0x02, 0x04, 0x08, 0x10,
                                          0x20, 0x40, 0x80, 0x1b, 0x36};
    const size_t rounds = 6 + 4 * blocks;
    aes_words keys[15];
    memcpy(keys, bytes, blocks * GFGEN_AES_BLOCK_BYTES);
    GFGEN_UNROLL
    for (size_t i = 0; i <= rounds; i++) {
        if (i >= blocks) {
            const uint32_t constant = i % blocks == 0 ? constants[i / blocks - 1] : 0;
            keys[i] = aes_next_round_key(keys[i - blocks], keys[i - 1], constant);
        }
        memcpy(key->round_keys[i], &keys[i], GFGEN_AES_BLOCK_BYTES);
    }
    key->rounds = rounds;
}

GFGEN_KERNEL void gfgen_aes_expand(gfgen_aes_key *key, const uint8_t *bytes, size_t len) {
    if (len == GFGEN_AES_BLOCK_BYTES) {
        aes_expand_blocks(key, bytes, 1);
    } else {
        aes_expand_blocks(key, bytes, 2);
    }
}
