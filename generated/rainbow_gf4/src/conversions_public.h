/* The public conversions, and their matrices. */

/* Sets `image` to the sum of the matrix's entries, of `size` bytes, at the set bits of a. */
static inline void sum_images(void *image, const void *matrix, size_t size, element a) {
    enum { MOST_WORDS = 4 };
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

const gfgen_w4 rainbow_gf4_to_rainbow_gf240_matrix[2] = {
    {{0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000}},
    {{0xf13c782166ce06f8, 0x85011339147f7b7b, 0xfdc006fe96a111e4, 0x00000001002c0545}},
};

gfgen_w4 rainbow_gf4_to_rainbow_gf240(element a) {
    gfgen_w4 image;
    sum_images(&image, rainbow_gf4_to_rainbow_gf240_matrix, sizeof image, a);
    return image;
}

void rainbow_gf4_vec_to_rainbow_gf240(gfgen_w4 *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->to_rainbow_gf240(dst, src, n);
}
