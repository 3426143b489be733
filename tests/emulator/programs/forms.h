/* One encoding of an instruction, and what it should compute. */
#ifndef EMULATOR_FORMS_H
#define EMULATOR_FORMS_H

#include <stdbool.h>
#include <stddef.h>

#include "definitions.h"

enum masking { UNMASKED, MERGING, ZEROING };

struct form {
    const char *text;
    void (*execute)(struct operands *x); /* replaces x->c with the result */
    uint64_t (*define)(const struct operands *x, int i);
    int bytes, element_bytes, immediate, broadcast_bytes;
    enum masking masking;
    bool a_is_c, b_is_c; /* the source is the destination register */
};

extern const struct form forms[];
extern const size_t form_count;

#endif
