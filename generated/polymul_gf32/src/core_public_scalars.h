/* The public functions on single elements. */

/* The header defines these inline; here they get their symbols. */
extern inline element polymul_gf32_zero(void);
extern inline element polymul_gf32_one(void);
extern inline element polymul_gf32_add(element a, element b);
extern inline element polymul_gf32_sub(element a, element b);
extern inline element polymul_gf32_neg(element a);

element polymul_gf32_mul(element a, element b) {
    return scalars_in_use()->mul(a, b);
}

element polymul_gf32_sqr(element a) {
    return scalars_in_use()->frobenius(a, 1);
}

element polymul_gf32_sqrt(element a) {
    return scalars_in_use()->sqrt(a);
}

element polymul_gf32_inv(element a) {
    return scalars_in_use()->inv(a);
}

element polymul_gf32_div(element a, element b) {
    return polymul_gf32_mul(a, polymul_gf32_inv(b));
}

element polymul_gf32_pow(element a, uint64_t e) {
    return scalars_in_use()->pow(a, &e, 1);
}

element polymul_gf32_pow_words(element a, const uint64_t *e, size_t words) {
    return scalars_in_use()->pow(a, e, words);
}

element polymul_gf32_frobenius(element a, unsigned k) {
    return scalars_in_use()->frobenius(a, k);
}

element polymul_gf32_trace(element a) {
    uint64_t words[WORDS];
    uint64_t sum = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        sum ^= words[i] & trace_bits[i];
    }
    return polymul_gf32_select((int)gfgen_sum_digits(sum, 1), polymul_gf32_one(),
                               polymul_gf32_zero());
}

int polymul_gf32_equal(element a, element b) {
    uint64_t words[WORDS];
    uint64_t difference = 0;
    words_of(words, polymul_gf32_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        difference |= words[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element polymul_gf32_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    uint64_t change[WORDS];
    words_of(change, polymul_gf32_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        change[i] &= mask;
    }
    return polymul_gf32_add(b, element_of(change));
}

void polymul_gf32_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, polymul_gf32_BYTES);
}

int polymul_gf32_from_bytes(element *out, const uint8_t *in) {
    element a = polymul_gf32_zero();
    memcpy(&a, in, polymul_gf32_BYTES);
    *out = a;
    return 0;
}
