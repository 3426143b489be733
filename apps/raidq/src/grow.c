/* Larger codes that keep the checksums of a smaller one. */
#include <string.h>

#include "code.h"
#include "mds.h"

/* Whether the default code for k and m + 1 starts with these m generators; if so, appends its last.
 */
static bool append_default(symbol *generators, unsigned m, unsigned k) {
    const fused_kernel *kernel = raidq_fused_default(k, m + 1);
    if (kernel == NULL) {
        return false;
    }
    generators[m] = raidq_fused_generator(kernel, m);
    return raidq_fused_prefix(generators, m + 1) == kernel;
}

static int append_generator(symbol *generators, unsigned m, unsigned k) {
    if (append_default(generators, m, k)) {
        return RAIDQ_OK;
    }
    raidq_candidate best;
    size_t count = 0;
    const int error = raidq_search_above(generators, m, 1, UINT16_MAX, k - 1, &best, 1, &count);
    if (error != RAIDQ_OK) {
        return error;
    }
    if (count == 0) {
        return RAIDQ_ERROR_NOT_MDS;
    }
    generators[m] = best.generator;
    return RAIDQ_OK;
}

static int grow_generators(raidq_code **grown, const raidq_code *code, unsigned k, unsigned m) {
    symbol generators[RAIDQ_MAX_GENERATORS];
    memcpy(generators, code->generators, sizeof generators);
    int error = raidq_check_shape(RAIDQ_KIND_GENERATORS, k, m);
    for (unsigned have = code->m; have < m && error == RAIDQ_OK; have++) {
        error = append_generator(generators, have, k);
    }
    return error != RAIDQ_OK ? error : raidq_new(grown, k, m, generators);
}

int raidq_grow(raidq_code **grown, const raidq_code *code, unsigned k, unsigned m) {
    if (grown == NULL) {
        return RAIDQ_ERROR_NULL;
    }
    *grown = NULL;
    if (code == NULL) {
        return RAIDQ_ERROR_NULL;
    }
    if (k < code->k || m < code->m) {
        return RAIDQ_ERROR_CANNOT_GROW;
    }
    if (code->kind == RAIDQ_KIND_GENERATORS) {
        return grow_generators(grown, code, k, m);
    }
    if (code->kind == RAIDQ_KIND_CAUCHY && k == code->k) {
        return raidq_new_cauchy(grown, k, m);
    }
    return RAIDQ_ERROR_CANNOT_GROW;
}
