/* Between elements and byte planes, within each lane.
 *
 * Number the units of some vectors by (vector, place in the lane). Zipping the first half of the
 * vectors with the second rotates the bits of that number left by one, so log2(count) rounds
 * transpose. */

GFGEN_INLINE void zip_pair(vec zipped[2], vec a, vec b, size_t unit_bytes) {
    if (unit_bytes == 1) {
        zipped[0] = v_zip_low8(a, b);
        zipped[1] = v_zip_high8(a, b);
    } else if (unit_bytes == 2) {
        zipped[0] = v_zip_low16(a, b);
        zipped[1] = v_zip_high16(a, b);
    } else if (unit_bytes == 4) {
        zipped[0] = v_zip_low32(a, b);
        zipped[1] = v_zip_high32(a, b);
    } else {
        zipped[0] = v_zip_low64(a, b);
        zipped[1] = v_zip_high64(a, b);
    }
}

GFGEN_INLINE void zip_rounds(vec *x, size_t count, size_t unit_bytes) {
    const int rounds = __builtin_ctz((unsigned)count);
    GFGEN_UNROLL
    for (int round = 0; round < rounds; round++) {
        vec zipped[8];
        GFGEN_UNROLL
        for (size_t i = 0; i < count / 2; i++) {
            zip_pair(zipped + 2 * i, x[i], x[count / 2 + i], unit_bytes);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < count / 2; i++) {
            x[2 * i] = zipped[2 * i];
            x[2 * i + 1] = zipped[2 * i + 1];
        }
    }
}

#if GFGEN_HAS(NEON)
/* Each round undoes one of v_join. */
GFGEN_INLINE void v_split(vec *x, size_t size) {
    const int rounds = __builtin_ctz((unsigned)size);
    GFGEN_UNROLL
    for (int round = 0; round < rounds; round++) {
        vec unzipped[8];
        GFGEN_UNROLL
        for (size_t i = 0; i < size / 2; i++) {
            unzipped[i] = v_even_bytes(x[2 * i], x[2 * i + 1]);
            unzipped[size / 2 + i] = v_odd_bytes(x[2 * i], x[2 * i + 1]);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < size; i++) {
            x[i] = unzipped[i];
        }
    }
}
#else
GFGEN_INLINE void v_split(vec *x, size_t size) {
    /* Orders that bring together the bytes of one plane, for elements of 2, 4 and 8 bytes. */
    static const uint8_t by_plane[3][16] = {
        {0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15},
        {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15},
        {0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15},
    };
    if (size == 1) {
        return;
    }
    const vec order = v_load_table(by_plane[size / 4]);
    GFGEN_UNROLL
    for (size_t i = 0; i < size; i++) {
        x[i] = v_lookup(x[i], order);
    }
    zip_rounds(x, size, 16 / size);
}
#endif

GFGEN_INLINE void v_join(vec *x, size_t size) {
    zip_rounds(x, size, 1);
}
