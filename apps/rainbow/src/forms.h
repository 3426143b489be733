/* What Rainbow and UOV both do with systems of quadratic forms. */
#ifndef MPKC_FORMS_H
#define MPKC_FORMS_H

#include "field.h"
#include "stream.h"

/* A block of a system of `depth` forms; see gfgen/layout.h. */
typedef struct mpkc_block {
    const mpkc_field *field;
    uint8_t *system;
    gfgen_layout layout;
    size_t depth;
} mpkc_block;

static inline mpkc_block mpkc_transposed(mpkc_block block) {
    block.layout = gfgen_layout_transposed(block.layout);
    return block;
}

/* The length of a whole system. */
static inline size_t mpkc_system_bytes(const mpkc_field *field, gfgen_layout layout, size_t depth) {
    return gfgen_layout_entries(layout) * mpkc_bytes(field, depth);
}

/* sum += transpose(M) * block, and sum += block * M. M is stored column after column. */
void mpkc_add_left_product(mpkc_block sum, const uint8_t *matrix, mpkc_block block);
void mpkc_add_right_product(mpkc_block sum, mpkc_block block, const uint8_t *matrix);

/* Substitutes h + M * t for h in the forms h' * HH * h + h' * HT * t + t' * TT * t. Doing it twice
 * restores them. */
void mpkc_shear(mpkc_block hh, mpkc_block ht, mpkc_block tt, const uint8_t *matrix);

void mpkc_read_elements(const mpkc_field *field, mpkc_stream *stream, uint8_t *out, size_t len);

/* As the field's add_block_vartime, for a whole system that is read from the stream a few rows at a
 * time, and so stays in the cache. */
int mpkc_add_streamed_block(const mpkc_field *field, uint8_t *y, mpkc_stream *stream,
                            gfgen_layout layout, const uint8_t *left, const uint8_t *right,
                            size_t depth);

/* Solves the system whose columns are stored one after another. Tells whether it was invertible. */
bool mpkc_solve(const mpkc_field *field, uint8_t *x, const uint8_t *columns, const uint8_t *rhs,
                size_t n, void *work);

#endif
