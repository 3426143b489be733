#include "forms.h"

#include "gfgen/rainbow.h"
#include "secret.h"

void mpkc_add_left_product(mpkc_block sum, const uint8_t *matrix, mpkc_block block) {
    const size_t inner = block.layout.transposed ? block.layout.columns : block.layout.rows;
    sum.field->batch_mul_add(sum.system, sum.layout, matrix, mpkc_bytes(sum.field, inner),
                             block.system, block.layout, sum.depth);
}

void mpkc_add_right_product(mpkc_block sum, mpkc_block block, const uint8_t *matrix) {
    mpkc_add_left_product(mpkc_transposed(sum), matrix, mpkc_transposed(block));
}

void mpkc_shear(mpkc_block hh, mpkc_block ht, mpkc_block tt, const uint8_t *matrix) {
    mpkc_add_right_product(ht, hh, matrix);
    mpkc_add_left_product(tt, matrix, ht);
    mpkc_add_right_product(ht, mpkc_transposed(hh), matrix);
}

void mpkc_read_elements(const mpkc_field *field, mpkc_stream *stream, uint8_t *out, size_t len) {
    mpkc_stream_read(stream, out, len);
    mpkc_make_elements(field, out, len);
}

int mpkc_add_streamed_block(const mpkc_field *field, uint8_t *y, mpkc_stream *stream,
                            gfgen_layout layout, const uint8_t *left, const uint8_t *right,
                            size_t depth) {
    /* Whole groups of rows suit the kernel, and keep packed vectors on byte boundaries. */
    enum { PIECE_BYTES = 96 << 10, ROW_GROUP = 8 };
    const size_t row_bytes = layout.columns * mpkc_bytes(field, depth);
    const size_t step = (PIECE_BYTES / (ROW_GROUP * row_bytes) + 1) * ROW_GROUP;
    uint8_t *piece = mpkc_allocate(step * row_bytes);
    if (piece == NULL) {
        return RAINBOW_ERROR_MEMORY;
    }
    for (size_t row = 0; row < layout.rows; row += step) {
        const size_t rows = layout.rows - row < step ? layout.rows - row : step;
        const size_t column = layout.upper ? row : 0;
        const gfgen_layout part = layout.upper ? gfgen_layout_upper(rows, layout.columns - column)
                                               : gfgen_layout_dense(rows, layout.columns);
        mpkc_read_elements(field, stream, piece, mpkc_system_bytes(field, part, depth));
        field->add_block_vartime(y, piece, part, left + mpkc_bytes(field, row),
                                 right + mpkc_bytes(field, column), depth);
    }
    mpkc_free(piece);
    return stream->failed ? RAINBOW_ERROR_OPENSSL : RAINBOW_OK;
}

bool mpkc_solve(const mpkc_field *field, uint8_t *x, const uint8_t *columns, const uint8_t *rhs,
                size_t n, void *work) {
    int singular = field->solve_left(x, columns, rhs, n, work);
    /* Public: shows only that this attempt's matrix was singular, and the attempt is discarded. */
    MPKC_DECLASSIFY(&singular, sizeof singular);
    return !singular;
}
