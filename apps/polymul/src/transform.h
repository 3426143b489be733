/* Products by an FFT: b is transformed once, and then multiplies any number of operands. */
#ifndef POLYMUL_TRANSFORM_H
#define POLYMUL_TRANSFORM_H

#include "shells.h"

#include <gfgen/polymul.h>

/* The points of a transform, counted by the words of product that they determine. */
typedef struct {
    polymul_method method;
    size_t main;   /* a power of two: the cross-section, the largest shell, or Kronecker's FFT */
    size_t shells; /* below main: one further shell for each set bit */
} transform_shape;

/* The smallest shape for a product of so many words, which must be within the method's limit. */
transform_shape polymul_shape(polymul_method method, size_t words);

static inline size_t capacity_of(transform_shape shape) {
    return shape.main + shape.shells;
}

/* The most words in an operand. A cross-section, unlike a shell, does not fold a longer one. */
static inline size_t longest_operand(transform_shape shape) {
    return shape.method == POLYMUL_SHELLS ? capacity_of(shape) : shape.main;
}

/* The most words that one transform multiplies by an operand of nb. */
static inline size_t piece_words(transform_shape shape, size_t nb) {
    const size_t room = capacity_of(shape) - nb;
    return room < longest_operand(shape) ? room : longest_operand(shape);
}

/* The words that a transformed operand fills, and those of scratch that each call below needs. */
size_t polymul_values_words(transform_shape shape);
size_t polymul_work_words(transform_shape shape);

typedef struct {
    transform_shape shape;
    size_t words; /* of the operand */
    gfgen_spectrum main;
    shell_set shells;
} transformed;

/* Needs nb <= longest_operand(shape), and room for a piece. The result points into `values`. */
void polymul_transform(transformed *result, transform_shape shape, uint64_t *values,
                       const uint64_t *b, size_t nb, uint64_t *work);

/* The scratch for polymul_by_transformed, which cuts a into pieces that fit the shape. */
size_t polymul_by_transformed_scratch(transform_shape shape, size_t na, size_t nb);
void polymul_by_transformed(uint64_t *c, const uint64_t *a, size_t na, const transformed *b,
                            uint64_t *scratch);

#endif
