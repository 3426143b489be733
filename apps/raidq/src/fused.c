#include "fused.h"

#include "gfgen/raidq.h"

#define FUSED(field, name, largest_k, operations)                                                  \
    {                                                                                              \
        .m = sizeof field##_generators_##name / sizeof(field##_t),                                 \
        .max_k = (largest_k),                                                                      \
        .cost = (operations),                                                                      \
        .symbol_bytes = sizeof(field##_t),                                                         \
        .generators = field##_generators_##name,                                                   \
        .checksums = field##_checksums_##name,                                                     \
        .syndromes = field##_syndromes_##name,                                                     \
    }

/* By rising m, and for one m the faster first. The lists themselves are in ../fields. */
static const fused_kernel kernels[] = {
    FUSED(raidq_gf8, single, RAIDQ_MAX_DATA, 1), FUSED(raidq_gf8, double, RAIDQ_MAX_DATA, 5),
    FUSED(raidq_gf8, triple, RAIDQ_MAX_DATA, 9), FUSED(raidq_gf16, quadruple, 92, 15),
    FUSED(raidq_gf16, quadruple_long, 164, 20),
};

enum { KERNEL_COUNT = sizeof kernels / sizeof kernels[0] };

symbol raidq_fused_generator(const fused_kernel *kernel, unsigned index) {
    if (kernel->symbol_bytes == sizeof(raidq_gf8_t)) {
        return ((const raidq_gf8_t *)kernel->generators)[index];
    }
    return ((const raidq_gf16_t *)kernel->generators)[index];
}

const fused_kernel *raidq_fused_default(unsigned k, unsigned m) {
    for (size_t i = 0; i < KERNEL_COUNT; i++) {
        if (kernels[i].m == m && k <= kernels[i].max_k) {
            return &kernels[i];
        }
    }
    return NULL;
}

static bool starts_list(const fused_kernel *kernel, const symbol *generators, unsigned m) {
    if (kernel->m > m) {
        return false;
    }
    for (unsigned i = 0; i < kernel->m; i++) {
        if (raidq_fused_generator(kernel, i) != generators[i]) {
            return false;
        }
    }
    return true;
}

const fused_kernel *raidq_fused_prefix(const symbol *generators, unsigned m) {
    for (size_t i = KERNEL_COUNT; i-- > 0;) {
        if (starts_list(&kernels[i], generators, m)) {
            return &kernels[i];
        }
    }
    return NULL;
}
