/* The public functions on single elements. */

/* The header defines these inline; here they get their symbols. */
extern inline element raidq_gf8_zero(void);
extern inline element raidq_gf8_one(void);
extern inline element raidq_gf8_add(element a, element b);
extern inline element raidq_gf8_sub(element a, element b);
extern inline element raidq_gf8_neg(element a);

element raidq_gf8_mul(element a, element b) {
    return scalars_in_use()->mul(a, b);
}

element raidq_gf8_sqr(element a) {
    return scalars_in_use()->frobenius(a, 1);
}

element raidq_gf8_sqrt(element a) {
    return scalars_in_use()->sqrt(a);
}

element raidq_gf8_inv(element a) {
    return scalars_in_use()->inv(a);
}

element raidq_gf8_div(element a, element b) {
    return raidq_gf8_mul(a, raidq_gf8_inv(b));
}

element raidq_gf8_pow(element a, uint64_t e) {
    return scalars_in_use()->pow(a, &e, 1);
}

element raidq_gf8_pow_words(element a, const uint64_t *e, size_t words) {
    return scalars_in_use()->pow(a, e, words);
}

element raidq_gf8_frobenius(element a, unsigned k) {
    return scalars_in_use()->frobenius(a, k);
}

element raidq_gf8_trace(element a) {
    uint64_t words[WORDS];
    uint64_t sum = 0;
    words_of(words, a);
    for (size_t i = 0; i < WORDS; i++) {
        sum ^= words[i] & trace_bits[i];
    }
    return raidq_gf8_select((int)gfgen_sum_digits(sum, 1), raidq_gf8_one(), raidq_gf8_zero());
}

int raidq_gf8_equal(element a, element b) {
    uint64_t words[WORDS];
    uint64_t difference = 0;
    words_of(words, raidq_gf8_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        difference |= words[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element raidq_gf8_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    uint64_t change[WORDS];
    words_of(change, raidq_gf8_add(a, b));
    for (size_t i = 0; i < WORDS; i++) {
        change[i] &= mask;
    }
    return raidq_gf8_add(b, element_of(change));
}

void raidq_gf8_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, raidq_gf8_BYTES);
}

int raidq_gf8_from_bytes(element *out, const uint8_t *in) {
    element a = raidq_gf8_zero();
    memcpy(&a, in, raidq_gf8_BYTES);
    *out = a;
    return 0;
}
