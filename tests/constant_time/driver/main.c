/* program [VARIANT BACKEND FEATURES]...
 *
 * Checks every call of the table on each variant, and prints a line for each leak and one for each
 * variant. FEATURES is the sum of the GFGEN_CPU_ flags that the variant needs. */
#include "driver.h"
#include "hide_features.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned allowed_features;

static const char *variant;

void require(bool condition, const char *complaint) {
    if (!condition) {
        printf("%s: the check itself failed: %s\n", variant, complaint);
        exit(2);
    }
}

void report_leak(size_t index) {
    printf("%s: leak in %s(%s)", variant, calls[index].function, calls[index].public_arguments);
}

/* AES instructions came to CPUs together with the carry-less products of the same width. */
static unsigned with_aes(unsigned features) {
    return features | (features & GFGEN_CPU_CLMUL ? GFGEN_CPU_AES : 0) |
           (features & GFGEN_CPU_VPCLMUL ? GFGEN_CPU_VAES : 0);
}

/* One leak is enough for a function. */
static void check_calls(void) {
    const char *leaking = "";
    for (size_t i = 0; i < call_count; i++) {
        if (strcmp(calls[i].function, leaking) != 0 && leaks(i)) {
            leaking = calls[i].function;
        }
    }
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 1; i + 2 < argc; i += 3) {
        const unsigned needed = (unsigned)strtoul(argv[i + 2], NULL, 0);
        variant = argv[i];
        allowed_features = with_aes(needed);
        if ((gfgen_cpu_features() & needed) != needed) {
            printf("%s: unavailable\n", variant);
            continue;
        }
        require(choose_backend(argv[i + 1]) == 0, "the library refused the back end");
        check_calls();
        printf("%s: checked\n", variant);
    }
    return 0;
}
