/* The generated fields behind one interface, so that a scheme can take its field from data. */
#ifndef MPKC_FIELD_H
#define MPKC_FIELD_H

#include "gfgen/layout.h"
#include "prefix.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void mpkc_add_block_function(uint8_t *y, const uint8_t *system, gfgen_layout layout,
                                     const uint8_t *left, const uint8_t *right, size_t m);

/* The functions are those of the `matrix` and `quadratic` kernel families. */
typedef struct mpkc_field {
    unsigned bits;              /* of an element */
    unsigned elements_per_byte; /* above 1 if packed */
    void (*add)(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t n);
    void (*mul_add)(uint8_t *c, size_t c_stride, const uint8_t *a, size_t a_stride,
                    const uint8_t *b, size_t b_stride, size_t rows, size_t inner, size_t columns);
    void (*batch_mul_add)(uint8_t *c, gfgen_layout c_layout, const uint8_t *a, size_t a_stride,
                          const uint8_t *b, gfgen_layout b_layout, size_t depth);
    int (*solve_left)(uint8_t *x, const uint8_t *a, const uint8_t *b, size_t n, void *work);
    size_t (*work_bytes)(size_t rows, size_t columns);
    mpkc_add_block_function *add_block;
    mpkc_add_block_function *add_block_vartime;
    int (*check)(const uint8_t *a, size_t n); /* in an odd field: nonzero if not all are elements */
} mpkc_field;

extern const mpkc_field mpkc_gf2;
extern const mpkc_field mpkc_gf4;
extern const mpkc_field mpkc_tower_gf16;
extern const mpkc_field mpkc_tower_gf16_unpacked; /* for odd dimensions */
extern const mpkc_field mpkc_tower_gf256;
extern const mpkc_field mpkc_uov_gf16;
extern const mpkc_field mpkc_aes_gf256;

/* The length of a vector. Vectors in a packed field fill whole bytes. */
static inline size_t mpkc_bytes(const mpkc_field *field, size_t elements) {
    return field->elements_per_byte > 1 ? elements * field->bits / 8 : elements;
}

/* y += x * matrix, for a matrix stored row after row. The schemes store matrices column after
 * column, so for them this is y += matrix * x. */
static inline void mpkc_add_combination(const mpkc_field *field, uint8_t *y, const uint8_t *x,
                                        const uint8_t *matrix, size_t rows, size_t columns) {
    field->mul_add(y, 0, x, 0, matrix, mpkc_bytes(field, columns), 1, rows, columns);
}

/* Turns uniformly random bytes into a uniformly random vector. */
void mpkc_make_elements(const mpkc_field *field, uint8_t *bytes, size_t len);

/* Whether the bytes are a vector. Takes constant time. */
bool mpkc_are_elements(const mpkc_field *field, const uint8_t *bytes, size_t len);

/* Applies the isomorphism in place. The fields are equal, or are the two forms of GF(256). */
void mpkc_change_field(const mpkc_field *from, const mpkc_field *to, uint8_t *bytes, size_t len);

#endif
