/* A generated library: first calls, calls while the back end changes, and a shared matrix.
 * lint-field: field.yaml */
#include "shared.h"
#include "together.h"

#include <string.h>

enum { LENGTH = 300, ROUNDS = 50 };

static const shared_blocks_matrix *matrix; /* the one row (1, x) */

static uint8_t times_x(uint8_t a) {
    return (uint8_t)(a << 1 ^ (a >> 7) * 0x1d);
}

static void fill(uint8_t *block, unsigned seed) {
    for (unsigned i = 0; i < LENGTH; i++) {
        block[i] = (uint8_t)(37 * i + seed);
    }
}

static void multiply(unsigned seed) {
    uint8_t in[LENGTH];
    uint8_t out[LENGTH];
    fill(in, seed);
    shared_vec_scale(out, in, 2, LENGTH);
    for (unsigned i = 0; i < LENGTH; i++) {
        CHECK(out[i] == times_x(in[i]) && shared_mul(in[i], 2) == out[i]);
    }
}

/* Whichever thread chooses the default, it must not undo the choice that thread 0 asks for. */
static void first_calls(unsigned number) {
    if (number == 0) {
        CHECK(shared_set_backend("portable") == 0);
    }
    multiply(number);
}

static void apply_matrix(unsigned seed) {
    uint8_t in[LENGTH];
    uint8_t out[LENGTH];
    fill(in, seed);
    shared_blocks_apply(matrix, (uint8_t *[]){out}, (const uint8_t *[]){in, in}, LENGTH);
    for (unsigned i = 0; i < LENGTH; i++) {
        CHECK(out[i] == (in[i] ^ times_x(in[i])));
    }
}

static void switch_backends(unsigned number) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        /* A name that cannot run here changes nothing. */
        (void)shared_set_backend(shared_backend_name((number + round) % 3));
        multiply(round);
        apply_matrix(round);
    }
}

/* With an argument, no thread asks for a back end at first. */
int main(int argc, char **argv) {
    (void)argv;
    together(argc > 1 ? multiply : first_calls);
    CHECK(argc > 1 || strcmp(shared_backend(), "portable") == 0);

    void *memory = malloc(shared_blocks_matrix_size(1, 2));
    matrix = shared_blocks_prepare(memory, (const shared_t[]){1, 2}, 1, 2);
    together(switch_backends);
    free(memory);
    return 0;
}
