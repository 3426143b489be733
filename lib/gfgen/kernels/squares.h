/* Transposes of squares of words and of bits. */

/* Word j of x[i] changes places with word i of x[j]. */
GFGEN_INLINE void transpose_words(vec x[VEC_WORDS]) {
    const size_t lanes = VEC_WORDS / 2;
    GFGEN_UNROLL
    for (size_t i = 0; i < lanes; i++) {
        const vec low = v_zip_low64(x[2 * i], x[2 * i + 1]);
        x[2 * i + 1] = v_zip_high64(x[2 * i], x[2 * i + 1]);
        x[2 * i] = low;
    }
    /* The even vectors, and the odd ones, now make a square of lanes. */
    GFGEN_UNROLL
    for (size_t distance = lanes; distance > 1; distance /= 2) {
        GFGEN_UNROLL
        for (size_t i = 0; i < VEC_WORDS; i++) {
            if ((i & distance) == 0) {
                vec pair[2] = {x[i], x[i + distance]};
                v_zip_lanes(pair);
                x[i] = pair[0];
                x[i + distance] = pair[1];
            }
        }
    }
}

#if GFGEN_HAS(GFNI)
/* With a word as its matrix, the instruction transposes it, and reads its bytes in reverse. */
GFGEN_INLINE void transpose_each_word(vec x[8]) {
    GFGEN_UNROLL
    for (size_t i = 0; i < 8; i++) {
        x[i] = v_affine(v_splat64(0x8040201008040201), x[i]);
    }
}
#else
/* In each byte position, bit j of x[i] changes places with bit i of x[j]. */
GFGEN_INLINE void transpose_across(vec x[8]) {
    GFGEN_UNROLL
    for (unsigned distance = 4; distance > 0; distance /= 2) {
        const vec mask = v_splat64(gfgen_digit_mask(distance, 2 * distance));
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            if ((i & distance) == 0) {
                const vec moved = v_and(v_xor(v_shr64(x[i], (int)distance), x[i + distance]), mask);
                x[i] = v_xor(x[i], v_shl64(moved, (int)distance));
                x[i + distance] = v_xor(x[i + distance], moved);
            }
        }
    }
}
#endif

/* From eight rows of bits to their columns, a byte each, with row i as bit i. Each lane keeps to
 * itself: its first LANE_BYTES columns go to that lane of x[0], the next to x[1], and so on. */
GFGEN_INLINE void rows_to_columns(vec x[8]) {
#if GFGEN_HAS(GFNI)
    GFGEN_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const vec row = x[i];
        x[i] = x[7 - i];
        x[7 - i] = row;
    }
    v_join(x, 8);
    transpose_each_word(x);
#else
    transpose_across(x);
    v_join(x, 8);
#endif
}

GFGEN_INLINE void columns_to_rows(vec x[8]) {
#if GFGEN_HAS(GFNI)
    static const uint8_t reverse[16] = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
    GFGEN_UNROLL
    for (size_t i = 0; i < 8; i++) {
        x[i] = v_lookup(x[i], v_load_table(reverse));
    }
    transpose_each_word(x);
    v_split(x, 8);
#else
    v_split(x, 8);
    transpose_across(x);
#endif
}
