/* Checksums by Horner's rule, from the last input down, without GFNI. */

/* Loads that are off by one byte bring the low bytes of both vectors, or the high ones, into
 * alternate places, so one blend makes a plane. With 64-byte vectors they would straddle cache
 * lines. */
GFGEN_INLINE void checksum_split(vec planes[2], const uint8_t *src) {
    if (VEC_BYTES < 64) {
        planes[0] = v_blend_bytes(v_load(src), v_load(src + VEC_BYTES - 1));
        planes[1] = v_blend_bytes(v_load(src + 1), v_load(src + VEC_BYTES));
        return;
    }
    v_load_planes(planes, src, 2, 0);
}

GFGEN_INLINE void checksum_join(vec x[2]) {
    if (VEC_BYTES < 64) {
        const vec first = v_blend_bytes(x[0], v_shl64(x[1], 8));
        x[1] = v_blend_bytes(v_shr64(x[0], 8), x[1]);
        x[0] = first;
        return;
    }
    v_join(x, 2);
}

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

/* ---- quadruple
 *
 * g = 0x1: a plain sum.
 *
 * g = 0x2: it doubles each byte. A bias of 0x0b cancels what v_double_biased adds.
 *
 * g = 0x85: its square doubles each byte, so even and odd blocks keep sums of their own. A bias
 * of 0x0b cancels what v_double_biased adds.
 *
 * g = 0x100: on byte planes, with only those byte maps that do something. */

#define SUMS_quadruple_COLUMN (CHECKSUM_TILES(10, 2) * 2 * VEC_BYTES)

GFGEN_INLINE void sums_quadruple_load(vec block[4], const uint8_t *src) {
    block[0] = v_load(src);
    block[1] = v_load(src + 1 * VEC_BYTES);
    checksum_split(block + 2, src);
}

/* The state in which each sum is its own one of the blocks. Takes 4 xor. */
GFGEN_INLINE void sums_quadruple_start(vec state[10], const vec blocks[16]) {
    state[0] = blocks[0];
    state[1] = blocks[1];
    state[2] = v_xor(blocks[4], v_splat8(0x0b));
    state[3] = v_xor(blocks[5], v_splat8(0x0b));
    state[4] = v_xor(blocks[8], v_splat8(0x0b));
    state[5] = v_xor(blocks[9], v_splat8(0x0b));
    state[6] = v_splat8(0x0b);
    state[7] = v_splat8(0x0b);
    state[8] = blocks[14];
    state[9] = blocks[15];
}

/* Takes each sum to g * sum + a. Takes 7 xor, 4 double_biased, 1 map, 1 xor3. */
GFGEN_INLINE void sums_quadruple_step(vec next[10], const vec state[10], const vec a[4]) {
    next[0] = v_xor(state[0], a[0]);
    next[1] = v_xor(state[1], a[1]);
    next[2] = v_xor(v_double_biased(state[2], v_splat8(0x1d)), a[0]);
    next[3] = v_xor(v_double_biased(state[3], v_splat8(0x1d)), a[1]);
    next[4] = v_xor(v_double_biased(state[6], v_splat8(0x1d)), a[0]);
    next[5] = v_xor(v_double_biased(state[7], v_splat8(0x1d)), a[1]);
    next[6] = state[4];
    next[7] = state[5];
    next[8] = v_xor(state[9], a[2]);
    next[9] = v_xor3(state[8], v_map(state[9], GFGEN_MAP(byte_maps, 4)), a[3]);
}

/* A step with a, and then one with b. Takes 10 xor, 8 double_biased, 4 xor3, 2 map. */
GFGEN_INLINE void sums_quadruple_two_steps(vec next[10], const vec state[10], const vec a[4],
                                           const vec b[4]) {
    next[0] = v_xor3(state[0], a[0], b[0]);
    next[1] = v_xor3(state[1], a[1], b[1]);
    vec sum1[2];
    sum1[0] = v_xor(v_double_biased(state[2], v_splat8(0x1d)), a[0]);
    sum1[1] = v_xor(v_double_biased(state[3], v_splat8(0x1d)), a[1]);
    next[2] = v_xor(v_double_biased(sum1[0], v_splat8(0x1d)), b[0]);
    next[3] = v_xor(v_double_biased(sum1[1], v_splat8(0x1d)), b[1]);
    vec sum2[4];
    sum2[0] = v_xor(v_double_biased(state[6], v_splat8(0x1d)), a[0]);
    sum2[1] = v_xor(v_double_biased(state[7], v_splat8(0x1d)), a[1]);
    sum2[2] = state[4];
    sum2[3] = state[5];
    next[4] = v_xor(v_double_biased(sum2[2], v_splat8(0x1d)), b[0]);
    next[5] = v_xor(v_double_biased(sum2[3], v_splat8(0x1d)), b[1]);
    next[6] = sum2[0];
    next[7] = sum2[1];
    vec sum3[2];
    sum3[0] = v_xor(state[9], a[2]);
    sum3[1] = v_xor3(state[8], v_map(state[9], GFGEN_MAP(byte_maps, 4)), a[3]);
    next[8] = v_xor(sum3[1], b[2]);
    next[9] = v_xor3(sum3[0], v_map(sum3[1], GFGEN_MAP(byte_maps, 4)), b[3]);
}

/* The sums, as they lie in memory. Takes 2 shuffle, 2 map, 2 xor, 2 xor3. */
GFGEN_INLINE void sums_quadruple_finish(vec sums[8], const vec state[10]) {
    sums[0] = state[0];
    sums[1] = state[1];
    sums[2] = v_xor(state[2], v_splat8(0x0b));
    sums[3] = v_xor(state[3], v_splat8(0x0b));
    sums[4] = v_xor3(state[4], v_map(state[6], GFGEN_MAP(byte_maps, 3)), v_splat8(0xc5));
    sums[5] = v_xor3(state[5], v_map(state[7], GFGEN_MAP(byte_maps, 3)), v_splat8(0xc5));
    vec sum3[2];
    sum3[0] = state[8];
    sum3[1] = state[9];
    checksum_join(sum3);
    sums[6] = sum3[0];
    sums[7] = sum3[1];
}

/* Takes in one column of each of the last `steps` of in[0 .. j), which is one or two. */
GFGEN_INLINE void sums_quadruple_advance(vec state[][10], const blocks_pass *pass, size_t j,
                                         size_t at, size_t steps) {
    const size_t tile = 2 * VEC_BYTES;
    GFGEN_UNROLL
    for (size_t i = 1; i <= steps; i++) {
        prefetch_column(pass->in[j - i], at + pass->ahead, SUMS_quadruple_COLUMN);
    }
    GFGEN_UNROLL
    for (size_t t = 0; t < SUMS_quadruple_COLUMN / tile; t++) {
        vec a[4];
        vec b[4];
        vec next[10];
        sums_quadruple_load(a, pass->in[j - 1] + at + t * tile);
        if (steps == 1) {
            sums_quadruple_step(next, state[t], a);
        } else {
            sums_quadruple_load(b, pass->in[j - 2] + at + t * tile);
            sums_quadruple_two_steps(next, state[t], a, b);
        }
        GFGEN_UNROLL
        for (size_t v = 0; v < 10; v++) {
            state[t][v] = next[v];
        }
    }
}

GFGEN_KERNEL void sums_quadruple_pass(const blocks_pass *given, size_t at, size_t end) {
    enum { ROWS = 4, TILE = 2 * VEC_BYTES, TILES = SUMS_quadruple_COLUMN / TILE };
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += SUMS_quadruple_COLUMN) {
        vec state[TILES][10];
        prefetch_column(pass.start[0], at + pass.ahead, SUMS_quadruple_COLUMN);
        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec blocks[ROWS * 4];
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                sums_quadruple_load(blocks + row * 4, pass.start[row] + at + t * TILE);
            }
            sums_quadruple_start(state[t], blocks);
        }

        if (pass.count % 2 != 0) {
            sums_quadruple_advance(state, &pass, pass.count, at, 1);
        }
        for (size_t j = pass.count - pass.count % 2; j != 0; j -= 2) {
            sums_quadruple_advance(state, &pass, j, at, 2);
        }

        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec sums[ROWS * 2];
            sums_quadruple_finish(sums, state[t]);
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                store_checksum(&pass, row, at + t * TILE, sums + row * 2, 2, pass.addend != NULL);
            }
        }
    }
}

/* ---- quadruple_long
 *
 * g = 0x1: a plain sum.
 *
 * g = 0x2: it doubles each byte. A bias of 0x0b cancels what v_double_biased adds.
 *
 * g = 0x85: its square doubles each byte, so even and odd blocks keep sums of their own. A bias
 * of 0x0b cancels what v_double_biased adds.
 *
 * g = 0x6e40: on byte planes, with only those byte maps that do something. */

#define SUMS_quadruple_long_COLUMN (CHECKSUM_TILES(10, 2) * 2 * VEC_BYTES)

GFGEN_INLINE void sums_quadruple_long_load(vec block[4], const uint8_t *src) {
    block[0] = v_load(src);
    block[1] = v_load(src + 1 * VEC_BYTES);
    checksum_split(block + 2, src);
}

/* The state in which each sum is its own one of the blocks. Takes 4 xor. */
GFGEN_INLINE void sums_quadruple_long_start(vec state[10], const vec blocks[16]) {
    state[0] = blocks[0];
    state[1] = blocks[1];
    state[2] = v_xor(blocks[4], v_splat8(0x0b));
    state[3] = v_xor(blocks[5], v_splat8(0x0b));
    state[4] = v_xor(blocks[8], v_splat8(0x0b));
    state[5] = v_xor(blocks[9], v_splat8(0x0b));
    state[6] = v_splat8(0x0b);
    state[7] = v_splat8(0x0b);
    state[8] = blocks[14];
    state[9] = blocks[15];
}

/* Takes each sum to g * sum + a. Takes 6 xor, 4 double_biased, 4 map, 2 xor3. */
GFGEN_INLINE void sums_quadruple_long_step(vec next[10], const vec state[10], const vec a[4]) {
    next[0] = v_xor(state[0], a[0]);
    next[1] = v_xor(state[1], a[1]);
    next[2] = v_xor(v_double_biased(state[2], v_splat8(0x1d)), a[0]);
    next[3] = v_xor(v_double_biased(state[3], v_splat8(0x1d)), a[1]);
    next[4] = v_xor(v_double_biased(state[6], v_splat8(0x1d)), a[0]);
    next[5] = v_xor(v_double_biased(state[7], v_splat8(0x1d)), a[1]);
    next[6] = state[4];
    next[7] = state[5];
    next[8] = v_xor3(v_map(state[8], GFGEN_MAP(byte_maps, 10)),
                     v_map(state[9], GFGEN_MAP(byte_maps, 9)), a[2]);
    next[9] = v_xor3(v_map(state[8], GFGEN_MAP(byte_maps, 9)),
                     v_map(state[9], GFGEN_MAP(byte_maps, 8)), a[3]);
}

/* A step with a, and then one with b. Takes 8 double_biased, 8 map, 8 xor, 6 xor3. */
GFGEN_INLINE void sums_quadruple_long_two_steps(vec next[10], const vec state[10], const vec a[4],
                                                const vec b[4]) {
    next[0] = v_xor3(state[0], a[0], b[0]);
    next[1] = v_xor3(state[1], a[1], b[1]);
    vec sum1[2];
    sum1[0] = v_xor(v_double_biased(state[2], v_splat8(0x1d)), a[0]);
    sum1[1] = v_xor(v_double_biased(state[3], v_splat8(0x1d)), a[1]);
    next[2] = v_xor(v_double_biased(sum1[0], v_splat8(0x1d)), b[0]);
    next[3] = v_xor(v_double_biased(sum1[1], v_splat8(0x1d)), b[1]);
    vec sum2[4];
    sum2[0] = v_xor(v_double_biased(state[6], v_splat8(0x1d)), a[0]);
    sum2[1] = v_xor(v_double_biased(state[7], v_splat8(0x1d)), a[1]);
    sum2[2] = state[4];
    sum2[3] = state[5];
    next[4] = v_xor(v_double_biased(sum2[2], v_splat8(0x1d)), b[0]);
    next[5] = v_xor(v_double_biased(sum2[3], v_splat8(0x1d)), b[1]);
    next[6] = sum2[0];
    next[7] = sum2[1];
    vec sum3[2];
    sum3[0] = v_xor3(v_map(state[8], GFGEN_MAP(byte_maps, 10)),
                     v_map(state[9], GFGEN_MAP(byte_maps, 9)), a[2]);
    sum3[1] = v_xor3(v_map(state[8], GFGEN_MAP(byte_maps, 9)),
                     v_map(state[9], GFGEN_MAP(byte_maps, 8)), a[3]);
    next[8] = v_xor3(v_map(sum3[0], GFGEN_MAP(byte_maps, 10)),
                     v_map(sum3[1], GFGEN_MAP(byte_maps, 9)), b[2]);
    next[9] = v_xor3(v_map(sum3[0], GFGEN_MAP(byte_maps, 9)),
                     v_map(sum3[1], GFGEN_MAP(byte_maps, 8)), b[3]);
}

/* The sums, as they lie in memory. Takes 2 shuffle, 2 map, 2 xor, 2 xor3. */
GFGEN_INLINE void sums_quadruple_long_finish(vec sums[8], const vec state[10]) {
    sums[0] = state[0];
    sums[1] = state[1];
    sums[2] = v_xor(state[2], v_splat8(0x0b));
    sums[3] = v_xor(state[3], v_splat8(0x0b));
    sums[4] = v_xor3(state[4], v_map(state[6], GFGEN_MAP(byte_maps, 3)), v_splat8(0xc5));
    sums[5] = v_xor3(state[5], v_map(state[7], GFGEN_MAP(byte_maps, 3)), v_splat8(0xc5));
    vec sum3[2];
    sum3[0] = state[8];
    sum3[1] = state[9];
    checksum_join(sum3);
    sums[6] = sum3[0];
    sums[7] = sum3[1];
}

/* Takes in one column of each of the last `steps` of in[0 .. j), which is one or two. */
GFGEN_INLINE void sums_quadruple_long_advance(vec state[][10], const blocks_pass *pass, size_t j,
                                              size_t at, size_t steps) {
    const size_t tile = 2 * VEC_BYTES;
    GFGEN_UNROLL
    for (size_t i = 1; i <= steps; i++) {
        prefetch_column(pass->in[j - i], at + pass->ahead, SUMS_quadruple_long_COLUMN);
    }
    GFGEN_UNROLL
    for (size_t t = 0; t < SUMS_quadruple_long_COLUMN / tile; t++) {
        vec a[4];
        vec b[4];
        vec next[10];
        sums_quadruple_long_load(a, pass->in[j - 1] + at + t * tile);
        if (steps == 1) {
            sums_quadruple_long_step(next, state[t], a);
        } else {
            sums_quadruple_long_load(b, pass->in[j - 2] + at + t * tile);
            sums_quadruple_long_two_steps(next, state[t], a, b);
        }
        GFGEN_UNROLL
        for (size_t v = 0; v < 10; v++) {
            state[t][v] = next[v];
        }
    }
}

GFGEN_KERNEL void sums_quadruple_long_pass(const blocks_pass *given, size_t at, size_t end) {
    enum { ROWS = 4, TILE = 2 * VEC_BYTES, TILES = SUMS_quadruple_long_COLUMN / TILE };
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += SUMS_quadruple_long_COLUMN) {
        vec state[TILES][10];
        prefetch_column(pass.start[0], at + pass.ahead, SUMS_quadruple_long_COLUMN);
        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec blocks[ROWS * 4];
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                sums_quadruple_long_load(blocks + row * 4, pass.start[row] + at + t * TILE);
            }
            sums_quadruple_long_start(state[t], blocks);
        }

        if (pass.count % 2 != 0) {
            sums_quadruple_long_advance(state, &pass, pass.count, at, 1);
        }
        for (size_t j = pass.count - pass.count % 2; j != 0; j -= 2) {
            sums_quadruple_long_advance(state, &pass, j, at, 2);
        }

        GFGEN_UNROLL
        for (size_t t = 0; t < TILES; t++) {
            vec sums[ROWS * 2];
            sums_quadruple_long_finish(sums, state[t]);
            GFGEN_UNROLL
            for (size_t row = 0; row < ROWS; row++) {
                store_checksum(&pass, row, at + t * TILE, sums + row * 2, 2, pass.addend != NULL);
            }
        }
    }
}
