/* SPDX-License-Identifier: MIT */
/* The products of matrix_panels.h, as 9 products of matrices over GF(2).
 *
 * Karatsuba's method multiplies elements by way of forms, which are sums of their bits. A lookup in
 * a table of 16 bytes multiplies a form of 8 x 4 entries of a by that of four rows of b. This is the
 * method of the four Russians, with tables that are computed and lie in registers. It takes 36
 * lookups for eight rows of each matrix, where a byte map for each entry takes 128. */

#define FORMS ((size_t)9)
#define BYTE_PLACES 2
#define FORM_STEPS (BYTE_PLACES * FORMS) /* for all the elements of a byte */

/* Without optimisation every frame is larger, so a block gets less of the stack. */
#ifndef __OPTIMIZE__
#undef BLOCK_ROWS
#define BLOCK_ROWS (3 * TILE_ROWS)
#endif

#define MOST_TILES (BLOCK_ROWS / TILE_ROWS)

/* Forms are kept in slots, of which the first eight start as the bits of a byte, and the last is
 * zero. A step sets one slot to the sum of two, which is the next form. */
#define FORM_SLOTS 12

static const uint8_t form_steps[FORM_STEPS][3] = {
{0, 0, 11}, {1, 1, 11}, {8, 0, 1}, {2, 2, 11}, {3, 3, 11}, {8, 2, 3},
{0, 0, 2}, {1, 1, 3}, {8, 0, 1}, {4, 4, 11}, {5, 5, 11}, {8, 4, 5},
{6, 6, 11}, {7, 7, 11}, {8, 6, 7}, {4, 4, 6}, {5, 5, 7}, {8, 4, 5},
};

/* The bits of a product, from the products of forms. Takes 4 xor3, 2 xor. */
GFGEN_INLINE void join_forms(vec bits[4], const vec products[9]) {
    const vec sum0 = v_xor(products[0], products[1]);
    const vec sum1 = v_xor(products[0], products[2]);
    bits[0] = v_xor3(products[3], products[5], sum0);
    bits[1] = v_xor3(products[4], products[5], sum1);
    bits[2] = v_xor3(products[6], products[7], sum0);
    bits[3] = v_xor3(products[6], products[8], sum1);
}

typedef vec panel_entry;

GFGEN_INLINE panel_entry panel_entry_of(vec x) {
    return x;
}

/* Each byte holds a form of four rows of the panel. */
typedef vec form_nibbles[BLOCK_INNER / PANEL_STEP][PANEL_VECS];

typedef struct {
    union {
        panel_entry entries[BLOCK_INNER][PANEL_VECS];
        vec products[MOST_TILES * PANEL_VECS][FORM_STEPS]; /* once the entries are in the slots */
    };
    form_nibbles slots[FORM_SLOTS];
} panel_vectors;

/* A byte map is two tables, and so serves 8 x 8 entries. */
typedef struct {
    byte_map of_form[FORMS][MOST_TILES][BLOCK_INNER / 8];
} block_maps;

GFGEN_KERNEL void make_tile_maps(block_maps *maps, size_t tile, const matrix_scalars *a, size_t row,
                                 size_t rows, size_t first, size_t inner) {
    enum { VECS = (BLOCK_INNER + VEC_BYTES - 1) / VEC_BYTES };
    const size_t vectors = (inner + VEC_BYTES - 1) / VEC_BYTES;
    vec slots[FORM_SLOTS][VECS + 1];
    for (size_t i = 0; i < TILE_ROWS; i++) {
        /* A last tile is filled up with copies of the last row, whose sums are dropped. */
        read_scalars((uint8_t *)slots[i], a, row + gfgen_min(i, rows - 1), first, inner);
    }
    for (size_t v = 0; v < vectors; v++) {
        vec x[8];
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            x[i] = panel_entry_of(slots[i][v]);
        }
        v_transpose_bits(x, 8);
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            slots[i][v] = x[i];
        }
        slots[FORM_SLOTS - 1][v] = v_zero();
    }
    for (size_t form = 0; form < FORMS; form++) {
        const uint8_t *step = form_steps[form];
        uint64_t columns[GFGEN_PADDED(VECS * VEC_WORDS)];
        for (size_t v = 0; v < vectors; v++) {
            slots[step[0]][v] = v_xor(slots[step[1]][v], slots[step[2]][v]);
            v_store(columns + v * VEC_WORDS, slots[step[0]][v]);
        }
        v_make_maps(maps->of_form[form][tile], columns, (inner + 7) / 8);
    }
}

GFGEN_INLINE void make_block_maps(block_maps *maps, const matrix_scalars *a, size_t row,
                                  size_t rows, size_t first, size_t inner) {
    for (size_t i = 0; i < rows; i += TILE_ROWS) {
        make_tile_maps(maps, i / TILE_ROWS, a, row + i, rows - i, first, inner);
    }
}

GFGEN_INLINE void slice_panel(panel_vectors *panel, matrix_range steps, size_t width) {
    for (size_t k = steps.from; k < steps.to; k++) {
        for (size_t v = 0; v < PANEL_VECS; v++) {
            vec x[PANEL_STEP];
            GFGEN_UNROLL
            for (size_t i = 0; i < PANEL_STEP; i++) {
                x[i] = v < width ? panel->entries[k * PANEL_STEP + i][v] : v_zero();
            }
            v_transpose_bits(x, PANEL_STEP);
            GFGEN_UNROLL
            for (size_t i = 0; i < PANEL_STEP; i++) {
                panel->slots[i][k][v] = v_low_nibbles(x[i]);
                panel->slots[4 + i][k][v] = v_high_nibbles(x[i]);
            }
            panel->slots[FORM_SLOTS - 1][k][v] = v_zero();
        }
    }
}

/* Makes a form of the panel, and multiplies it by that of so many tiles, which is a constant. */
GFGEN_INLINE void multiply_form(size_t tiles, panel_vectors *panel, const block_maps *maps,
                                size_t index, matrix_range steps) {
    const uint8_t *tables = (const uint8_t *)maps->of_form[index % FORMS];
    form_nibbles *form = &panel->slots[form_steps[index][0]];
    form_nibbles *first = &panel->slots[form_steps[index][1]];
    form_nibbles *second = &panel->slots[form_steps[index][2]];
    vec sums[MOST_TILES * PANEL_VECS];
    GFGEN_UNROLL
    for (size_t i = 0; i < tiles * PANEL_VECS; i++) {
        sums[i] = v_zero();
    }
    GFGEN_UNROLL_BY(1)
    for (size_t k = steps.from; k < steps.to; k++) {
        vec x[PANEL_VECS];
        GFGEN_UNROLL
        for (size_t v = 0; v < PANEL_VECS; v++) {
            x[v] = (*form)[k][v] = v_xor((*first)[k][v], (*second)[k][v]);
        }
        GFGEN_UNROLL
        for (size_t i = 0; i < tiles * PANEL_VECS; i++) {
            const vec table = v_load_table(tables + i / PANEL_VECS * sizeof maps->of_form[0][0] + k * 16);
            sums[i] = v_xor(sums[i], v_pin_in_order(v_lookup(table, x[i % PANEL_VECS])));
        }
    }
    GFGEN_UNROLL
    for (size_t i = 0; i < tiles * PANEL_VECS; i++) {
        panel->products[i][index] = sums[i];
    }
}

GFGEN_KERNEL void multiply_forms(panel_vectors *panel, const block_maps *maps, matrix_range steps,
                                 size_t tiles) {
    for (size_t index = 0; index < FORM_STEPS; index++) {
        switch (tiles) {
        case 1:
            multiply_form(1, panel, maps, index, steps);
            break;
        case 2:
            multiply_form(2, panel, maps, index, steps);
            break;
        case 3:
            multiply_form(3, panel, maps, index, steps);
            break;
        case 4:
            multiply_form(4, panel, maps, index, steps);
            break;
        case 5:
            multiply_form(5, panel, maps, index, steps);
            break;
        default:
            multiply_form(MOST_TILES, panel, maps, index, steps);
            break;
        }
    }
}

/* `sums` gets PANEL_VECS vectors for each row, of which the first `width` count. */
GFGEN_INLINE void multiply_block(vec *sums, const block_maps *maps, panel_vectors *panel,
                                 matrix_range inner, size_t width, size_t rows) {
    const matrix_range steps = {inner.from / PANEL_STEP, inner.to / PANEL_STEP};
    const size_t tiles = (rows + TILE_ROWS - 1) / TILE_ROWS;
    slice_panel(panel, steps, width);
    multiply_forms(panel, maps, steps, tiles);
    for (size_t i = 0; i < tiles * PANEL_VECS; i++) {
        vec x[8];
        GFGEN_UNROLL
        for (size_t place = 0; place < BYTE_PLACES; place++) {
            join_forms(x + place * BITS, panel->products[i] + place * FORMS);
        }
        v_transpose_bits(x, 8);
        GFGEN_UNROLL
        for (size_t row = 0; row < TILE_ROWS; row++) {
            sums[(i / PANEL_VECS * TILE_ROWS + row) * PANEL_VECS + i % PANEL_VECS] = x[row];
        }
    }
}
