/* docs/polymul.md says how each threshold was found. */
#include "thresholds.h"

#include "direct.h"
#include "gfgen/cpu.h"
#include "words.h"

/* Both are in words, of each of two equal operands. */
typedef struct {
    size_t transform_from;
    size_t shells_from; /* below this, the transform is POLYMUL_FROBENIUS64 */
} thresholds;

/* No back end transforms a shorter operand than this, even with the discount below. */
#define LEAST_TRANSFORMED ((size_t)128)

static thresholds thresholds_in_use(void) {
    const thresholds with_gfni = {768, 2048};
    const thresholds with_clmul = {896, SIZE_MAX};
    const thresholds without_clmul = {448, 0};
    const char *backend = polymul_gf64_backend();
    if (strstr(backend, "gfni") != NULL) {
        return with_gfni;
    }
    const int has_clmul = (gfgen_cpu_features() & GFGEN_CPU_CLMUL) != 0;
    return has_clmul && strcmp(backend, "portable") != 0 ? with_clmul : without_clmul;
}

static polymul_method choose(size_t na, size_t nb, int prepared) {
    const size_t shorter = smaller(na, nb);
    const size_t longer = larger(na, nb);
    if (shorter < LEAST_TRANSFORMED) {
        return shorter < KARATSUBA_MIN_WORDS ? POLYMUL_SCHOOLBOOK : POLYMUL_KARATSUBA;
    }
    const thresholds row = thresholds_in_use();
    /* An operand that is transformed once for many pieces or products pays off sooner. */
    const int reused = prepared || longer / 3 >= shorter;
    if (shorter < (reused ? row.transform_from / 2 : row.transform_from)) {
        return POLYMUL_KARATSUBA;
    }
    const int shells_fit = longer <= excess(POLYMUL_SHELLS_MAX_WORDS, shorter);
    return shorter >= row.shells_from && shells_fit ? POLYMUL_SHELLS : POLYMUL_FROBENIUS64;
}

polymul_method polymul_choose(size_t na, size_t nb) {
    return choose(na, nb, 0);
}

polymul_method polymul_choose_prepared(size_t na, size_t nb) {
    return choose(na, nb, 1);
}
