/* c += a * b, in blocks.
 *
 * The maps of a block of a are made once. Then two vectors' width of b at a time is copied to a
 * panel, ready for the maps, and four rows of c build up in registers while the panel goes by. The
 * two vectors may come from different entries, and only the copying knows about layouts. */

#define TILE_ROWS ((size_t)4)
#define PANEL_SLOTS ((size_t)2)
/* A three-way XOR serves two rows of the panel. */
#define PANEL_STEP (VEC_BYTES == 64 ? (size_t)2 : (size_t)1)
#define BLOCK_INNER (sizeof(byte_map) == 8 ? (size_t)128 : (size_t)64)
#define BLOCK_ROWS (sizeof(byte_map) == 8 ? (size_t)36 : (size_t)24)

/* One vector's width of a column of b, and of c. In an entry of a vector or more, the last slot
 * overlaps the one before, so that none is partial. */
typedef struct {
    size_t column, offset;
    size_t repeated; /* bytes at its start that the slot before has covered */
    matrix_range rows; /* of the block, where b is stored; none if the slot is unused */
} panel_slot;

typedef struct {
    map_input vectors[BLOCK_INNER][PANEL_SLOTS];
    panel_slot slots[PANEL_SLOTS];
    matrix_range rows; /* all that any slot has */
} product_panel;

GFGEN_INLINE vec load_slot(const uint8_t *src, size_t length) {
    return length >= VEC_BYTES ? v_load(src) : v_load_partial(src, length);
}

GFGEN_INLINE void fill_slot(product_panel *panel, size_t index, const matrix_batch *b,
                            size_t first) {
    const panel_slot slot = panel->slots[index];
    const size_t length = b->length;
    const map_input zero = v_map_input(v_zero());
    size_t k = panel->rows.from;
    if (slot.rows.from < slot.rows.to) {
        for (; k < slot.rows.from; k++) {
            panel->vectors[k][index] = zero;
        }
        /* Down a column of a triangle, each step is one entry shorter than the last. */
        const gfgen_layout *layout = &b->layout;
        const size_t shrink = layout->upper && !layout->transposed ? b->stride : 0;
        size_t step = layout->transposed ? b->stride : layout->width * b->stride;
        step -= (layout->first_row + first + k + 1) * shrink;
        const uint8_t *src = matrix_entry(b, first + k, slot.column) + slot.offset;
        for (size_t offset = 0; k < slot.rows.to; k++, offset += step, step -= shrink) {
            panel->vectors[k][index] = v_map_input(load_slot(src + offset, length));
        }
    }
    for (; k < panel->rows.to; k++) {
        panel->vectors[k][index] = zero;
    }
}

/* Takes the next slots, for `inner` rows of b from `first`, and moves `next` past them. */
GFGEN_KERNEL void fill_panel(product_panel *panel, panel_slot *next, const matrix_batch *b,
                             size_t first, size_t inner) {
    matrix_range all = {inner, 0};
    for (size_t i = 0; i < PANEL_SLOTS; i++) {
        panel_slot slot = {next->column, next->offset, 0, {0, 0}};
        if (slot.column < matrix_columns(b)) {
            const matrix_range stored = matrix_stored_rows(b, slot.column);
            slot.rows.from = matrix_excess(stored.from, first);
            slot.rows.to = gfgen_min(matrix_excess(stored.to, first), inner);
            slot.repeated = gfgen_min(matrix_excess(slot.offset + VEC_BYTES, b->length),
                                      slot.offset);
            slot.offset -= slot.repeated;
            next->offset += VEC_BYTES;
            if (next->offset >= b->length) {
                next->column++;
                next->offset = 0;
            }
        }
        if (slot.rows.from < slot.rows.to) {
            all.from = gfgen_min(all.from, slot.rows.from / PANEL_STEP * PANEL_STEP);
            all.to += matrix_excess(matrix_round_up(slot.rows.to, PANEL_STEP), all.to);
        }
        panel->slots[i] = slot;
    }
    panel->rows = all;
    for (size_t i = 0; i < PANEL_SLOTS; i++) {
        fill_slot(panel, i, b, first);
    }
}

/* `maps` has BLOCK_INNER for each row. */
GFGEN_INLINE void multiply_tile(vec tile[TILE_ROWS][PANEL_SLOTS], const byte_map *maps,
                                const product_panel *panel) {
    vec sums[TILE_ROWS][PANEL_SLOTS];
    GFGEN_UNROLL
    for (size_t i = 0; i < TILE_ROWS * PANEL_SLOTS; i++) {
        sums[i / PANEL_SLOTS][i % PANEL_SLOTS] = v_zero();
    }
    GFGEN_UNROLL_BY(1)
    for (size_t k = panel->rows.from; k < panel->rows.to; k += PANEL_STEP) {
        GFGEN_UNROLL
        for (size_t i = 0; i < TILE_ROWS * PANEL_SLOTS; i++) {
            const size_t row = i / PANEL_SLOTS;
            const size_t slot = i % PANEL_SLOTS;
            const byte_map *map = maps + row * BLOCK_INNER + k;
            const vec term = v_apply(map, panel->vectors[k][slot]);
            if (PANEL_STEP == 2) {
                sums[row][slot] = v_xor3(sums[row][slot], term,
                                         v_apply(map + 1, panel->vectors[k + 1][slot]));
            } else {
                sums[row][slot] = v_xor(sums[row][slot], term);
            }
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < TILE_ROWS * PANEL_SLOTS; i++) {
        tile[i / PANEL_SLOTS][i % PANEL_SLOTS] = sums[i / PANEL_SLOTS][i % PANEL_SLOTS];
    }
}

/* Adds `rows` vectors, PANEL_SLOTS apart, to the slot's place in the rows of c from `first` on. */
GFGEN_INLINE void add_to_slot(const matrix_batch *batch, const panel_slot *slot, const vec *sums,
                              size_t first, size_t rows) {
    const matrix_batch c = *batch;
    const size_t column = slot->column;
    const size_t offset = slot->offset;
    const vec fresh = ones_from(slot->repeated);
    for (size_t row = 0; row < rows; row++) {
        uint8_t *dst = matrix_entry(&c, first + row, column) + offset;
        const vec sum = v_xor_and(load_slot(dst, c.length), sums[row * PANEL_SLOTS], fresh);
        if (c.length >= VEC_BYTES) {
            v_store(dst, sum);
        } else {
            v_store_partial(dst, sum, c.length);
        }
    }
}

GFGEN_KERNEL void multiply_panel(const matrix_batch *c, const byte_map *maps,
                                 const product_panel *panel, size_t first, size_t rows) {
    vec sums[BLOCK_ROWS][PANEL_SLOTS];
    for (size_t row = 0; row < rows; row += TILE_ROWS) {
        multiply_tile(sums + row, maps + row * BLOCK_INNER, panel);
    }
    for (size_t i = 0; i < PANEL_SLOTS; i++) {
        const panel_slot *slot = &panel->slots[i];
        if (slot->rows.from < slot->rows.to) {
            add_to_slot(c, slot, &sums[0][0] + i, first, rows);
        }
    }
}

/* The size of the next of the fewest, about equal, blocks that cover `left`. */
GFGEN_INLINE size_t next_block(size_t left, size_t most, size_t step) {
    const size_t blocks = (left + most - 1) / most;
    return gfgen_min(left, matrix_round_up((left + blocks - 1) / blocks, step));
}

GFGEN_KERNEL void add_product(const matrix_batch *c, const matrix_scalars *a,
                              const matrix_batch *b) {
    GFGEN_ALIGNED byte_map maps[GFGEN_PADDED(BLOCK_ROWS * BLOCK_INNER)];
    GFGEN_ALIGNED product_panel panel;
    for (size_t row = 0, rows = 0; row < matrix_rows(c); row += rows) {
        rows = next_block(matrix_rows(c) - row, BLOCK_ROWS, TILE_ROWS);
        for (size_t k = 0, inner = 0; k < matrix_rows(b); k += inner) {
            inner = next_block(matrix_rows(b) - k, BLOCK_INNER, 8);
            for (size_t i = 0; i < matrix_round_up(rows, TILE_ROWS); i++) {
                /* A last tile is filled up with copies of the last row, whose sums are dropped. */
                GFGEN_ALIGNED uint8_t scalars[BLOCK_INNER];
                read_scalars(scalars, a, row + gfgen_min(i, rows - 1), k, inner);
                make_factors(maps + i * BLOCK_INNER, scalars, matrix_round_up(inner, PANEL_STEP));
            }
            for (panel_slot next = {0, 0, 0, {0, 0}}; next.column < matrix_columns(b);) {
                fill_panel(&panel, &next, b, k, inner);
                multiply_panel(c, maps, &panel, row, rows);
            }
        }
    }
}
