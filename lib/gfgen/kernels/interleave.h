/* Interleaves two runs of elements, p0 q0 p1 q1 ..., and takes them apart again. `size`, the bytes
 * of an element, is a constant and a power of two. */

#if GFGEN_HAS(SSSE3) || GFGEN_HAS(NEON)
/* Each round rotates the bits of an element's place in its two lanes by one. */
GFGEN_INLINE void zip_in_lanes(vec x[2], size_t size, int rounds) {
    GFGEN_UNROLL
    for (int round = 0; round < rounds; round++) {
        zip_pair(x, x[0], x[1], size);
    }
}

GFGEN_INLINE void zip_vectors(vec x[2], size_t size) {
    zip_in_lanes(x, size, size < LANE_BYTES);
    v_zip_lanes(x);
}

GFGEN_INLINE void unzip_vectors(vec x[2], size_t size) {
    v_unzip_lanes(x);
    if (size == 1) {
        v_split(x, 2);
    } else {
        zip_in_lanes(x, size, __builtin_ctzll(LANE_BYTES / gfgen_min(size, LANE_BYTES)));
    }
}
#endif

/* x holds p in its first `vectors` vectors and q in the rest, and is left interleaved. */
GFGEN_INLINE void interleave(vec *x, vec *spare, size_t vectors, size_t size, int inverse) {
    GFGEN_UNROLL
    for (size_t i = 0; i < 2 * vectors; i++) {
        spare[i] = x[i];
    }
#if GFGEN_HAS(SSSE3) || GFGEN_HAS(NEON)
    if (size <= LANE_BYTES) {
        GFGEN_UNROLL
        for (size_t i = 0; i < vectors; i++) {
            const size_t apart[2] = {i, vectors + i};
            const size_t together[2] = {2 * i, 2 * i + 1};
            const size_t *from = inverse ? together : apart;
            const size_t *to = inverse ? apart : together;
            vec pair[2] = {spare[from[0]], spare[from[1]]};
            inverse ? unzip_vectors(pair, size) : zip_vectors(pair, size);
            x[to[0]] = pair[0];
            x[to[1]] = pair[1];
        }
        return;
    }
#endif
    const size_t count = vectors * VEC_BYTES / size;
    for (size_t together = 0; together < 2 * count; together++) {
        const size_t apart = together % 2 * count + together / 2;
        memcpy((uint8_t *)x + (inverse ? apart : together) * size,
               (const uint8_t *)spare + (inverse ? together : apart) * size, size);
    }
}
