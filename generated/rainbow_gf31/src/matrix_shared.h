/* The operands of the matrix kernels, and the table that each variant fills in.
 *
 * Everything is a combination of rows: scalars, read one by one, multiply runs of bytes. So only
 * the scalars need to know whether elements are packed. */

/* The length of a vector of n elements. */
static inline size_t matrix_bytes(size_t n, bool packed) {
    (void)packed;
    return n * sizeof(element);
}

static inline size_t matrix_round_up(size_t n, size_t step) {
    return (n + step - 1) / step * step;
}

/* a - b, or 0 if that would be negative. */
static inline size_t matrix_excess(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

/* A plain matrix of multipliers. */
typedef struct {
    const uint8_t *data;
    size_t stride; /* bytes from one row to the next */
    size_t first;  /* elements to skip in each row */
    bool packed;
} matrix_scalars;

static inline element matrix_get(const uint8_t *row, size_t index, bool packed) {
    (void)packed;
    element a;
    memcpy(&a, row + index * sizeof a, sizeof a);
    return a;
}

static inline void matrix_add_to(uint8_t *row, size_t index, element a, bool packed) {
    a = rainbow_gf31_add(a, matrix_get(row, index, packed));
    memcpy(row + index * sizeof a, &a, sizeof a);
}

static inline uint64_t matrix_is_nonzero(element a) {
    uint64_t words[WORDS];
    uint64_t any = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        any |= words[i];
    }
    return gfgen_is_nonzero(any);
}

/* A matrix whose entries are runs of bytes. A plain matrix is one with a single column of them. */
typedef struct {
    uint8_t *data; /* written only where the batch is an output */
    gfgen_layout layout;
    size_t stride; /* bytes from one entry to the next */
    size_t length; /* bytes in an entry */
} matrix_batch;

static inline matrix_batch matrix_batch_of(const void *data, gfgen_layout layout, size_t length) {
    const matrix_batch batch = {(uint8_t *)data, layout, length, length};
    return batch;
}

static inline matrix_batch matrix_plain(const void *data, size_t rows, size_t stride,
                                        size_t length) {
    const matrix_batch batch = {(uint8_t *)data, gfgen_layout_dense(rows, 1), stride, length};
    return batch;
}

static inline size_t matrix_rows(const matrix_batch *batch) {
    return batch->layout.transposed ? batch->layout.columns : batch->layout.rows;
}

static inline size_t matrix_columns(const matrix_batch *batch) {
    return batch->layout.transposed ? batch->layout.rows : batch->layout.columns;
}

/* The byte offsets of the entries down a column. In a triangle, each step is shorter than the last. */
typedef struct {
    size_t offset, step, shrink;
} matrix_walk;

/* Starts at entry (i, j), or with `mirrored`, follows the mirror images of the entries. */
static inline matrix_walk matrix_walk_down(const matrix_batch *batch, size_t i, size_t j,
                                           bool mirrored) {
    const gfgen_layout *layout = &batch->layout;
    const size_t moving = i + (layout->transposed ? layout->first_column : layout->first_row);
    const size_t fixed = j + (layout->transposed ? layout->first_row : layout->first_column);
    if (layout->transposed != mirrored) {
        const matrix_walk along_row = {gfgen_layout_index(layout, fixed, moving) * batch->stride,
                                       batch->stride, 0};
        return along_row;
    }
    const size_t shrink = layout->upper ? batch->stride : 0;
    const size_t step = layout->width * batch->stride - (moving + 1) * shrink;
    const matrix_walk across_rows = {gfgen_layout_index(layout, moving, fixed) * batch->stride,
                                     step, shrink};
    return across_rows;
}

static inline void matrix_advance(matrix_walk *walk) {
    walk->offset += walk->step;
    walk->step -= walk->shrink;
}

typedef struct {
    size_t from, to;
} matrix_range;

/* The rows in which a column is stored; it is zero in the others. */
static inline matrix_range matrix_stored_rows(const matrix_batch *batch, size_t j) {
    const gfgen_layout *layout = &batch->layout;
    matrix_range range = {0, matrix_rows(batch)};
    if (layout->upper && layout->transposed) {
        range.from = gfgen_min(range.to,
                               matrix_excess(layout->first_row + j, layout->first_column));
    } else if (layout->upper) {
        range.to = gfgen_min(range.to,
                             matrix_excess(layout->first_column + j + 1, layout->first_row));
    }
    return range;
}

/* Entry (i, j), or its mirror image if it lies below the diagonal of an upper layout. */
static inline uint8_t *matrix_entry(const matrix_batch *batch, size_t i, size_t j) {
    const matrix_range stored = matrix_stored_rows(batch, j);
    return batch->data + matrix_walk_down(batch, i, j, i < stored.from || i >= stored.to).offset;
}

/* A row of a batch that is not transposed, as one run of bytes: those before `start` lie left of
 * the diagonal. They belong to earlier rows, so they may be read, but count as zero. */
typedef struct {
    const uint8_t *data;
    size_t start;
} matrix_run;

static inline matrix_run matrix_run_at(const matrix_batch *batch, size_t i) {
    const gfgen_layout *layout = &batch->layout;
    const size_t row = layout->first_row + i;
    const size_t missing = layout->upper ? matrix_excess(row, layout->first_column) : 0;
    const size_t index = gfgen_layout_index(layout, row, layout->first_column);
    const matrix_run run = {batch->data + index * batch->stride, missing * batch->length};
    return run;
}

/* The sum of a combination of rows builds up in a buffer of this size, which the first-level cache
 * holds while the rows stream past. */
#define MATRIX_SUM_BYTES ((size_t)12 << 10)

/* The next part of a batch that is not transposed, with rows of at most `room` bytes: whole entries
 * from `column` on, or a slice of one from `offset` on. Start with both at zero. */
typedef struct {
    size_t column, offset;
    matrix_batch part;
} matrix_window;

static inline void matrix_open_window(matrix_window *window, const matrix_batch *batch,
                                      size_t room) {
    const size_t left = batch->layout.columns - window->column;
    size_t columns = left;
    if (left * batch->length > room) {
        /* Windows of about equal width make for the longest runs. */
        const size_t most = room < batch->length ? 1 : room / batch->length;
        columns = (left - 1) / ((left - 1) / most + 1) + 1;
    }
    window->part = *batch;
    window->part.data += window->offset;
    window->part.layout = gfgen_layout_block(batch->layout, 0, window->column, batch->layout.rows,
                                             columns);
    window->part.length = gfgen_min(batch->length - window->offset,
                                    room / sizeof(element) * sizeof(element));
}

static inline void matrix_move_window(matrix_window *window, const matrix_batch *batch) {
    window->offset += window->part.length;
    if (window->offset == batch->length) {
        window->column += window->part.layout.columns;
        window->offset = 0;
    }
}

/* Rows under elimination. Each array is aligned for any vector, and `rows` and the arrays with an
 * item for each row are padded with MATRIX_SPARE_ROWS. */
#define MATRIX_SPARE_ROWS 8

typedef struct {
    uint8_t *rows;
    size_t stride; /* of the rows, which are zero from `length` on */
    size_t length;
    bool packed;
    uint8_t *pivot;   /* one more row */
    element *scalars; /* for each row, its entry in the column being cleared */
    uint8_t *marks;   /* for each row, all ones if it is part of the pivot */
} matrix_system;

/* The rows of one step: those from `first` to `candidates` may give the pivot, and those from
 * `first` to `end` are cleared. Rows before `first` are no longer needed. */
typedef struct {
    size_t column, first, candidates, end;
    uint8_t *record; /* NULL, or a row of zeros that gets a one for each part of the pivot */
} matrix_step;

#define MATRIX_SMALL_SIZE ((size_t)128)

typedef struct {
    /* c += a * b, with no dimension zero. */
    void (*product)(const matrix_batch *c, const matrix_scalars *a, const matrix_batch *b);
    /* dst += x * b, for a b that is not transposed. */
    void (*combination)(uint8_t *dst, const matrix_scalars *x, const matrix_batch *b);
    /* Returns 1 if there was a pivot, and 0 if not. */
    uint64_t (*clear_column)(const matrix_system *system, const matrix_step *step);
    /* A faster way to solve x * a = b for n from 1 to `small_size`, which may be 0. `rows` holds a
     * and b without gaps, and MATRIX_SMALL_SIZE more bytes. `work` is aligned, and takes n + 1 rows
     * of n bytes, each padded to whole vectors. Returns 1 if a is invertible, and 0 if not. */
    uint64_t (*solve_small)(uint8_t *x, const uint8_t *rows, size_t n, void *work, bool packed);
    size_t small_size;
} matrix_table;

/* A vector loaded from MATRIX_EDGE - n has n bytes of zeros, and then ones. */
static const uint64_t matrix_edge_words[16] = {
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
};
#define MATRIX_EDGE ((const uint8_t *)(matrix_edge_words + 8))

/* The number of each place in a small row. */
static const uint8_t matrix_places[MATRIX_SMALL_SIZE] = {
    0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f,
    0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f,
    0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f,
    0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f,
    0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x4b, 0x4c, 0x4d, 0x4e, 0x4f,
    0x50, 0x51, 0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5a, 0x5b, 0x5c, 0x5d, 0x5e, 0x5f,
    0x60, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x6b, 0x6c, 0x6d, 0x6e, 0x6f,
    0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a, 0x7b, 0x7c, 0x7d, 0x7e, 0x7f,
};
