/* AES-128 and AES-256 in counter mode on the CPU's own instructions, for expanding seeds to keys.
 */
#ifndef GFGEN_AES_CTR_H
#define GFGEN_AES_CTR_H

#include "types.h"

#if GFGEN_X86
#include "x86.h"
#elif GFGEN_ARM
#include "arm.h"
#else
#define GFGEN_AES_ENGINES
#endif

/* The fastest engine that needs only these features, or NULL if there is none. */
static inline const gfgen_aes_engine *gfgen_aes_find_engine(unsigned features) {
    static const gfgen_aes_engine engines[] = {GFGEN_AES_ENGINES{NULL, 0, NULL, NULL}};
    const gfgen_aes_engine *engine = engines;
    while ((features & engine->features) != engine->features) {
        engine++;
    }
    return engine->name != NULL ? engine : NULL;
}

/* The same among those whose registers are no wider than the back end's. `portable` gets none. */
static inline const gfgen_aes_engine *gfgen_aes_engine_for(const char *backend, unsigned features) {
    if (strncmp(backend, "avx512", 6) == 0) {
        return gfgen_aes_find_engine(features);
    }
    if (strncmp(backend, "avx2", 4) == 0) {
        return gfgen_aes_find_engine(features & ~GFGEN_CPU_AVX512);
    }
    if (strcmp(backend, "portable") != 0) {
        return gfgen_aes_find_engine(features & ~(GFGEN_CPU_AVX512 | GFGEN_CPU_AVX2));
    }
    return NULL;
}

#endif
