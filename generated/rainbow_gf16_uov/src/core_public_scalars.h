/* The public functions on single elements. */

/* The header defines these inline; here they get their symbols. */
extern inline element rainbow_gf16_uov_zero(void);
extern inline element rainbow_gf16_uov_one(void);
extern inline element rainbow_gf16_uov_add(element a, element b);
extern inline element rainbow_gf16_uov_sub(element a, element b);
extern inline element rainbow_gf16_uov_neg(element a);

element rainbow_gf16_uov_mul(element a, element b) {
    return scalars_in_use()->mul(a, b);
}

element rainbow_gf16_uov_sqr(element a) {
    return scalars_in_use()->frobenius(a, 1);
}

element rainbow_gf16_uov_sqrt(element a) {
    return scalars_in_use()->sqrt(a);
}

element rainbow_gf16_uov_inv(element a) {
    return scalars_in_use()->inv(a);
}

element rainbow_gf16_uov_div(element a, element b) {
    return rainbow_gf16_uov_mul(a, rainbow_gf16_uov_inv(b));
}

element rainbow_gf16_uov_pow(element a, uint64_t e) {
    return scalars_in_use()->pow(a, &e, 1);
}

element rainbow_gf16_uov_pow_words(element a, const uint64_t *e, size_t words) {
    return scalars_in_use()->pow(a, e, words);
}

element rainbow_gf16_uov_frobenius(element a, unsigned k) {
    return scalars_in_use()->frobenius(a, k);
}

element rainbow_gf16_uov_trace(element a) {
    uint64_t words[WORDS];
    uint64_t sum = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        sum ^= words[i] & trace_bits[i];
    }
    return rainbow_gf16_uov_select((int)gfgen_sum_digits(sum, 1), rainbow_gf16_uov_one(),
                                   rainbow_gf16_uov_zero());
}

int rainbow_gf16_uov_equal(element a, element b) {
    uint64_t words[WORDS];
    uint64_t difference = 0;
    words_of(words, rainbow_gf16_uov_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        difference |= words[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf16_uov_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    uint64_t change[WORDS];
    words_of(change, rainbow_gf16_uov_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        change[i] &= mask;
    }
    return rainbow_gf16_uov_add(b, element_of(change));
}

void rainbow_gf16_uov_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, rainbow_gf16_uov_BYTES);
}

int rainbow_gf16_uov_from_bytes(element *out, const uint8_t *in) {
    element a = rainbow_gf16_uov_zero();
    memcpy(&a, in, rainbow_gf16_uov_BYTES);
    const int invalid = (int)gfgen_is_nonzero(in[rainbow_gf16_uov_BYTES - 1] >> 4);
    *out = rainbow_gf16_uov_select(invalid, rainbow_gf16_uov_zero(), a);
    return invalid;
}
