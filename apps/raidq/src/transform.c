#include "transform.h"

#include <stdlib.h>
#include <string.h>

#include "gfgen/raidq.h"

struct transform {
    unsigned rows;
    unsigned byte_rows;
    const raidq_gf8_blocks_matrix *bytes;  /* NULL without byte rows */
    const raidq_gf16_blocks_matrix *words; /* NULL without other rows */
    uint8_t place[RAIDQ_MAX_CHECKSUMS];    /* of each row, when byte rows are put first */
    unsigned char memory[];
};

static unsigned count_byte_rows(const symbol *matrix, unsigned rows, unsigned columns) {
    unsigned count = 0;
    for (unsigned i = 0; i < rows; i++) {
        count += all_bytes(matrix + (size_t)i * columns, columns);
    }
    return count;
}

/* Deals the rows of `matrix` out to the two fields. */
static void sort_rows(transform *t, raidq_gf8_t *bytes, symbol *words, const symbol *matrix,
                      unsigned columns) {
    unsigned next_byte_row = 0;
    unsigned next_word_row = t->byte_rows;
    for (unsigned i = 0; i < t->rows; i++, matrix += columns) {
        if (all_bytes(matrix, columns)) {
            t->place[i] = (uint8_t)next_byte_row++;
            for (unsigned j = 0; j < columns; j++) {
                *bytes++ = (raidq_gf8_t)matrix[j];
            }
        } else {
            t->place[i] = (uint8_t)next_word_row++;
            memcpy(words, matrix, columns * sizeof *words);
            words += columns;
        }
    }
}

transform *raidq_transform_new(const symbol *matrix, unsigned rows, unsigned columns) {
    const unsigned byte_rows = count_byte_rows(matrix, rows, columns);
    const unsigned word_rows = rows - byte_rows;
    const size_t bytes_size = raidq_gf8_blocks_matrix_size(byte_rows, columns);
    const size_t words_size = raidq_gf16_blocks_matrix_size(word_rows, columns);

    transform *t = malloc(sizeof *t + bytes_size + words_size);
    symbol *words = calloc((size_t)rows * columns + 1, sizeof *words);
    if (t == NULL || words == NULL) {
        free(t);
        free(words);
        return NULL;
    }
    raidq_gf8_t *bytes = (raidq_gf8_t *)(words + (size_t)word_rows * columns);

    *t = (transform){.rows = rows, .byte_rows = byte_rows};
    sort_rows(t, bytes, words, matrix, columns);
    if (byte_rows != 0) {
        t->bytes = raidq_gf8_blocks_prepare_vartime(t->memory, bytes, byte_rows, columns);
    }
    if (word_rows != 0) {
        t->words =
            raidq_gf16_blocks_prepare_vartime(t->memory + bytes_size, words, word_rows, columns);
    }
    free(words);
    return t;
}

static void sort_outputs(const transform *t, uint8_t **sorted, uint8_t *const *out) {
    for (unsigned i = 0; i < t->rows; i++) {
        sorted[t->place[i]] = out[i];
    }
}

void raidq_transform_apply(const transform *t, uint8_t *const *out, const uint8_t *const *in,
                           size_t len) {
    uint8_t *sorted[RAIDQ_MAX_CHECKSUMS];
    sort_outputs(t, sorted, out);
    if (t->bytes != NULL) {
        raidq_gf8_blocks_apply(t->bytes, sorted, in, len);
    }
    if (t->words != NULL) {
        raidq_gf16_blocks_apply(t->words, sorted + t->byte_rows, in, len / sizeof(symbol));
    }
}

void raidq_transform_apply_row(const transform *t, unsigned row, uint8_t *out,
                               const uint8_t *const *in, size_t len) {
    const unsigned place = t->place[row];
    if (place < t->byte_rows) {
        raidq_gf8_blocks_apply_row(t->bytes, place, out, in, len);
    } else {
        raidq_gf16_blocks_apply_row(t->words, place - t->byte_rows, out, in, len / sizeof(symbol));
    }
}

void raidq_transform_update(const transform *t, unsigned column, uint8_t *const *out,
                            const uint8_t *in, size_t len) {
    uint8_t *sorted[RAIDQ_MAX_CHECKSUMS];
    sort_outputs(t, sorted, out);
    if (t->bytes != NULL) {
        raidq_gf8_blocks_update(t->bytes, column, sorted, in, len);
    }
    if (t->words != NULL) {
        raidq_gf16_blocks_update(t->words, column, sorted + t->byte_rows, in, len / sizeof(symbol));
    }
}
