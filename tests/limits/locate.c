/* Corrupts some blocks of the widest code that is searched, and prints what raidq_locate says. */
#include <gfgen/raidq.h>

#include <stdio.h>
#include <stdlib.h>

enum { K = 255, M = 255, LENGTH = 1 };

int main(int argc, char **argv) {
    static uint8_t matrix[M * K], stripe[K + M][LENGTH];
    const uint8_t *blocks[K + M];
    uint64_t state = 1;
    for (size_t i = 0; i < sizeof matrix; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
        matrix[i] = (uint8_t)(state >> 56);
    }
    /* A stripe of zeros is sound. */
    const unsigned long harmed = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    for (unsigned j = 0; j < K + M; j++) {
        blocks[j] = stripe[j];
        stripe[j][0] = j < K && j + harmed >= K;
    }
    raidq_code *code = NULL;
    unsigned corrupt[M / 2];
    unsigned count = 0;
    if (raidq_new_matrix(&code, K, M, matrix) != RAIDQ_OK) {
        return 1;
    }
    const int error = raidq_locate(code, blocks, NULL, 0, LENGTH, corrupt, &count);
    printf("%d %u\n", error, error == RAIDQ_OK ? count : 0);
    raidq_free(code);
    return 0;
}
