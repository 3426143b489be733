/* The public functions on packed arrays. A last group that is short passes through a padded copy. */

static size_t bytes_of_short_group(size_t count) {
    return (count * PACKED_WIDTH + 7) / 8;
}

size_t rainbow_gf31_packed_bytes(size_t n) {
    const size_t count = n * DIMENSION;
    return count / GROUP_LENGTH * GROUP_SIZE + bytes_of_short_group(count % GROUP_LENGTH);
}

void rainbow_gf31_pack(uint8_t *packed, const element *src, size_t n) {
    const coefficient *coefficients = (const coefficient *)src;
    const size_t groups = n * DIMENSION / GROUP_LENGTH;
    const size_t rest = n * DIMENSION % GROUP_LENGTH;
    for (size_t i = 0; i < groups; i++) {
        pack_group(packed + i * GROUP_SIZE, coefficients + i * GROUP_LENGTH);
    }
    if (rest != 0) {
        coefficient last[GROUP_LENGTH] = {0};
        uint8_t bytes[GROUP_SIZE];
        memcpy(last, coefficients + groups * GROUP_LENGTH, rest * sizeof *last);
        pack_group(bytes, last);
        memcpy(packed + groups * GROUP_SIZE, bytes, bytes_of_short_group(rest));
    }
}

int rainbow_gf31_unpack(element *dst, const uint8_t *packed, size_t n) {
    coefficient *coefficients = (coefficient *)dst;
    const size_t groups = n * DIMENSION / GROUP_LENGTH;
    const size_t rest = n * DIMENSION % GROUP_LENGTH;
    uint64_t filling = 0;
    kernels_in_use()->packing->unpack_whole(coefficients, packed, groups);
    if (rest != 0) {
        uint8_t bytes[GROUP_SIZE] = {0};
        coefficient last[GROUP_LENGTH];
        memcpy(bytes, packed + groups * GROUP_SIZE, bytes_of_short_group(rest));
        unpack_group(last, bytes);
        memcpy(coefficients + groups * GROUP_LENGTH, last, rest * sizeof *last);
        for (size_t i = rest; i < GROUP_LENGTH; i++) {
            filling |= last[i];
        }
    }
    return (int)gfgen_is_nonzero(filling) | rainbow_gf31_vec_check(dst, n);
}
