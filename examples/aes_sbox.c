/* The AES S-box without a table, for all 256 bytes at once.
 *
 * The S-box is an inverse in the AES field, then an affine map. As in compact hardware, the inverse
 * is taken in the tower GF(16)[y] / (y^2 + y + 8), where it needs only arithmetic on nibbles.
 *
 * lint-field: gf2_4_tower
 * lint-field: gf2_8_tower */
#include "gf2_4_tower.h"
#include "gf2_8_tower.h"

#include <stdio.h>
#include <string.h>

enum { COUNT = 256 };

/* 1 / (high * y + low) = (high * y + low + high) / (low * (low + high) + 8 * high^2) */
static void invert_in_tower(uint8_t x[COUNT]) {
    uint8_t low[COUNT], high[COUNT], sum[COUNT], norm[COUNT], square[COUNT];
    for (int i = 0; i < COUNT; i++) {
        low[i] = x[i] & 0x0f;
        high[i] = x[i] >> 4;
    }
    gf2_4_tower_vec_add(sum, low, high, COUNT);
    gf2_4_tower_vec_mul(norm, low, sum, COUNT);
    gf2_4_tower_vec_mul(square, high, high, COUNT);
    gf2_4_tower_vec_axpy(norm, square, 8, COUNT);
    gf2_4_tower_vec_inv(norm, norm, COUNT);
    gf2_4_tower_vec_mul(low, sum, norm, COUNT);
    gf2_4_tower_vec_mul(high, high, norm, COUNT);
    for (int i = 0; i < COUNT; i++) {
        x[i] = (uint8_t)(high[i] << 4 | low[i]);
    }
}

/* The sum of b rotated by 0 to 4 bits, and 0x63. */
static uint8_t affine(uint8_t b) {
    const unsigned shifted = b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4;
    return (uint8_t)(shifted ^ shifted >> 8 ^ 0x63);
}

int main(void) {
    uint8_t sbox[COUNT];
    for (int i = 0; i < COUNT; i++) {
        sbox[i] = (uint8_t)i;
    }
    gf2_8_tower_vec_from_gf2_8_aes(sbox, sbox, COUNT);
    invert_in_tower(sbox);
    gf2_8_tower_vec_to_gf2_8_aes(sbox, sbox, COUNT);
    for (int i = 0; i < COUNT; i++) {
        sbox[i] = affine(sbox[i]);
        printf("%02x%c", sbox[i], i % 16 == 15 ? '\n' : ' ');
    }

    /* FIPS 197: the first row of its table, and the example in its text. */
    static const uint8_t first_row[16] = {0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5,
                                          0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76};
    return memcmp(sbox, first_row, sizeof first_row) == 0 && sbox[0x53] == 0xed ? 0 : 1;
}
