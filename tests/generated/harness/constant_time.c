/* Runs every operation on the back ends that the arguments name, with all elements marked as
 * undefined. Valgrind then reports each branch and each address that depends on one. */
#include "adapter.h"

#include <valgrind/memcheck.h>

#include <stdint.h>
#include <stdio.h>

/* A vector of LONGEST elements takes the main loop and the tail of every kernel. */
enum { LONGEST = 301, MAX_WORDS = 16 };

static uint64_t dst[LONGEST * MAX_WORDS], a[LONGEST * MAX_WORDS], b[LONGEST * MAX_WORDS];

static void run_on_secrets(const struct operation *op, size_t n) {
    uint64_t constant[2 * MAX_WORDS];
    const size_t size = (op->constant.stride + 7) / 8;
    const char *last = op->constant.samples + (op->constant_count - 1) * size;
    for (size_t i = 0; i < size; i++) {
        ((char *)constant)[i] = last[i];
    }
    if (!(op->traits & PUBLIC_CONSTANT)) {
        VALGRIND_MAKE_MEM_UNDEFINED(constant, sizeof constant);
    }
    VALGRIND_MAKE_MEM_UNDEFINED(dst, sizeof dst);
    VALGRIND_MAKE_MEM_UNDEFINED(a, sizeof a);
    VALGRIND_MAKE_MEM_UNDEFINED(b, sizeof b);
    op->call(dst, a, b, constant, n);
}

int main(int argc, char **argv) {
    int leaks = 0;
    for (int argument = 1; argument < argc; argument++) {
        const char *backend = argv[argument];
        if (!RUNNING_ON_VALGRIND || field_under_test.set_backend(backend) != 0) {
            printf("%s: cannot be checked here\n", backend);
            return 2;
        }
        for (size_t i = 0; i < field_under_test.operation_count; i++) {
            const struct operation *op = &field_under_test.operations[i];
            const unsigned errors_before = VALGRIND_COUNT_ERRORS;
            run_on_secrets(op, 1);
            if (op->traits & TAKES_ARRAYS) {
                run_on_secrets(op, LONGEST);
            }
            if (VALGRIND_COUNT_ERRORS != errors_before) {
                printf("%s: %s leaks\n", backend, op->name);
                leaks = 1;
            }
        }
        printf("%s: checked\n", backend);
    }
    return leaks;
}
