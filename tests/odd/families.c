/* Runs the kernel families on operands that Valgrind takes to be undefined, so that it reports any
 * branch or address that depends on them. The arguments name the back ends.
 *
 * lint-field: field.yaml
 * lint-flags: -DFIELD=secret -DFIELD_HEADER='"secret.h"' */
#include FIELD_HEADER

#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#define PASTE(field, name) field##_##name
#define NAMED(field, name) PASTE(field, name)
#define F(name) NAMED(FIELD, name)

/* Past a list of rows, and past a strip of vectors. */
enum { LARGEST = 67, DEPTH = 5, BLOCK = 301, BLOCKS = 5 };

static F(t) a[LARGEST * LARGEST * DEPTH], b[LARGEST * LARGEST], c[LARGEST * LARGEST * DEPTH];

static void run_matrices(size_t n) {
    void *work = malloc(F(matrix_work_bytes)(n, n));
    F(matrix_mul)(c, a, b, n, n, n);
    F(matrix_mul_vec)(c, a, b, n, n);
    F(matrix_mul_vec_left)(c, a, b, n, n);
    const gfgen_layout triangle = gfgen_layout_upper(n, n);
    F(matrix_batch_mul_add)(c, gfgen_layout_dense(DEPTH, n), b, n, a, triangle, DEPTH);
    (void)F(matrix_solve)(c, a, b, n, work);
    (void)F(matrix_solve_left)(c, a, b, n, work);
    (void)F(matrix_invert)(c, a, n, work);
    (void)F(matrix_rank)(a, n, n, work);
    (void)F(matrix_det)(a, n, work);
    F(quadratic_eval)(c, a, b, n, DEPTH);
    free(work);
}

static void run_blocks(size_t n) {
    const uint8_t *in[BLOCKS];
    uint8_t *out[BLOCKS];
    for (size_t i = 0; i < BLOCKS; i++) {
        in[i] = (const uint8_t *)(a + i * BLOCK);
        out[i] = (uint8_t *)(c + i * BLOCK);
    }
    void *memory = malloc(F(blocks_matrix_size)(BLOCKS, BLOCKS));
    const F(blocks_matrix) *matrix = F(blocks_prepare)(memory, b, BLOCKS, BLOCKS);
    F(blocks_apply)(matrix, out, in, n);
    F(blocks_update)(matrix, 1, out, in[1], n);
    F(checksums_a)(out, in, BLOCKS, n);
    F(syndromes_a)(out, in, in, BLOCKS, n);
    free(memory);
}

int main(int argc, char **argv) {
    for (int argument = 1; argument < argc; argument++) {
        if (!RUNNING_ON_VALGRIND || F(set_backend)(argv[argument]) != 0) {
            return 2;
        }
        VALGRIND_MAKE_MEM_UNDEFINED(a, sizeof a);
        VALGRIND_MAKE_MEM_UNDEFINED(b, sizeof b);
        VALGRIND_MAKE_MEM_UNDEFINED(c, sizeof c);
        run_matrices(3);
        run_matrices(sizeof(F(t)) <= 2 ? LARGEST : 9);
        run_blocks(3);
        run_blocks(BLOCK);
        printf("%s: checked\n", argv[argument]);
    }
    return 0;
}
