/* The public conversions, and their matrices. */

/* Sets `image` to the sum of the matrix's entries, of `size` bytes, at the set bits of a. */
static inline void sum_images(void *image, const void *matrix, size_t size, element a) {
    enum { MOST_WORDS = 12 };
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

const gfgen_w4 rainbow_gf16_images_to_rainbow_gf248_matrix[4] = {
    {{0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000}},
    {{0x1c7116ae2032d718, 0xbeab2e3774971a00, 0x13dfeea9260483e8, 0x00a591feaf637fca}},
    {{0x339ebc9011f32f12, 0x122461e0c224ca77, 0xec1d673bb0affee9, 0x0007ad2dc7df3533}},
    {{0x5c9ba54f159eba56, 0xd2902eb6bf43ab54, 0x1f51862ca8ae0560, 0x000034678c3a5824}},
};

gfgen_w4 rainbow_gf16_images_to_rainbow_gf248(element a) {
    gfgen_w4 image;
    sum_images(&image, rainbow_gf16_images_to_rainbow_gf248_matrix, sizeof image, a);
    return image;
}

void rainbow_gf16_images_vec_to_rainbow_gf248(gfgen_w4 *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->to_rainbow_gf248(dst, src, n);
}

const gfgen_w6 rainbow_gf16_images_to_rainbow_gf384_matrix[4] = {
    {{0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
      0x0000000000000000, 0x0000000000000000}},
    {{0x5654a0bbdaa4b3d2, 0x544fe24884018116, 0x0382b52cc0a0806b, 0x5cd5801702f8da43,
      0xe165e6a95f1c4a4b, 0x58b43ef28b31905b}},
    {{0xf8a2250c6e8c853c, 0xf0a6c833d913a94a, 0x14c648ffafc231c2, 0x419b5952a316d7c3,
      0x774e41bdc96ac7a4, 0x22a8a5563b42f084}},
    {{0x4cfb70604e83fffd, 0x3e299d0677032e4c, 0x2130ee6df88d1e00, 0x1100a2f032b99cc6,
      0x73ffafe2efa6707f, 0x2a1462bce41bed88}},
};

gfgen_w6 rainbow_gf16_images_to_rainbow_gf384(element a) {
    gfgen_w6 image;
    sum_images(&image, rainbow_gf16_images_to_rainbow_gf384_matrix, sizeof image, a);
    return image;
}

void rainbow_gf16_images_vec_to_rainbow_gf384(gfgen_w6 *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->to_rainbow_gf384(dst, src, n);
}

const gfgen_w12 rainbow_gf16_images_to_rainbow_gf768_matrix[4] = {
    {{0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
      0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
      0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000}},
    {{0x6271cb6306616690, 0x0a99a5f4c95e6a96, 0xfd4735794c82f6f2, 0x4c2cd72e21fa0613,
      0x67b734330d4bc394, 0xb8e59fa47f81dd82, 0x4b16446128cc6cf3, 0x77e272c50f5f3de7,
      0x24a46bd798cb3ce1, 0xdbcb37eedb10fc26, 0x7369356fa33bd766, 0x9789b26cde323d4d}},
    {{0x14b662fa71fee9d4, 0x9c162cb8096555bb, 0x41dbae15867441ab, 0x8d799c1036cbe48a,
      0xd0589fa11da72c7c, 0xd08e28a12cf7fbe6, 0x4e769e7d2dc8a636, 0x558012f3b659926b,
      0x6822b00ccc4aa8fa, 0x81333ca0a9fc6e00, 0x53ea11358ce76907, 0x2fa2f4dbf6c73ed6}},
    {{0x5f3ce9e9e75fb96f, 0x7f8cb590036a1849, 0xd9dc46f70aa02482, 0x2c1fe4173ffdbb75,
      0x4c98044ae1bdcac8, 0xd5ca71f3aa6de2a0, 0x3db69deee4e96f74, 0xb44320e31560a498,
      0x60ffe0891f67955e, 0xdbb8cfb234c8089c, 0xd6e94f63c9e6078d, 0xfe83eec5d27f10ff}},
};

gfgen_w12 rainbow_gf16_images_to_rainbow_gf768(element a) {
    gfgen_w12 image;
    sum_images(&image, rainbow_gf16_images_to_rainbow_gf768_matrix, sizeof image, a);
    return image;
}

void rainbow_gf16_images_vec_to_rainbow_gf768(gfgen_w12 *dst, const element *src, size_t n) {
    kernels_in_use()->conversions->to_rainbow_gf768(dst, src, n);
}
