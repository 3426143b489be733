/* The public functions on single elements, which are the same on every back end. */

static element constant_element(coefficient c) {
    element a;
    memset(&a, 0, sizeof a);
    coefficients_of(&a)[0] = c;
    return a;
}

element rainbow_gf31_zero(void) {
    return constant_element(0);
}

element rainbow_gf31_one(void) {
    return constant_element(1);
}

element rainbow_gf31_from_integer(uint64_t x) {
    const uint32_t word_weight = 4; /* 2^32 mod P */
    const uint32_t high = reduce_word((uint32_t)(x >> 32));
    return constant_element(reduce_word(high * word_weight + reduce_word((uint32_t)x)));
}

element rainbow_gf31_add(element a, element b) {
    coefficient *sum = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        sum[i] = reduce_once((uint32_t)sum[i] + coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_sub(element a, element b) {
    coefficient *difference = coefficients_of(&a);
    for (size_t i = 0; i < DIMENSION; i++) {
        difference[i] = reduce_once(P + difference[i] - coefficients_of(&b)[i]);
    }
    return a;
}

element rainbow_gf31_neg(element a) {
    return rainbow_gf31_sub(constant_element(0), a);
}

element rainbow_gf31_mul(element a, element b) {
    return multiply_elements(a, b);
}

element rainbow_gf31_sqr(element a) {
    return multiply_elements(a, a);
}

element rainbow_gf31_inv(element a) {
    return invert_element(a);
}

element rainbow_gf31_div(element a, element b) {
    return multiply_elements(a, rainbow_gf31_inv(b));
}

element rainbow_gf31_pow(element a, uint64_t e) {
    return rainbow_gf31_pow_words(a, &e, 1);
}

element rainbow_gf31_pow_words(element a, const uint64_t *e, size_t words) {
    while (words > 0 && e[words - 1] == 0) {
        words--;
    }
    if (words == 0) {
        return constant_element(1);
    }
    element power = a;
    for (size_t bit = 64 * words - 1 - (size_t)__builtin_clzll(e[words - 1]); bit-- > 0;) {
        power = multiply_elements(power, power);
        if ((e[bit / 64] >> (bit % 64)) & 1) {
            power = multiply_elements(power, a);
        }
    }
    return power;
}

element rainbow_gf31_frobenius(element a, unsigned k) {
    for (size_t left = k % DIMENSION; left > 0; left--) {
        a = conjugate_of(a);
    }
    return a;
}

element rainbow_gf31_trace(element a) {
    static const coefficient basis_traces[DIMENSION] = {
        1,
    };
    return constant_element(dot_coefficients(coefficients_of(&a), basis_traces, DIMENSION));
}

int rainbow_gf31_equal(element a, element b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        difference |= (uint64_t)coefficients_of(&a)[i] ^ coefficients_of(&b)[i];
    }
    return (int)(gfgen_is_nonzero(difference) ^ 1);
}

element rainbow_gf31_select(int choose_a, element a, element b) {
    const uint64_t mask = gfgen_mask(gfgen_is_nonzero((uint64_t)choose_a));
    coefficient *chosen = coefficients_of(&b);
    for (size_t i = 0; i < DIMENSION; i++) {
        chosen[i] ^= (coefficient)((coefficients_of(&a)[i] ^ chosen[i]) & mask);
    }
    return b;
}

void rainbow_gf31_to_bytes(uint8_t *out, element a) {
    memcpy(out, &a, sizeof a);
}

int rainbow_gf31_from_bytes(element *out, const uint8_t *in) {
    element a;
    uint32_t invalid = 0;
    memcpy(&a, in, sizeof a);
    for (size_t i = 0; i < DIMENSION; i++) {
        invalid |= (P - 1 - coefficients_of(&a)[i]) >> 31;
    }
    *out = rainbow_gf31_select((int)invalid, constant_element(0), a);
    return (int)invalid;
}
