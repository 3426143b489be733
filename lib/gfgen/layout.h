/* Where the entries of a batch of matrices lie in memory.
 *
 * A batch is `depth` matrices of one shape, interleaved: entry (i, j) is a vector of `depth`
 * elements, one from each matrix. A system of quadratic forms is such a batch, with one matrix per
 * equation. Entries are stored row after row, without gaps. A layout describes the whole of such an
 * array, or a block of it, perhaps transposed; either way it goes with a pointer to the whole.
 *
 * An upper layout stores only the entries with i <= j. The others read as zero, and whatever is
 * added to one of them goes to (j, i) instead, which keeps a quadratic form's value. */
#ifndef GFGEN_LAYOUT_H
#define GFGEN_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct gfgen_layout {
    size_t rows, columns;           /* of the block as it is stored, before any transposition */
    size_t first_row, first_column; /* where the block starts in the whole */
    size_t width;                   /* the columns of the whole */
    bool upper;
    bool transposed;
} gfgen_layout;

static inline gfgen_layout gfgen_layout_dense(size_t rows, size_t columns) {
    gfgen_layout layout = {rows, columns, 0, 0, columns, false, false};
    return layout;
}

/* A triangle, or with rows < columns, the first rows of one. */
static inline gfgen_layout gfgen_layout_upper(size_t rows, size_t columns) {
    gfgen_layout layout = {rows, columns, 0, 0, columns, true, false};
    return layout;
}

static inline gfgen_layout gfgen_layout_transposed(gfgen_layout layout) {
    layout.transposed = !layout.transposed;
    return layout;
}

/* The block of `rows` x `columns` entries whose first is entry (row, column) of `layout`. */
static inline gfgen_layout gfgen_layout_block(gfgen_layout layout, size_t row, size_t column,
                                              size_t rows, size_t columns) {
    layout.first_row += layout.transposed ? column : row;
    layout.first_column += layout.transposed ? row : column;
    layout.rows = layout.transposed ? columns : rows;
    layout.columns = layout.transposed ? rows : columns;
    return layout;
}

/* How many entries precede entry (i, j) of the whole array; i <= j if the layout is upper. */
static inline size_t gfgen_layout_index(const gfgen_layout *layout, size_t i, size_t j) {
    size_t left_out = layout->upper ? i * (i + 1) / 2 : 0;
    return i * layout->width + j - left_out;
}

/* How many entries a layout from gfgen_layout_dense or gfgen_layout_upper stores. */
static inline size_t gfgen_layout_entries(gfgen_layout layout) {
    size_t left_out = layout.upper ? layout.rows * (layout.rows - 1) / 2 : 0;
    return layout.rows * layout.columns - left_out;
}

#endif
