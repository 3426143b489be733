/* The big fields of PFLASH and GUI, each as a vector space over its scheme's small field. */
#ifndef MPKC_BIG_FIELD_H
#define MPKC_BIG_FIELD_H

#include "prefix.h"

#include <stddef.h>
#include <stdint.h>

/* Elements are passed as bytes, lowest first. */
typedef void mpkc_big_function(uint8_t *out, const uint8_t *a);

typedef struct mpkc_big_field {
    size_t degree; /* over the small field */
    size_t bytes;
    /* Writes the element that each bit of a packed vector stands for: the vector holds the
     * coefficients of a polynomial in x. */
    void (*write_basis)(uint8_t *elements);
    /* PFLASH's central power, and its inverse. */
    mpkc_big_function *central, *undo;
    /* GUI's degree, and how many times it inverts for one signature. */
    size_t central_degree, rounds;
} mpkc_big_field;

extern const mpkc_big_field mpkc_gf16_62, mpkc_gf16_96, mpkc_gf16_192, mpkc_gf2_240, mpkc_gf4_120;

/* Follows a back end that the small fields have accepted. */
void mpkc_set_big_field_backend(const char *name);

#endif
