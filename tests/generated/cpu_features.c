/* Prints the features that lib/gfgen/cpu.h finds on a CPU that nobody has at hand. The arguments
 * are what it is told, each four registers of x86-64 or the AT_HWCAP of AArch64, in hexadecimal. */
#include <stdio.h>
#include <stdlib.h>

#if defined(__aarch64__)
#include <sys/auxv.h>

static unsigned long told_capabilities;
#define getauxval(type) told_capabilities
#endif

#include "gfgen/cpu.h"

static unsigned features_for(const char *text) {
    char *rest = NULL;
#if GFGEN_X86
    gfgen_x86_registers registers;
    registers.leaf1_ecx = (uint32_t)strtoul(text, &rest, 16);
    registers.leaf7_ebx = (uint32_t)strtoul(rest, &rest, 16);
    registers.leaf7_ecx = (uint32_t)strtoul(rest, &rest, 16);
    registers.xcr0 = (uint32_t)strtoul(rest, &rest, 16);
    return gfgen_x86_features(registers);
#else
    told_capabilities = strtoul(text, &rest, 16);
    return gfgen_detect_features();
#endif
}

#define PRINT_IF_IN(features, name) printf("%s", ((features) & GFGEN_CPU_##name) ? #name " " : "")

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const unsigned features = features_for(argv[i]);
        PRINT_IF_IN(features, SSSE3);
        PRINT_IF_IN(features, AVX2);
        PRINT_IF_IN(features, AVX512);
        PRINT_IF_IN(features, VBMI);
        PRINT_IF_IN(features, GFNI);
        PRINT_IF_IN(features, CLMUL);
        PRINT_IF_IN(features, VPCLMUL);
        PRINT_IF_IN(features, NEON);
        PRINT_IF_IN(features, AES);
        PRINT_IF_IN(features, VAES);
        printf("\n");
    }
    return 0;
}
