/* Runs the blocks family on entries and blocks that Valgrind takes to be undefined, so that it
 * reports any branch or address that depends on them.
 *
 * lint-field: field.yaml */
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "secret.h"

enum { M = 7, K = 5, LONGEST = 3001 };

static secret_t entries[M * K];
static secret_t blocks[K + M][LONGEST];

static void run(void *memory, size_t n) {
    const uint8_t *in[K];
    uint8_t *out[M];
    for (size_t j = 0; j < K; j++) {
        in[j] = (const uint8_t *)blocks[j];
    }
    for (size_t i = 0; i < M; i++) {
        out[i] = (uint8_t *)blocks[K + i];
    }
    (void)VALGRIND_MAKE_MEM_UNDEFINED(entries, sizeof entries);
    (void)VALGRIND_MAKE_MEM_UNDEFINED(blocks, sizeof blocks);

    const secret_blocks_matrix *matrix = secret_blocks_prepare(memory, entries, M, K);
    secret_blocks_apply(matrix, out, in, n);
    secret_blocks_apply_row(matrix, 1, out[1], in, n);
    secret_blocks_update(matrix, 2, out, in[2], n);
    secret_checksums_four(out, in, K, n);
    secret_syndromes_four(out, in, in, K - 1, n);
}

int main(int argc, char **argv) {
    void *memory = malloc(secret_blocks_matrix_size(M, K));
    for (int i = 1; memory != NULL && i < argc && secret_set_backend(argv[i]) == 0; i++) {
        run(memory, 3);
        run(memory, LONGEST);
        printf("%s: %u reports\n", argv[i], VALGRIND_COUNT_ERRORS);
    }
    free(memory);
    return 0;
}
