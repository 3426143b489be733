/* The public functions on single elements. */

/* The header defines these inline; here they get their symbols. */
extern inline element raidq_gf16_zero(void);
extern inline element raidq_gf16_one(void);
extern inline element raidq_gf16_add(element a, element b);
extern inline element raidq_gf16_sub(element a, element b);
extern inline element raidq_gf16_neg(element a);

element raidq_gf16_mul(element a, element b) {
    return scalars_in_use()->mul(a, b);
}

element raidq_gf16_sqr(element a) {
    return scalars_in_use()->frobenius(a, 1);
}

element raidq_gf16_sqrt(element a) {
    return scalars_in_use()->sqrt(a);
}

element raidq_gf16_inv(element a) {
    return scalars_in_use()->inv(a);
}

element raidq_gf16_div(element a, element b) {
    return raidq_gf16_mul(a, raidq_gf16_inv(b));
}

element raidq_gf16_pow(element a, uint64_t e) {
    return scalars_in_use()->pow(a, &e, 1);
}

element raidq_gf16_pow_words(element a, const uint64_t *e, size_t words) {
    return scalars_in_use()->pow(a, e, words);
}

element raidq_gf16_frobenius(element a, unsigned k) {
    return scalars_in_use()->frobenius(a, k);
}

element raidq_gf16_trace(element a) {
    uint64_t words[WORDS];
    uint64_t sum = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        sum ^= words[i] & trace_bits[i];
    }
    return raidq_gf16_select((int)gfgen_sum_digits(sum, 1), raidq_gf16_one(), raidq_gf16_zero());
}

int raidq_gf16_equal(element a, element b) {
    uint64_t words[WORDS];
    uint64_t difference = 0;
    words_of(words, raidq_gf16_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        difference |= words[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element raidq_gf16_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    uint64_t change[WORDS];
    words_of(change, raidq_gf16_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        change[i] &= mask;
    }
    return raidq_gf16_add(b, element_of(change));
}

void raidq_gf16_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, raidq_gf16_BYTES);
}

int raidq_gf16_from_bytes(element *out, const uint8_t *in) {
    element a = raidq_gf16_zero();
    memcpy(&a, in, raidq_gf16_BYTES);
    *out = a;
    return 0;
}
