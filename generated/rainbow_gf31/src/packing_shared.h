/* Packing goes by groups of eight coefficients, which fill a whole number of bytes. */

#define GROUP_LENGTH ((size_t)8)
#define PACKED_WIDTH 5
#define GROUP_SIZE ((size_t)PACKED_WIDTH)

static inline void pack_group(uint8_t *packed, const coefficient *src) {
    uint64_t words[2] = {0, 0};
    GFGEN_UNROLL
    for (size_t i = 0; i < GROUP_LENGTH; i++) {
        const size_t bit = i * PACKED_WIDTH;
        words[bit / 64] |= (uint64_t)src[i] << (bit % 64);
        if (bit < 64 && bit + PACKED_WIDTH > 64) {
            words[1] |= (uint64_t)src[i] >> (64 - bit);
        }
    }
    memcpy(packed, words, GROUP_SIZE);
}

static inline void unpack_group(coefficient *dst, const uint8_t *packed) {
    const uint64_t words[2] = {gfgen_load_word(packed, GROUP_SIZE), 0};
    GFGEN_UNROLL
    for (size_t i = 0; i < GROUP_LENGTH; i++) {
        const size_t bit = i * PACKED_WIDTH;
        uint64_t value = words[bit / 64] >> (bit % 64);
        if (bit < 64 && bit + PACKED_WIDTH > 64) {
            value |= words[1] << (64 - bit);
        }
        dst[i] = (coefficient)(value & ((1U << PACKED_WIDTH) - 1));
    }
}

typedef struct {
    void (*unpack_whole)(coefficient *dst, const uint8_t *packed, size_t groups);
} packing_table;
