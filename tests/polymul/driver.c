/* Multiplies fixed operands and prints a digest of each product, for machines where Catch2 would be
 * slow. The arguments are triples: a method and two lengths. */
#include <gfgen/polymul.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t mix(uint64_t x) {
    x *= 0x9e3779b97f4a7c15;
    return x ^ (x >> 32);
}

static int multiply(const char *name, size_t na, size_t nb) {
    polymul_options options = {0};
    uint64_t *a = malloc(2 * (na + nb) * sizeof *a);
    if (a == NULL || polymul_method_from_name(&options.method, name) != POLYMUL_OK) {
        free(a);
        return 1;
    }
    uint64_t *c = a + na + nb;
    for (size_t i = 0; i < na + nb; i++) {
        a[i] = mix(mix(i + 1));
    }
    const int error = polymul_with(c, a, na, a + na, nb, &options);
    uint64_t digest = 1;
    for (size_t i = 0; i < na + nb; i++) {
        digest = mix(digest ^ c[i]);
    }
    printf("%" PRIx64 "\n", digest);
    free(a);
    return error;
}

int main(int argc, char **argv) {
    printf("%s\n", polymul_backend());
    for (int i = 1; i + 2 < argc; i += 3) {
        const size_t na = strtoul(argv[i + 1], NULL, 10);
        const size_t nb = strtoul(argv[i + 2], NULL, 10);
        if (multiply(argv[i], na, nb) != 0) {
            return 1;
        }
    }
    return 0;
}
