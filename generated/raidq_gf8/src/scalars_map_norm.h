/* Arithmetic on single elements, as polynomials whose words each stand first in a vector. */

/* product = a * b in GF(2)[x]. Takes 1 clmul32. */
GFGEN_INLINE void multiply_polynomials(vec product[1], const vec a[1], const vec b[1]) {
    product[0] = v_clmul32(a[0], b[0]);
}

/* out = product mod (x^8 + x^4 + x^3 + x^2 + 1). Takes 1 and, 1 map, 1 shr64, 1 xor. */
GFGEN_INLINE void reduce_product(vec out[1], const vec product[1]) {
    out[0] = v_xor(v_and(product[0], v_splat64(0xff)),
                   v_map(v_shr64(product[0], 8), GFGEN_MAP(byte_maps, 6)));
}

/* out = 1 / x, and 0 for 0, as the conjugate over GF(16), divided by the norm. Takes 9 lookup, 3
 * add8, 3 min8, 3 sub8, 3 xor, 1 high_nibbles, 1 low_nibbles, 1 map. */
GFGEN_INLINE void invert_bytes(vec out[1], const vec x[1]) {
    const vec entered = v_map(x[0], GFGEN_MAP(byte_maps, 4));
    const vec low = v_low_nibbles(entered);
    const vec high = v_high_nibbles(entered);
    const vec other_log = v_lookup(v_load_table(lookups[0]),
                                   v_xor(low, v_lookup(v_load_table(lookups[4]), high)));
    const vec cross_sum = v_add8(v_lookup(v_load_table(lookups[0]), low), other_log);
    const vec cross_log = v_min8(cross_sum, v_sub8(cross_sum, v_splat8(0x0f)));
    const vec norm = v_xor(v_lookup(v_load_table(lookups[5]), cross_log),
                           v_lookup(v_load_table(lookups[6]), high));
    const vec divisor = v_lookup(v_load_table(lookups[7]), norm);
    const vec low_sum = v_add8(other_log, divisor);
    const vec low_log = v_min8(low_sum, v_sub8(low_sum, v_splat8(0x0f)));
    const vec high_sum = v_add8(v_lookup(v_load_table(lookups[0]), high), divisor);
    const vec high_log = v_min8(high_sum, v_sub8(high_sum, v_splat8(0x0f)));
    out[0] = v_xor(v_lookup(v_load_table(lookups[8]), low_log),
                   v_lookup(v_load_table(lookups[9]), high_log));
}

typedef struct {
    vec word[WORDS];
} residue;

GFGEN_INLINE residue residue_of_words(const uint64_t words[WORDS]) {
    residue r;
    GFGEN_UNROLL
    for (size_t i = 0; i < WORDS; i++) {
        r.word[i] = v_splat64(words[i]);
    }
    return r;
}

GFGEN_INLINE void words_of_residue(uint64_t words[WORDS], const residue *r) {
    GFGEN_UNROLL
    for (size_t i = 0; i < WORDS; i++) {
        words[i] = v_first64(r->word[i]);
    }
}

GFGEN_INLINE residue transform(residue a, const uint64_t *matrix) {
    residue r;
    v_apply_matrix(r.word, WORDS, a.word, WORDS, matrix, WORD_SIZE);
    return r;
}

GFGEN_INLINE residue residue_of(element a) {
    uint64_t words[WORDS];
    words_of(words, a);
    residue r = residue_of_words(words);
    return r;
}

GFGEN_INLINE element element_of_residue(residue r) {
    uint64_t words[WORDS];
    words_of_residue(words, &r);
    return element_of(words);
}

GFGEN_INLINE void multiply_residues(residue *x, const residue *b) {
    vec product[1];
    multiply_polynomials(product, x->word, b->word);
    reduce_product(x->word, product);
}

/* x *= b, for callers that take many steps. */
GFGEN_INLINE void times(residue *x, const residue *b) {
    multiply_residues(x, b);
}

/* a becomes a^(2^count). In a square the cross terms cancel, so each word is squared alone. */
GFGEN_INLINE void square_repeatedly(residue *a, unsigned count) {
    residue x = *a;
    for (; count > 0; count--) {
        vec product[1];
        product[0] = v_clmul32(x.word[0], x.word[0]);
        reduce_product(x.word, product);
    }
    *a = x;
}

GFGEN_KERNEL element scalar_product(element a, element b) {
    const residue right = residue_of(b);
    residue x = residue_of(a);
    multiply_residues(&x, &right);
    return element_of_residue(x);
}

GFGEN_KERNEL element scalar_frobenius(element a, unsigned k) {
    residue x = residue_of(a);
    square_repeatedly(&x, k % BITS);
    return element_of_residue(x);
}

GFGEN_KERNEL element scalar_chain(element a, const chain_step *steps, size_t count) {
    residue slots[CHAIN_SLOTS];
    residue x = residue_of(a);
    slots[0] = x;
    for (const chain_step *step = steps; step != steps + count; step++) {
        /* Most steps go on from the one before, and need not wait for its slot. */
        if (step != steps && step->source != step[-1].target) {
            x = slots[step->source];
        }
        if (step->matrix != NULL) {
            x = transform(x, step->matrix);
        } else {
            square_repeatedly(&x, step->shift);
        }
        if (step->other != NO_FACTOR) {
            times(&x, &slots[step->other]);
        }
        slots[step->target] = x;
    }
    return element_of_residue(x);
}

GFGEN_KERNEL element scalar_inverse(element a) {
    const vec x = v_splat64(a);
    vec inverse;
    invert_bytes(&inverse, &x);
    return (element)v_first64(inverse);
}

/* The exponent is public, so its bits may steer. */
GFGEN_KERNEL element scalar_power(element a, const uint64_t *exponent, size_t words) {
    static const uint64_t one[WORDS] = {1};
    const residue base = residue_of(a);
    residue power = residue_of_words(one);
    int started = 0;
    for (size_t word = words; word-- > 0;) {
        for (int bit = 63; bit >= 0; bit--) {
            if (started) {
                square_repeatedly(&power, 1);
            }
            if ((exponent[word] >> bit) % 2 != 0) {
                times(&power, &base);
                started = 1;
            }
        }
    }
    return element_of_residue(power);
}

/* With a = even(x)^2 + x * odd(x)^2, the root is even + sqrt(x) * odd. */
GFGEN_KERNEL element scalar_root(element a) {
    uint64_t words[WORDS];
    uint64_t even[WORDS] = {0};
    uint64_t odd[WORDS] = {0};
    const residue polynomial = residue_of(a);
    words_of_residue(words, &polynomial);
    for (size_t i = 0; i < WORDS; i++) {
        even[i / 2] |= gfgen_squeeze(words[i], 1, 2) << (32 * (i % 2));
        odd[i / 2] |= gfgen_squeeze(words[i] >> 1, 1, 2) << (32 * (i % 2));
    }
    const residue multiplier = residue_of_words(root_of_x);
    residue root = residue_of_words(odd);
    times(&root, &multiplier);
    for (size_t i = 0; i < WORDS; i++) {
        root.word[i] = v_xor(root.word[i], v_splat64(even[i]));
    }
    return element_of_residue(root);
}

static const scalar_table scalar_kernels = {
    .mul = scalar_product,
    .inv = scalar_inverse,
    .chain = scalar_chain,
    .sqrt = scalar_root,
    .frobenius = scalar_frobenius,
    .pow = scalar_power,
};
