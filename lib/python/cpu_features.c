/* Tells Python which variant of the kernels this CPU runs, so that no other is compiled.
 * FEATURES is a list of FEATURE(name), for each feature that some variant needs.
 * lint-flags: "-DFEATURES=FEATURE(AVX2)" */
#include "gfgen/cpu.h"

#define FEATURE(name) {#name, GFGEN_CPU_##name}

__attribute__((visibility("default"))) int gfgen_cpu_has(const char *name) {
    static const struct {
        const char *name;
        unsigned mask;
    } features[] = {FEATURES};
    for (size_t i = 0; i < sizeof features / sizeof *features; i++) {
        if (strcmp(name, features[i].name) == 0) {
            return (gfgen_cpu_features() & features[i].mask) != 0;
        }
    }
    return 0;
}
