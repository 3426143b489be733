/* polymul: first calls by every method, then a shared prepared operand. */
#include "together.h"

#include <gfgen/polymul.h>

#include <string.h>

enum { WORDS = 300, METHODS = POLYMUL_SHELLS + 1 };

static uint64_t a[WORDS], b[WORDS], expected[2 * WORDS];
static polymul_operand *shared_operand;

/* Without the library, whose first call belongs to the threads. */
static void multiply_by_shifts(void) {
    for (unsigned bit = 0; bit < 64 * WORDS; bit++) {
        const unsigned word = bit / 64;
        const unsigned shift = bit % 64;
        for (unsigned j = 0; j < WORDS && (a[word] >> shift & 1) != 0; j++) {
            expected[word + j] ^= b[j] << shift;
            expected[word + j + 1] ^= b[j] >> 1 >> (63 - shift);
        }
    }
}

static void first_calls(unsigned number) {
    for (unsigned i = 0; i < METHODS; i++) {
        const polymul_options options = {.method = (polymul_method)((number + i) % METHODS)};
        uint64_t c[2 * WORDS] = {0};
        CHECK(polymul_with(c, a, WORDS, b, WORDS, &options) == POLYMUL_OK);
        CHECK(memcmp(c, expected, sizeof c) == 0);
    }
}

static void share(unsigned number) {
    (void)number;
    uint64_t c[2 * WORDS] = {0};
    CHECK(polymul_prepared(c, a, WORDS, shared_operand, NULL, 0) == POLYMUL_OK);
    CHECK(memcmp(c, expected, sizeof c) == 0);
}

int main(void) {
    for (uint64_t i = 0; i < WORDS; i++) {
        a[i] = (i + 1) * 0x9e3779b97f4a7c15U;
        b[i] = a[i] * a[i] + i;
    }
    multiply_by_shifts();
    together(first_calls);
    for (unsigned method = 0; method < METHODS; method++) {
        CHECK(polymul_prepare(&shared_operand, b, WORDS, WORDS, (polymul_method)method) == 0);
        together(share);
        polymul_operand_free(shared_operand);
    }
    return 0;
}
