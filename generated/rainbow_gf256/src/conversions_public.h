/* The public conversions, and their matrices. */

/* Sets `image` to the sum of the matrix's entries, of `size` bytes, at the set bits of a. */
static inline void sum_images(void *image, const void *matrix, size_t size, element a) {
    enum { MOST_WORDS = 1 };
    uint64_t bits[WORDS];
    uint64_t sum[MOST_WORDS] = {0};
    words_of(bits, a);
    for (size_t bit = 0; bit < BITS; bit++) {
        const uint64_t mask = gfgen_mask((bits[bit / 64] >> (bit % 64)) & 1);
        const uint8_t *entry = (const uint8_t *)matrix + bit * size;
        for (size_t i = 0; 8 * i < size; i++) {
            uint64_t word = 0;
            memcpy(&word, entry + 8 * i, gfgen_min(size, 8));
            sum[i] ^= word & mask;
        }
    }
    memcpy(image, sum, size);
}

const uint8_t rainbow_gf256_to_rainbow_gf256_aes_matrix[8] = {
    0x01, 0xbc, 0x5c, 0xb0, 0xf3, 0xe7, 0x03, 0xdf,
};

uint8_t rainbow_gf256_to_rainbow_gf256_aes(element a) {
    uint8_t image;
    sum_images(&image, rainbow_gf256_to_rainbow_gf256_aes_matrix, sizeof image, a);
    return image;
}

void rainbow_gf256_vec_to_rainbow_gf256_aes(uint8_t *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->to_rainbow_gf256_aes(dst, src, n);
}

const uint8_t rainbow_gf256_from_rainbow_gf256_aes_matrix[8] = {
    0x01, 0x41, 0x66, 0x6c, 0x56, 0x9a, 0x58, 0xc4,
};

uint8_t rainbow_gf256_from_rainbow_gf256_aes(element a) {
    uint8_t image;
    sum_images(&image, rainbow_gf256_from_rainbow_gf256_aes_matrix, sizeof image, a);
    return image;
}

void rainbow_gf256_vec_from_rainbow_gf256_aes(uint8_t *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->from_rainbow_gf256_aes(dst, src, n);
}
