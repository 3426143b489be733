/* SPDX-License-Identifier: MIT */
/* The products of matrix_panels.h, with a byte map for each entry of a. TILE_ROWS of c build up in
 * registers while the panel goes by. */

typedef map_input panel_entry;

GFGEN_INLINE panel_entry panel_entry_of(vec x) {
    return v_map_input(x);
}

typedef struct {
    panel_entry entries[BLOCK_INNER][PANEL_VECS];
} panel_vectors;

typedef struct {
    byte_map of_entry[GFGEN_PADDED(BLOCK_ROWS * BLOCK_INNER)];
} block_maps;

GFGEN_INLINE void make_block_maps(block_maps *maps, const matrix_scalars *a, size_t row,
                                  size_t rows, size_t first, size_t inner) {
    for (size_t i = 0; i < matrix_round_up(rows, TILE_ROWS); i++) {
        /* A last tile is filled up with copies of the last row, whose sums are dropped. */
        GFGEN_ALIGNED uint8_t scalars[BLOCK_INNER];
        read_scalars(scalars, a, row + gfgen_min(i, rows - 1), first, inner);
        make_factors(maps->of_entry + i * BLOCK_INNER, scalars, matrix_round_up(inner, PANEL_STEP));
    }
}

/* `maps` has BLOCK_INNER for each row, and `width` is a constant. */
GFGEN_INLINE void multiply_tile(vec *tile, const byte_map *maps, const panel_vectors *panel,
                                matrix_range inner, size_t width) {
    vec sums[TILE_ROWS * PANEL_VECS];
    GFGEN_UNROLL
    for (size_t i = 0; i < TILE_ROWS * width; i++) {
        sums[i] = v_zero();
    }
    GFGEN_UNROLL_BY(1)
    for (size_t k = inner.from; k < inner.to; k += PANEL_STEP) {
        GFGEN_UNROLL
        for (size_t i = 0; i < TILE_ROWS * width; i++) {
            const byte_map *map = maps + i / width * BLOCK_INNER + k;
            const vec term = v_apply(map, panel->entries[k][i % width]);
            if (PANEL_STEP == 2) {
                sums[i] = v_xor3(sums[i], term, v_apply(map + 1, panel->entries[k + 1][i % width]));
            } else {
                sums[i] = v_xor(sums[i], term);
            }
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < TILE_ROWS * width; i++) {
        tile[i / width * PANEL_VECS + i % width] = sums[i];
    }
}

/* `sums` gets PANEL_VECS vectors for each row, of which the first `width` count. */
GFGEN_INLINE void multiply_block(vec *sums, const block_maps *maps, const panel_vectors *panel,
                                 matrix_range inner, size_t width, size_t rows) {
    for (size_t row = 0; row < rows; row += TILE_ROWS) {
        const byte_map *of_row = maps->of_entry + row * BLOCK_INNER;
        if (width == PANEL_VECS) {
            multiply_tile(sums + row * PANEL_VECS, of_row, panel, inner, PANEL_VECS);
        } else {
            multiply_tile(sums + row * PANEL_VECS, of_row, panel, inner, 1);
        }
    }
}
