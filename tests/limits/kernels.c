/* Prints the stack that matrix products take, and the counts of roots at the highest degree and
 * past it. lint-field: kernels.yaml */
#include "painted_stack.h"
#include "probe.h"

#include <stdio.h>

enum { SIDE = 150, DEGREE = probe_ROOTS_MAX_DEGREE };

static probe_t a[SIDE * SIDE], c[SIDE * SIDE];

static void multiply(void) {
    for (size_t n = 1; n <= SIDE; n += 1 + n / 2) {
        probe_matrix_mul(c, a, a, n, n, n);
        probe_matrix_mul(c, a, a, SIDE, 9, n);
        probe_matrix_mul_vec(c, a, a, SIDE, n);
        probe_matrix_mul_vec_left(c, a, a, n, SIDE);
    }
}

/* Of X^degree + X. */
static int count_roots(size_t degree) {
    static probe_t f[DEGREE + 2], scratch[probe_UNIQUE_ROOT_SCRATCH(DEGREE + 1)];
    probe_t root;
    f[1] = f[degree] = probe_one();
    return probe_unique_root(&root, f, degree, scratch);
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc > 1) {
        printf("%d\n", count_roots(DEGREE));
        printf("%d\n", count_roots(DEGREE + 1));
    } else {
        printf("%zu\n", stack_taken_by(multiply));
    }
    return 0;
}
