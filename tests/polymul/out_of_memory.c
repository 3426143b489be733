/* Run with 96 MiB of address space, which holds the operands and the product but no scratch.
 * Prints each expectation that fails. */
#include <gfgen/gf2x.h>
#include <gfgen/polymul.h>

#include <stdio.h>

#define WORDS ((size_t)5 << 19)

static uint64_t a[WORDS], b[WORDS], c[2 * WORDS];

static void expect(int holds, const char *what) {
    if (!holds) {
        puts(what);
    }
}

int main(void) {
    for (size_t i = 0; i < 2 * WORDS; i++) {
        c[i] = i;
    }
    polymul_operand *operand = NULL;
    const size_t bits = 64 * WORDS;
    const int failed = POLYMUL_ERROR_MEMORY;
    expect(polymul(c, a, WORDS, b, WORDS) == failed, "polymul");
    expect(polymul_cyclic(c, a, b, bits, NULL) == failed, "polymul_cyclic");
    expect(polymul_toeplitz(c, bits / 2, a, bits / 2, b, NULL) == failed, "polymul_toeplitz");
    expect(polymul_prepare(&operand, b, WORDS, WORDS, POLYMUL_AUTO) == failed, "polymul_prepare");
    expect(gf2x_mul(c, a, WORDS, b, WORDS) == GF2X_ERROR_OUT_OF_MEMORY, "gf2x_mul");
    expect(gf2x_mul(c, c, WORDS, b, WORDS) == GF2X_ERROR_OUT_OF_MEMORY, "gf2x_mul in place");
    size_t changed = 0;
    for (size_t i = 0; i < 2 * WORDS; i++) {
        changed += c[i] != i;
    }
    expect(changed == 0 && operand == NULL, "the outputs");
    return 0;
}
