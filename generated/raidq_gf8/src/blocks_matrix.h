/* Passes of a prepared matrix over blocks. */

#define TILE_BYTES (TILE_VECS * VEC_BYTES)

/* Asks for a column that a later round will read. Hardware prefetchers lose track of many blocks,
 * and stop at the end of a page. The address may lie past the block, so it is not a pointer sum. */
GFGEN_INLINE void prefetch_column(const uint8_t *block, size_t at, size_t bytes) {
    GFGEN_UNROLL
    for (size_t line = 0; VEC_BYTES > 8 && line < gfgen_min(bytes, 512); line += 64) {
        const uintptr_t address = (uintptr_t)block + at + line;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        __builtin_prefetch((const void *)address, 0, VEC_BYTES == 64 ? 2 : 3);
    }
}

GFGEN_KERNEL void prepare_entry(void *f, element c) {
    factor_prepare(f, c);
}

GFGEN_INLINE const factor *factors_of(const blocks_pass *pass, size_t input) {
    return (const factor *)(const void *)(pass->factors + input * pass->factor_stride);
}

GFGEN_INLINE void start_sum(vec sum[TILE_VECS], const blocks_pass *pass, size_t row, size_t at) {
    if (pass->start != NULL) {
        tile_load(sum, pass->start[row] + at);
        return;
    }
    for (size_t v = 0; v < TILE_VECS; v++) {
        sum[v] = v_zero();
    }
}

GFGEN_INLINE void add_scaled(vec sum[TILE_VECS], const vec x[TILE_VECS], const factor *f) {
    vec product[TILE_VECS];
    tile_scale(product, x, f);
    GFGEN_UNROLL
    for (size_t v = 0; v < TILE_VECS; v++) {
        sum[v] = v_xor(sum[v], product[v]);
    }
}

/* The tiles of a column: four vectors where the registers hold their sums, else two. */
#define MATRIX_VECS(rows) (VEC_BYTES == 8 ? 1 : 4 * (rows) <= VEC_REGISTERS / 2 + 4 * (VEC_BYTES == 64) ? 4 : 2)
#define MATRIX_TILES(rows) ((MATRIX_VECS(rows) + TILE_VECS - 1) / TILE_VECS)

typedef struct {
    vec tile[MATRIX_ROWS][4][TILE_VECS];
} matrix_sums;

GFGEN_INLINE void load_column(vec x[4][TILE_VECS], const blocks_pass *pass, size_t input, size_t at,
                              size_t tiles) {
    prefetch_column(pass->in[input], at + pass->ahead, tiles * TILE_BYTES);
    GFGEN_UNROLL
    for (size_t t = 0; t < tiles; t++) {
        tile_load(x[t], pass->in[input] + at + t * TILE_BYTES);
    }
}

GFGEN_INLINE void add_input(matrix_sums *sums, const blocks_pass *pass, size_t input, size_t at,
                            size_t rows, size_t tiles) {
    vec x[4][TILE_VECS];
    load_column(x, pass, input, at, tiles);
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        GFGEN_UNROLL
        for (size_t t = 0; t < tiles; t++) {
            add_scaled(sums->tile[row][t], x[t], factors_of(pass, input) + row);
        }
    }
}

/* Two inputs at once, so that one three-way XOR serves two products. */
GFGEN_INLINE void add_two_inputs(matrix_sums *sums, const blocks_pass *pass, size_t input,
                                 size_t at, size_t rows, size_t tiles) {
    vec x[4][TILE_VECS];
    vec y[4][TILE_VECS];
    load_column(x, pass, input, at, tiles);
    load_column(y, pass, input + 1, at, tiles);
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        GFGEN_UNROLL
        for (size_t t = 0; t < tiles; t++) {
            vec first[TILE_VECS];
            vec second[TILE_VECS];
            tile_scale(first, x[t], factors_of(pass, input) + row);
            tile_scale(second, y[t], factors_of(pass, input + 1) + row);
            GFGEN_UNROLL
            for (size_t v = 0; v < TILE_VECS; v++) {
                sums->tile[row][t][v] = v_xor3(sums->tile[row][t][v], first[v], second[v]);
            }
        }
    }
}

GFGEN_INLINE void matrix_columns(const blocks_pass *given, size_t at, size_t end, size_t rows,
                                 size_t tiles) {
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    for (; at < end; at += tiles * TILE_BYTES) {
        matrix_sums sums;
        GFGEN_UNROLL
        for (size_t i = 0; i < rows * tiles; i++) {
            start_sum(sums.tile[i / tiles][i % tiles], &pass, i / tiles,
                      at + i % tiles * TILE_BYTES);
        }
        size_t input = 0;
        for (; VEC_BYTES == 64 && GFGEN_HAS(GFNI) && input + 1 < pass.count; input += 2) {
            add_two_inputs(&sums, &pass, input, at, rows, tiles);
        }
        for (; input < pass.count; input++) {
            add_input(&sums, &pass, input, at, rows, tiles);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < rows * tiles; i++) {
            tile_store(pass.out[i / tiles] + at + i % tiles * TILE_BYTES,
                       sums.tile[i / tiles][i % tiles], 0);
        }
    }
}

GFGEN_KERNEL void matrix_pass_1(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 1, MATRIX_TILES(1));
}

GFGEN_KERNEL void matrix_pass_2(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 2, MATRIX_TILES(2));
}

GFGEN_KERNEL void matrix_pass_3(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 3, MATRIX_TILES(3));
}

GFGEN_KERNEL void matrix_pass_4(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 4, MATRIX_TILES(4));
}

GFGEN_KERNEL void matrix_pass_5(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 5, MATRIX_TILES(5));
}

GFGEN_KERNEL void matrix_pass_6(const blocks_pass *pass, size_t at, size_t end) {
    matrix_columns(pass, at, end, 6, MATRIX_TILES(6));
}
