/* Runs each form of each instruction on random operands, and prints those that disagree with
 * definitions.h. forms.py writes the table of forms. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "definitions.h"
#include "forms.h"

enum { ROUNDS = 8 };

static uint64_t random_word(void) {
    static uint64_t state = 0x9e3779b97f4a7c15;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

/* Odd rounds have small elements in b, which suit shift counts and escape saturation. */
static struct operands random_operands(const struct form *form, int round) {
    struct operands x = {
        .n = form->bytes, .element_bytes = form->element_bytes, .immediate = form->immediate};
    static const uint64_t small[] = {
        [1] = 0x1f1f1f1f1f1f1f1f, [2] = 0x001f001f001f001f, [4] = 0x0000003f0000003f, [8] = 0x7f};
    for (int i = 0; i < 8; i++) {
        x.a.u64[i] = random_word();
        x.b.u64[i] = random_word() & (round % 2 ? small[form->element_bytes] : UINT64_MAX);
        x.c.u64[i] = random_word();
    }
    x.mask = random_word();
    if (round % 3 == 2) { /* so that comparisons find equal elements */
        x.a.u64[round % 2] = x.b.u64[round % 2];
    }
    if (form->a_is_c) {
        x.c = x.a;
    }
    if (form->b_is_c) {
        x.c = x.b;
    }
    return x;
}

static vector expected_result(const struct form *form, const struct operands *given) {
    struct operands x = *given;
    vector result = {0};
    if (form->broadcast_bytes) {
        for (int i = form->broadcast_bytes; i < 64; i++) {
            x.b.u8[i] = x.b.u8[i - form->broadcast_bytes];
        }
    }
    for (int i = 0; i < elements(&x); i++) {
        uint64_t value = form->masking == MERGING ? c_at(&x, i) : 0;
        if (form->masking == UNMASKED || x.mask >> i & 1) {
            value = form->define(&x, i);
        }
        for (int j = 0; j < x.element_bytes; j++) {
            result.u8[i * x.element_bytes + j] = (uint8_t)(value >> 8 * j);
        }
    }
    return result;
}

static bool is_right(const struct form *form) {
    for (int round = 0; round < ROUNDS; round++) {
        struct operands x = random_operands(form, round);
        const vector expected = expected_result(form, &x);
        form->execute(&x);
        if (memcmp(x.c.u8, expected.u8, sizeof expected) != 0) {
            return false;
        }
    }
    return true;
}

int main(void) {
    for (size_t i = 0; i < form_count; i++) {
        if (!is_right(&forms[i])) {
            printf("wrong: %s\n", forms[i].text);
            fflush(stdout);
        }
    }
    printf("%zu forms\n", form_count);
    return 0;
}
