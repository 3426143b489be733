/* Between elements and their coefficients over GF(256). The library's `target` is the field as an
 * extension of GF(256), and plane i of an array holds byte i of each element's image there.
 * lint-field: ../../tests/arrays/fields/lint.yaml */
#include "binding.h"

#include <string.h>

enum { RUN = 2048 / sizeof(gf_t) };

typedef union {
    gf_t elements[RUN];
    uint8_t bytes[RUN * sizeof(gf_t)];
} run_of_elements;

/* The loops over a whole run have a fixed length, so that compilers vectorise them. */

/* (planes, a) */
static size_t run_split(const arguments *given) {
    uint8_t *planes = given->array[0];
    const gf_t *a = given->array[1];
    const size_t n = elements_in(given, 1);
    run_of_elements images = {.bytes = {0}};
    uint8_t parts[gf_BYTES][RUN];
    for (size_t start = 0; start < n; start += RUN) {
        const size_t length = smaller(RUN, n - start);
        gf_vec_to_target(images.elements, a + start, length);
        for (size_t i = 0; i < RUN; i++) {
#pragma GCC unroll 16
            for (size_t plane = 0; plane < gf_BYTES; plane++) {
                parts[plane][i] = images.bytes[i * sizeof(gf_t) + plane];
            }
        }
        for (size_t plane = 0; plane < gf_BYTES; plane++) {
            memcpy(planes + plane * n + start, parts[plane], length);
        }
    }
    return 0;
}

/* (out, planes) */
static size_t run_join(const arguments *given) {
    gf_t *out = given->array[0];
    const uint8_t *planes = given->array[1];
    const size_t n = elements_in(given, 0);
    run_of_elements images = {.bytes = {0}};
    uint8_t parts[gf_BYTES][RUN] = {{0}};
    for (size_t start = 0; start < n; start += RUN) {
        const size_t length = smaller(RUN, n - start);
        for (size_t plane = 0; plane < gf_BYTES; plane++) {
            memcpy(parts[plane], planes + plane * n + start, length);
        }
        for (size_t i = 0; i < RUN; i++) {
#pragma GCC unroll 16
            for (size_t plane = 0; plane < gf_BYTES; plane++) {
                images.bytes[i * sizeof(gf_t) + plane] = parts[plane][i];
            }
        }
        gf_vec_from_target(out + start, images.elements, length);
    }
    return 0;
}

DEFINE_OPERATIONS(OPERATION(split, 1, 1, 0), OPERATION(join, 1, 1, 0))
