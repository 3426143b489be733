/* Checksums by Horner's rule, from the last input down, with GFNI. */

/* The tiles of a column: up to four vectors of each block, as the registers allow. */
#define CHECKSUM_TILES(state, width) (4 / (width) * (state) <= VEC_REGISTERS - 6 ? 4 / (width) : (width) == 1 && 2 * (state) <= VEC_REGISTERS - 6 ? 2 : 1)

/* Stores `vectors` vectors of one sum. */
GFGEN_INLINE void store_checksum(const blocks_pass *pass, size_t row, size_t at, const vec *sum,
                                 size_t vectors, int adds) {
    uint8_t *const dst = pass->out[row] + at;
    const uint8_t *const addend = adds ? pass->addend[row] + at : NULL;
    GFGEN_UNROLL
    for (size_t v = 0; v < vectors; v++) {
        v_store(dst + v * VEC_BYTES, adds ? v_xor(sum[v], v_load(addend + v * VEC_BYTES)) : sum[v]);
    }
}

/* ---- single
 *
 * g = 0x1: a plain sum. */

#define SUMS_single_COLUMN (CHECKSUM_TILES(1, 1) * 1 * VEC_BYTES)

GFGEN_INLINE void sums_single_load(vec block[1], const uint8_t *src) {
    block[0] = v_load(src);
}

/* The state in which each sum is its own one of the blocks. */
GFGEN_INLINE void sums_single_start(vec state[1], const vec blocks[1]) {
    state[0] = blocks[0];
}

/* Takes each sum to g * sum + a. Takes 1 xor. */
GFGEN_INLINE void sums_single_step(vec next[1], const vec state[1], const vec a[1]) {
    next[0] = v_xor(state[0], a[0]);
}

/* A step with a, and then one with b. Takes 1 xor3. */
GFGEN_INLINE void sums_single_two_steps(vec next[1], const vec state[1], const vec a[1],
                                        const vec b[1]) {
    next[0] = v_xor3(state[0], a[0], b[0]);
}

/* The sums, as they lie in memory. */
GFGEN_INLINE void sums_single_finish(vec sums[1], const vec state[1]) {
    sums[0] = state[0];
}

/* Takes in one column of each of the last `steps` of in[0 .. j), which is one or two. */
GFGEN_INLINE void sums_single_advance(vec state[][1], const blocks_pass *pass, size_t j, size_t at,
                                      size_t steps) {
    const size_t tile = 1 * VEC_BYTES;
    GFGEN_UNROLL
    for (size_t i = 1; i <= steps; i++) {
        prefetch_column(pass->in[j - i], at + pass->ahead, SUMS_single_COLUMN);
    }
    GFGEN_UNROLL
    for (size_t t = 0; t < SUMS_single_COLUMN / tile; t++) {
        vec a[1];
        vec b[1];
        vec next[1];
        sums_single_load(a, pass->in[j - 1] + at + t * tile);
        if (steps == 1) {
            sums_single_step(next, state[t], a);
        } else {
            sums_single_load(b, pass->in[j - 2] + at + t * tile);
            sums_single_two_steps(next, state[t], a, b);
        }
        GFGEN_UNROLL
        for (size_t v = 0; v < 1; v++) {
            state[t][v] = next[v];
        }
    }
}

GFGEN_KERNEL void sums_single_pass(const blocks_pass *given, size_t at, size_t end) {
    enum { ROWS = 1, TILE = 1 * VEC_BYTES, TILES = SUMS_single_COLUMN / TILE };
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += SUMS_single_COLUMN) {
        vec state[TILES][1];
        prefetch_column(pass.start[0], at + pass.ahead, SUMS_single_COLUMN);
        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec blocks[ROWS * 1];
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                sums_single_load(blocks + row * 1, pass.start[row] + at + t * TILE);
            }
            sums_single_start(state[t], blocks);
        }

        if (pass.count % 2 != 0) {
            sums_single_advance(state, &pass, pass.count, at, 1);
        }
        for (size_t j = pass.count - pass.count % 2; j != 0; j -= 2) {
            sums_single_advance(state, &pass, j, at, 2);
        }

        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec sums[ROWS * 1];
            sums_single_finish(sums, state[t]);
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                store_checksum(&pass, row, at + t * TILE, sums + row * 1, 1, pass.addend != NULL);
            }
        }
    }
}

/* ---- double
 *
 * g = 0x1: a plain sum.
 *
 * g = 0x2: one byte map. Two steps at once are g^2 * sum + g * a + b. */

#define SUMS_double_COLUMN (CHECKSUM_TILES(2, 1) * 1 * VEC_BYTES)

GFGEN_INLINE void sums_double_load(vec block[1], const uint8_t *src) {
    block[0] = v_load(src);
}

/* The state in which each sum is its own one of the blocks. */
GFGEN_INLINE void sums_double_start(vec state[2], const vec blocks[2]) {
    state[0] = blocks[0];
    state[1] = blocks[1];
}

/* Takes each sum to g * sum + a. Takes 2 xor, 1 map. */
GFGEN_INLINE void sums_double_step(vec next[2], const vec state[2], const vec a[1]) {
    next[0] = v_xor(state[0], a[0]);
    next[1] = v_xor(v_map(state[1], GFGEN_MAP(byte_maps, 1)), a[0]);
}

/* A step with a, and then one with b. Takes 2 map, 2 xor3. */
GFGEN_INLINE void sums_double_two_steps(vec next[2], const vec state[2], const vec a[1],
                                        const vec b[1]) {
    next[0] = v_xor3(state[0], a[0], b[0]);
    next[1] = v_xor3(v_map(state[1], GFGEN_MAP(byte_maps, 2)), v_map(a[0], GFGEN_MAP(byte_maps, 1)),
                     b[0]);
}

/* The sums, as they lie in memory. */
GFGEN_INLINE void sums_double_finish(vec sums[2], const vec state[2]) {
    sums[0] = state[0];
    sums[1] = state[1];
}

/* Takes in one column of each of the last `steps` of in[0 .. j), which is one or two. */
GFGEN_INLINE void sums_double_advance(vec state[][2], const blocks_pass *pass, size_t j, size_t at,
                                      size_t steps) {
    const size_t tile = 1 * VEC_BYTES;
    GFGEN_UNROLL
    for (size_t i = 1; i <= steps; i++) {
        prefetch_column(pass->in[j - i], at + pass->ahead, SUMS_double_COLUMN);
    }
    GFGEN_UNROLL
    for (size_t t = 0; t < SUMS_double_COLUMN / tile; t++) {
        vec a[1];
        vec b[1];
        vec next[2];
        sums_double_load(a, pass->in[j - 1] + at + t * tile);
        if (steps == 1) {
            sums_double_step(next, state[t], a);
        } else {
            sums_double_load(b, pass->in[j - 2] + at + t * tile);
            sums_double_two_steps(next, state[t], a, b);
        }
        GFGEN_UNROLL
        for (size_t v = 0; v < 2; v++) {
            state[t][v] = next[v];
        }
    }
}

GFGEN_KERNEL void sums_double_pass(const blocks_pass *given, size_t at, size_t end) {
    enum { ROWS = 2, TILE = 1 * VEC_BYTES, TILES = SUMS_double_COLUMN / TILE };
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += SUMS_double_COLUMN) {
        vec state[TILES][2];
        prefetch_column(pass.start[0], at + pass.ahead, SUMS_double_COLUMN);
        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec blocks[ROWS * 1];
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                sums_double_load(blocks + row * 1, pass.start[row] + at + t * TILE);
            }
            sums_double_start(state[t], blocks);
        }

        if (pass.count % 2 != 0) {
            sums_double_advance(state, &pass, pass.count, at, 1);
        }
        for (size_t j = pass.count - pass.count % 2; j != 0; j -= 2) {
            sums_double_advance(state, &pass, j, at, 2);
        }

        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec sums[ROWS * 1];
            sums_double_finish(sums, state[t]);
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                store_checksum(&pass, row, at + t * TILE, sums + row * 1, 1, pass.addend != NULL);
            }
        }
    }
}

/* ---- triple
 *
 * g = 0x1: a plain sum.
 *
 * g = 0x2: one byte map. Two steps at once are g^2 * sum + g * a + b.
 *
 * g = 0x85: one byte map. Two steps at once are g^2 * sum + g * a + b. */

#define SUMS_triple_COLUMN (CHECKSUM_TILES(3, 1) * 1 * VEC_BYTES)

GFGEN_INLINE void sums_triple_load(vec block[1], const uint8_t *src) {
    block[0] = v_load(src);
}

/* The state in which each sum is its own one of the blocks. */
GFGEN_INLINE void sums_triple_start(vec state[3], const vec blocks[3]) {
    state[0] = blocks[0];
    state[1] = blocks[1];
    state[2] = blocks[2];
}

/* Takes each sum to g * sum + a. Takes 3 xor, 2 map. */
GFGEN_INLINE void sums_triple_step(vec next[3], const vec state[3], const vec a[1]) {
    next[0] = v_xor(state[0], a[0]);
    next[1] = v_xor(v_map(state[1], GFGEN_MAP(byte_maps, 1)), a[0]);
    next[2] = v_xor(v_map(state[2], GFGEN_MAP(byte_maps, 3)), a[0]);
}

/* A step with a, and then one with b. Takes 4 map, 3 xor3. */
GFGEN_INLINE void sums_triple_two_steps(vec next[3], const vec state[3], const vec a[1],
                                        const vec b[1]) {
    next[0] = v_xor3(state[0], a[0], b[0]);
    next[1] = v_xor3(v_map(state[1], GFGEN_MAP(byte_maps, 2)), v_map(a[0], GFGEN_MAP(byte_maps, 1)),
                     b[0]);
    next[2] = v_xor3(v_map(state[2], GFGEN_MAP(byte_maps, 1)), v_map(a[0], GFGEN_MAP(byte_maps, 3)),
                     b[0]);
}

/* The sums, as they lie in memory. */
GFGEN_INLINE void sums_triple_finish(vec sums[3], const vec state[3]) {
    sums[0] = state[0];
    sums[1] = state[1];
    sums[2] = state[2];
}

/* Takes in one column of each of the last `steps` of in[0 .. j), which is one or two. */
GFGEN_INLINE void sums_triple_advance(vec state[][3], const blocks_pass *pass, size_t j, size_t at,
                                      size_t steps) {
    const size_t tile = 1 * VEC_BYTES;
    GFGEN_UNROLL
    for (size_t i = 1; i <= steps; i++) {
        prefetch_column(pass->in[j - i], at + pass->ahead, SUMS_triple_COLUMN);
    }
    GFGEN_UNROLL
    for (size_t t = 0; t < SUMS_triple_COLUMN / tile; t++) {
        vec a[1];
        vec b[1];
        vec next[3];
        sums_triple_load(a, pass->in[j - 1] + at + t * tile);
        if (steps == 1) {
            sums_triple_step(next, state[t], a);
        } else {
            sums_triple_load(b, pass->in[j - 2] + at + t * tile);
            sums_triple_two_steps(next, state[t], a, b);
        }
        GFGEN_UNROLL
        for (size_t v = 0; v < 3; v++) {
            state[t][v] = next[v];
        }
    }
}

GFGEN_KERNEL void sums_triple_pass(const blocks_pass *given, size_t at, size_t end) {
    enum { ROWS = 3, TILE = 1 * VEC_BYTES, TILES = SUMS_triple_COLUMN / TILE };
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += SUMS_triple_COLUMN) {
        vec state[TILES][3];
        prefetch_column(pass.start[0], at + pass.ahead, SUMS_triple_COLUMN);
        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec blocks[ROWS * 1];
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                sums_triple_load(blocks + row * 1, pass.start[row] + at + t * TILE);
            }
            sums_triple_start(state[t], blocks);
        }

        if (pass.count % 2 != 0) {
            sums_triple_advance(state, &pass, pass.count, at, 1);
        }
        for (size_t j = pass.count - pass.count % 2; j != 0; j -= 2) {
            sums_triple_advance(state, &pass, j, at, 2);
        }

        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec sums[ROWS * 1];
            sums_triple_finish(sums, state[t]);
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                store_checksum(&pass, row, at + t * TILE, sums + row * 1, 1, pass.addend != NULL);
            }
        }
    }
}
