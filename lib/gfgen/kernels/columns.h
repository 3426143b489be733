/* Reads an array of bits as a matrix of long rows, and moves strips of it to byte planes and back.
 * Needs runs.h and squares.h.
 *
 * Plane p holds the bits of rows 8p to 8p + 7, a byte for each column. A strip is some groups of
 * VEC_BYTES columns, each with its planes side by side. Eight groups come from one vector of each
 * row, in the order of rows_to_columns. */

typedef struct {
    size_t bytes; /* of the array; rows are zero beyond it */
    size_t row_bytes;
    size_t strip_bytes; /* of each row */
    size_t planes;
    size_t fold; /* if not 0, the bytes this far on are added as the rows are read */
} bit_matrix_shape;

/* Rows lie too far apart, and are too many, for the CPU to see them coming. */
GFGEN_INLINE void prefetch_next_strip(const uint8_t *bits, size_t at,
                                      const bit_matrix_shape *shape) {
    if (at % 64 == 0 && at + 7 * shape->row_bytes + shape->strip_bytes < shape->bytes) {
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            __builtin_prefetch(bits + at + i * shape->row_bytes + shape->strip_bytes, 0, 2);
        }
    }
}

GFGEN_KERNEL void load_rows_clipped(vec x[8], const uint8_t *bits, size_t at,
                                    const bit_matrix_shape *shape) {
    for (size_t i = 0; i < 8; i++, at += shape->row_bytes) {
        x[i] = load_clipped(bits, at, shape->bytes);
        if (shape->fold != 0) {
            x[i] = v_xor(x[i], load_clipped(bits, at + shape->fold, shape->bytes));
        }
    }
}

GFGEN_KERNEL void store_rows_clipped(uint8_t *bits, size_t at, const vec x[8],
                                     const bit_matrix_shape *shape) {
    for (size_t i = 0; i < 8; i++) {
        store_clipped(bits, at + i * shape->row_bytes, shape->bytes, x[i]);
    }
}

GFGEN_INLINE int rows_are_whole(size_t at, const bit_matrix_shape *shape) {
    return at + 7 * shape->row_bytes + VEC_BYTES <= shape->bytes;
}

/* Reads the strip that starts `start` bytes into each row. */
GFGEN_KERNEL void load_strip(vec *strip, const uint8_t *bits, size_t start,
                             const bit_matrix_shape *given) {
    const bit_matrix_shape shape = *given;
    for (size_t plane = 0; plane < shape.planes; plane++) {
        for (size_t column = 0; column < shape.strip_bytes; column += VEC_BYTES) {
            const size_t at = 8 * plane * shape.row_bytes + start + column;
            vec *groups = strip + column / VEC_BYTES * 8 * shape.planes + plane;
            if (at >= shape.bytes) {
                GFGEN_UNROLL
                for (size_t i = 0; i < 8; i++) {
                    groups[i * shape.planes] = v_zero();
                }
                continue;
            }
            const int is_plain =
                rows_are_whole(at, &shape) && (shape.fold == 0 || at + shape.fold >= shape.bytes);
            vec clipped[8];
            vec x[8];
            if (!is_plain) {
                load_rows_clipped(clipped, bits, at, given);
            }
            const uint8_t *rows = is_plain ? bits + at : (const uint8_t *)clipped;
            const size_t stride = is_plain ? shape.row_bytes : VEC_BYTES;
            prefetch_next_strip(bits, at, &shape);
            GFGEN_UNROLL
            for (size_t i = 0; i < 8; i++) {
                x[i] = v_load(rows + i * stride);
            }
            rows_to_columns(x);
            GFGEN_UNROLL
            for (size_t i = 0; i < 8; i++) {
                groups[i * shape.planes] = x[i];
            }
        }
    }
}

GFGEN_KERNEL void store_strip(uint8_t *bits, size_t start, const vec *strip,
                              const bit_matrix_shape *given) {
    const bit_matrix_shape shape = *given;
    for (size_t plane = 0; plane < shape.planes; plane++) {
        for (size_t column = 0; column < shape.strip_bytes; column += VEC_BYTES) {
            const size_t at = 8 * plane * shape.row_bytes + start + column;
            const int is_plain = rows_are_whole(at, &shape);
            vec clipped[8];
            vec x[8];
            uint8_t *rows = is_plain ? bits + at : (uint8_t *)clipped;
            const size_t stride = is_plain ? shape.row_bytes : VEC_BYTES;
            prefetch_next_strip(bits, at, &shape);
            GFGEN_UNROLL
            for (size_t i = 0; i < 8; i++) {
                x[i] = strip[(column / VEC_BYTES * 8 + i) * shape.planes + plane];
            }
            columns_to_rows(x);
            GFGEN_UNROLL
            for (size_t i = 0; i < 8; i++) {
                v_store(rows + i * stride, x[i]);
            }
            if (!is_plain) {
                store_rows_clipped(bits, at, clipped, given);
            }
        }
    }
}

/* The column of the first byte of a group, counted from the strip's. The next lane starts
 * 8 * LANE_BYTES columns further on. */
GFGEN_INLINE size_t group_column(size_t group) {
    return group / 8 * 8 * VEC_BYTES + group % 8 * LANE_BYTES;
}
