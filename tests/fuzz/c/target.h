/* What a fuzz target defines, and how it reads its input and states its properties. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The part of an input that is not read yet. Past its end, it gives zeros. */
typedef struct fuzz_input {
    const uint8_t *next;
    size_t left;
} fuzz_input;

/* A little-endian number of up to four bytes. */
static inline size_t take_number(fuzz_input *input, unsigned bytes) {
    size_t value = 0;
    for (unsigned i = 0; i < bytes && input->left > 0; i++) {
        value |= (size_t)*input->next++ << (8 * i);
        input->left--;
    }
    return value;
}

static inline uint8_t take_byte(fuzz_input *input) {
    return (uint8_t)take_number(input, 1);
}

/* One of `count` choices, of which there are at most 256. */
static inline size_t take_choice(fuzz_input *input, size_t count) {
    return take_byte(input) % count;
}

/* A length, and at most that many bytes. */
static inline fuzz_input take_bytes(fuzz_input *input) {
    const size_t wanted = take_byte(input);
    const fuzz_input part = {input->next, wanted < input->left ? wanted : input->left};
    input->next += part.left;
    input->left -= part.left;
    return part;
}

/* ---- Each target defines these. They run in a scratch folder. */

void target_start(void);
/* Calls add_seed for each of the inputs that fuzzing starts from. */
void target_seeds(void);
void target_run(fuzz_input input);

/* ---- driver.c defines these. */

void add_seed(const void *bytes, size_t size);

/* Prints the property and what the tool last said, and aborts. */
_Noreturn void property_failed(const char *property, const char *file, int line);
#define REQUIRE(property) ((property) ? (void)0 : property_failed(#property, __FILE__, __LINE__))

#endif
