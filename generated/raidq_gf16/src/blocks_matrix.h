/* Passes of a prepared matrix over blocks. */

#define TILE_BYTES (TILE_VECS * VEC_BYTES)

/* Asks for a column that a later round will read: hardware prefetchers lose track of many blocks,
 * and stop at the end of a page. The address may lie past the block, so it is not a pointer sum. */
GFGEN_INLINE void prefetch_column(const uint8_t *column, size_t bytes, int streams) {
    const size_t ahead = gfgen_min(streams ? 4 * bytes : 2 * bytes, 512);
    GFGEN_UNROLL
    for (size_t line = 0; VEC_BYTES > 8 && line < gfgen_min(bytes, 512); line += 64) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const void *address = (const void *)((uintptr_t)column + ahead + line);
        __builtin_prefetch(address, 0, VEC_BYTES == 64 ? 2 : 3);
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
        v_load_pair_planes(sum, pass->start[row] + at);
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
        sum[v] = v_pin(v_xor(sum[v], product[v]));
    }
}

/* The vectors of a column: four where the registers hold their sums and operands, else two. */
#define MATRIX_IS_WIDE(rows) ((rows) * TILE_VECS <= (VEC_REGISTERS == 32 ? 5 : 1 + GFGEN_HAS(GFNI)))
#define MATRIX_VECS(rows) (VEC_BYTES == 8 ? 1 : MATRIX_IS_WIDE(rows) ? 4 : 2)
#define MATRIX_TILES(rows) ((MATRIX_VECS(rows) + TILE_VECS - 1) / TILE_VECS)

/* Whether a product is one instruction, and one more adds two of them to a sum. */
#define ADDS_TWO_PRODUCTS (VEC_BYTES == 64 && GFGEN_HAS(GFNI))

typedef struct {
    vec tile[4][TILE_VECS];
} block_column;

GFGEN_INLINE void load_column(block_column *x, const uint8_t *src, size_t tiles) {
    prefetch_column(src, tiles * TILE_BYTES, 1);
    GFGEN_UNROLL
    for (size_t t = 0; t < tiles; t++) {
        v_load_pair_planes(x->tile[t], src + t * TILE_BYTES);
    }
}

/* sum += f * x */
GFGEN_INLINE void add_scaled_column(block_column *sum, const factor *f, const block_column *x,
                                    size_t tiles) {
    GFGEN_UNROLL
    for (size_t t = 0; t < tiles; t++) {
        add_scaled(sum->tile[t], x->tile[t], f);
    }
}

/* sum += f * x + g * y */
GFGEN_INLINE void add_two_scaled(block_column *sum, const factor *f, const block_column *x,
                                 const factor *g, const block_column *y, size_t tiles) {
    GFGEN_UNROLL
    for (size_t t = 0; t < tiles; t++) {
        vec first[TILE_VECS];
        vec second[TILE_VECS];
        tile_scale(first, x->tile[t], f);
        tile_scale(second, y->tile[t], g);
        GFGEN_UNROLL
        for (size_t v = 0; v < TILE_VECS; v++) {
            sum->tile[t][v] = v_xor3(sum->tile[t][v], first[v], second[v]);
        }
    }
}

GFGEN_INLINE void add_inputs(block_column *sums, const blocks_pass *pass, size_t at, size_t rows,
                             size_t tiles) {
    block_column x;
    block_column y;
    size_t j = 0;
    for (; ADDS_TWO_PRODUCTS && j + 1 < pass->count; j += 2) {
        load_column(&x, pass->in[j] + at, tiles);
        load_column(&y, pass->in[j + 1] + at, tiles);
        GFGEN_UNROLL
        for (size_t row = 0; row < rows; row++) {
            add_two_scaled(sums + row, factors_of(pass, j) + row, &x, factors_of(pass, j + 1) + row,
                           &y, tiles);
        }
    }
    for (; j < pass->count; j++) {
        load_column(&x, pass->in[j] + at, tiles);
        GFGEN_UNROLL
        for (size_t row = 0; row < rows; row++) {
            add_scaled_column(sums + row, factors_of(pass, j) + row, &x, tiles);
        }
    }
}

GFGEN_INLINE void start_columns(block_column *sums, const blocks_pass *pass, size_t at, size_t rows,
                                size_t tiles) {
    GFGEN_UNROLL
    for (size_t i = 0; i < rows * tiles; i++) {
        start_sum(sums[i / tiles].tile[i % tiles], pass, i / tiles, at + i % tiles * TILE_BYTES);
    }
}

GFGEN_INLINE void store_columns(block_column *sums, const blocks_pass *pass, size_t at, size_t rows,
                                size_t tiles) {
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        uint8_t *const dst = pass->out[row] + at;
        GFGEN_UNROLL
        for (size_t t = 0; t < tiles; t++) {
            v_store_pair_planes(dst + t * TILE_BYTES, sums[row].tile[t], 0);
        }
    }
}

/* out += f * in for a single input, whose factors and addresses can then stay in registers. */
GFGEN_INLINE void update_pass(const blocks_pass *pass, size_t at, size_t end, size_t rows) {
    const uint8_t *const in = pass->in[0];
    uint8_t *out[MATRIX_ROWS];
    factor f[MATRIX_ROWS];
    GFGEN_UNROLL
    for (size_t row = 0; row < rows; row++) {
        out[row] = pass->out[row];
        f[row] = factors_of(pass, 0)[row];
    }
    for (; at < end; at += TILE_BYTES) {
        vec x[TILE_VECS];
        v_load_pair_planes(x, in + at);
        GFGEN_UNROLL
        for (size_t row = 0; row < rows; row++) {
            vec product[TILE_VECS];
            tile_scale(product, x, f + row);
            v_store_pair_planes(out[row] + at, product, 1);
        }
    }
}

GFGEN_KERNEL void update_pass_1(const blocks_pass *pass, size_t at, size_t end) {
    update_pass(pass, at, end, 1);
}

GFGEN_KERNEL void update_pass_2(const blocks_pass *pass, size_t at, size_t end) {
    update_pass(pass, at, end, 2);
}

GFGEN_KERNEL void update_pass_3(const blocks_pass *pass, size_t at, size_t end) {
    update_pass(pass, at, end, 3);
}

GFGEN_KERNEL void update_pass_4(const blocks_pass *pass, size_t at, size_t end) {
    update_pass(pass, at, end, 4);
}

GFGEN_INLINE void matrix_pass(const blocks_pass *given, size_t at, size_t end, size_t rows) {
    const blocks_pass pass = *given; /* a copy that no store to a block can change */
    const size_t tiles = MATRIX_TILES(rows);
    for (; at < end; at += tiles * TILE_BYTES) {
        block_column sums[MATRIX_ROWS];
        start_columns(sums, &pass, at, rows, tiles);
        add_inputs(sums, &pass, at, rows, tiles);
        store_columns(sums, &pass, at, rows, tiles);
    }
}

GFGEN_KERNEL void matrix_pass_1(const blocks_pass *pass, size_t at, size_t end) {
    matrix_pass(pass, at, end, 1);
}

GFGEN_KERNEL void matrix_pass_2(const blocks_pass *pass, size_t at, size_t end) {
    matrix_pass(pass, at, end, 2);
}

GFGEN_KERNEL void matrix_pass_3(const blocks_pass *pass, size_t at, size_t end) {
    matrix_pass(pass, at, end, 3);
}

GFGEN_KERNEL void matrix_pass_4(const blocks_pass *pass, size_t at, size_t end) {
    matrix_pass(pass, at, end, 4);
}
