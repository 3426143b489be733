/* Times one field where speed tends to fall off: short arrays, misaligned ones, single elements.
 * Each line is a back end, a case and its nanoseconds.
 *
 * lint-field: field.yaml */
#include "probe.h"

#include "check/harness.h"

#include <time.h>

enum { BYTES = 16384, SPARE = 64, TRIALS = 31 };

static _Alignas(64) element a[BYTES / sizeof(element) + SPARE];
static _Alignas(64) element b[BYTES / sizeof(element) + SPARE];
static _Alignas(64) element result[BYTES / sizeof(element) + SPARE];

typedef void operation(size_t offset, size_t n);

static void axpy(size_t offset, size_t n) {
    probe_vec_axpy(result + offset, a + 2 * offset, input_c, n);
}

static void products(size_t offset, size_t n) {
    probe_vec_mul(result + offset, a + 2 * offset, b + 3 * offset, n);
}

/* Each call waits for the one before, so these two measure latency. */
static void product(size_t offset, size_t n) {
    result[offset] = probe_mul(result[offset], a[n]);
}

static void inverse(size_t offset, size_t n) {
    result[offset] = probe_inv(probe_add(result[offset], a[n]));
}

static double nanoseconds_for(operation *run, size_t offset, size_t n, size_t calls) {
    struct timespec start;
    struct timespec end;
    (void)timespec_get(&start, TIME_UTC);
    for (size_t call = 0; call < calls; call++) {
        run(offset, n);
    }
    (void)timespec_get(&end, TIME_UTC);
    return 1e9 * (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec);
}

static void report(const char *name, operation *run, size_t offset, size_t bytes) {
    const size_t n = (bytes + sizeof(element) - 1) / sizeof(element);
    size_t calls = 1;
    while (nanoseconds_for(run, offset, n, calls) < 1e5) {
        calls *= 2;
    }
    double best = 1e18;
    for (int trial = 0; trial < TRIALS; trial++) {
        const double time = nanoseconds_for(run, offset, n, calls) / (double)calls;
        best = time < best ? time : best;
    }
    printf("%s %s %.1f\n", probe_backend(), name, best);
}

int main(void) {
    for (size_t i = 0; i < sizeof a / sizeof a[0]; i++) {
        a[i] = random_element();
        b[i] = random_element();
    }
    for (size_t index = 0; probe_backend_name(index) != NULL; index++) {
        if (probe_set_backend(probe_backend_name(index)) != 0) {
            continue;
        }
        report("mul", product, 0, 1);
        report("inv", inverse, 0, 1);
        report("axpy:1", axpy, 0, 1);
        report("axpy:256", axpy, 0, 256);
        report("axpy:16K", axpy, 0, BYTES);
        report("axpy:16K+1", axpy, 1, BYTES);
        report("vec_mul:1", products, 0, 1);
        report("vec_mul:256", products, 0, 256);
        report("vec_mul:16K", products, 0, BYTES);
        report("vec_mul:16K+1", products, 1, BYTES);
    }
    return 0;
}
