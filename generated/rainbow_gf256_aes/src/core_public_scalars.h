/* The public functions on single elements. */

/* The header defines these inline; here they get their symbols. */
extern inline element rainbow_gf256_aes_zero(void);
extern inline element rainbow_gf256_aes_one(void);
extern inline element rainbow_gf256_aes_add(element a, element b);
extern inline element rainbow_gf256_aes_sub(element a, element b);
extern inline element rainbow_gf256_aes_neg(element a);

element rainbow_gf256_aes_mul(element a, element b) {
    return scalars_in_use()->mul(a, b);
}

element rainbow_gf256_aes_sqr(element a) {
    return scalars_in_use()->frobenius(a, 1);
}

element rainbow_gf256_aes_sqrt(element a) {
    return scalars_in_use()->sqrt(a);
}

element rainbow_gf256_aes_inv(element a) {
    return scalars_in_use()->inv(a);
}

element rainbow_gf256_aes_div(element a, element b) {
    return rainbow_gf256_aes_mul(a, rainbow_gf256_aes_inv(b));
}

element rainbow_gf256_aes_pow(element a, uint64_t e) {
    return scalars_in_use()->pow(a, &e, 1);
}

element rainbow_gf256_aes_pow_words(element a, const uint64_t *e, size_t words) {
    return scalars_in_use()->pow(a, e, words);
}

element rainbow_gf256_aes_frobenius(element a, unsigned k) {
    return scalars_in_use()->frobenius(a, k);
}

element rainbow_gf256_aes_trace(element a) {
    uint64_t words[WORDS];
    uint64_t sum = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        sum ^= words[i] & trace_bits[i];
    }
    return rainbow_gf256_aes_select((int)gfgen_sum_digits(sum, 1), rainbow_gf256_aes_one(),
                                    rainbow_gf256_aes_zero());
}

int rainbow_gf256_aes_equal(element a, element b) {
    uint64_t words[WORDS];
    uint64_t difference = 0;
    words_of(words, rainbow_gf256_aes_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        difference |= words[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf256_aes_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    uint64_t change[WORDS];
    words_of(change, rainbow_gf256_aes_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        change[i] &= mask;
    }
    return rainbow_gf256_aes_add(b, element_of(change));
}

void rainbow_gf256_aes_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, rainbow_gf256_aes_BYTES);
}

int rainbow_gf256_aes_from_bytes(element *out, const uint8_t *in) {
    element a = rainbow_gf256_aes_zero();
    memcpy(&a, in, rainbow_gf256_aes_BYTES);
    *out = a;
    return 0;
}
