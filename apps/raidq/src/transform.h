/* A matrix of symbols, prepared for blocks. Rows whose coefficients are all bytes run in the small
 * field, at half the cost of the others and on any length. */
#ifndef RAIDQ_TRANSFORM_H
#define RAIDQ_TRANSFORM_H

#include "symbol.h"

typedef struct transform transform;

/* `matrix` has rows * columns coefficients, row by row. NULL if memory runs out; release with free.
 */
transform *raidq_transform_new(const symbol *matrix, unsigned rows, unsigned columns);

/* out[i] = sum of matrix[i][j] * in[j]. */
void raidq_transform_apply(const transform *t, uint8_t *const *out, const uint8_t *const *in,
                           size_t len);

/* out = sum of matrix[row][j] * in[j]. */
void raidq_transform_apply_row(const transform *t, unsigned row, uint8_t *out,
                               const uint8_t *const *in, size_t len);

/* out[i] += matrix[i][column] * in. */
void raidq_transform_update(const transform *t, unsigned column, uint8_t *const *out,
                            const uint8_t *in, size_t len);

/* Vector operations for each input vector with nibble tables: enough to choose between plans. */
static inline unsigned raidq_transform_cost(unsigned byte_rows, unsigned word_rows) {
    const unsigned bytes = byte_rows == 0 ? 0 : 3 + 4 * byte_rows;
    const unsigned words = word_rows == 0 ? 0 : 5 + 8 * word_rows;
    return bytes + words;
}

#endif /* RAIDQ_TRANSFORM_H */
