/* Products on byte planes: vector i holds byte i of each element.
 *
 * Bytes are multiplied as polynomials of two nibbles over GF(16), by logarithms that are looked
 * up in registers. Zero's logarithm is negative, which makes the final lookup give zero. The
 * field is a chain of extensions of that one, and each link multiplies by Karatsuba's method.
 * With T the isomorphism into this form, a * b = T^-1(T(a) * T(b)).
 *
 * From memory to memory, the products of a batch take 27 lookup, 12 shuffle, 9 add8, 9 min8, 9
 * sub8, 9 xor, 7 map, 6 high_nibbles, 6 low_nibbles, 4 xor3. */

/* The vectors of a batch, one for each byte of an element. */
#define BATCH_VECS 2
#define BATCH_LENGTH (BATCH_VECS * VEC_BYTES / 2)

GFGEN_INLINE void batch_load(vec x[BATCH_VECS], const void *src) {
    v_load_planes(x, src, 2, 0);
}

/* Stores x, or with `add` adds it to dst. x is overwritten. */
GFGEN_INLINE void batch_store(void *dst, vec x[BATCH_VECS], int add) {
    v_store_planes(dst, x, 2, 0, add);
}

/* c in every place of a batch. */
GFGEN_INLINE void batch_splat(vec x[BATCH_VECS], element c) {
    uint64_t words[WORDS];
    words_of(words, c);
    for (size_t i = 0; i < BATCH_VECS; i++) {
        x[i] = v_splat8((uint8_t)(words[i / 8] >> (8 * (i % 8))));
    }
}

#define OPERAND_VECS 2
#define PRODUCT_VECS 2
#define MULTIPLIER_VECS 2
/* Batches to a round of a loop: several, where one takes only a few instructions. */
#define BATCH_UNROLL 1

/* Brings a batch into the form that multiply takes. Takes 2 map. */
GFGEN_INLINE void operand_from_batch(vec operand[2], const vec batch[2]) {
    operand[0] = v_map(batch[0], GFGEN_MAP(byte_maps, 11));
    operand[1] = v_map(batch[1], GFGEN_MAP(byte_maps, 11));
}

/* product = a * b in GF(2^8). Takes 9 lookup, 3 add8, 3 min8, 3 sub8, 2 high_nibbles, 2
 * low_nibbles, 2 xor, 1 xor3. */
GFGEN_INLINE void multiply_bytes(vec product[1], const vec a[1], const vec b[1]) {
    const vec a_low = v_low_nibbles(a[0]);
    const vec a_high = v_high_nibbles(a[0]);
    const vec b_low = v_low_nibbles(b[0]);
    const vec b_high = v_high_nibbles(b[0]);
    const vec low_sum = v_add8(v_lookup(v_load_table(lookups[0]), a_low),
                               v_lookup(v_load_table(lookups[0]), b_low));
    const vec low_log = v_min8(low_sum, v_sub8(low_sum, v_splat8(0x0f)));
    const vec low = v_lookup(v_load_table(lookups[1]), low_log);
    const vec high_sum = v_add8(v_lookup(v_load_table(lookups[0]), a_high),
                                v_lookup(v_load_table(lookups[0]), b_high));
    const vec high_log = v_min8(high_sum, v_sub8(high_sum, v_splat8(0x0f)));
    const vec high = v_lookup(v_load_table(lookups[2]), high_log);
    const vec both_sum = v_add8(v_lookup(v_load_table(lookups[0]), v_xor(a_low, a_high)),
                                v_lookup(v_load_table(lookups[0]), v_xor(b_low, b_high)));
    const vec both_log = v_min8(both_sum, v_sub8(both_sum, v_splat8(0x0f)));
    const vec both = v_lookup(v_load_table(lookups[3]), both_log);
    product[0] = v_xor3(low, high, both);
}

/* product = a * b in GF(2^16), over GF(2^8). Takes 27 lookup, 9 add8, 9 min8, 9 sub8, 9 xor, 6
 * high_nibbles, 6 low_nibbles, 4 xor3, 1 map. */
GFGEN_INLINE void multiply_gf16(vec product[2], const vec a[2], const vec b[2]) {
    vec low[1];
    multiply_bytes(low, a, b);
    vec high[1];
    multiply_bytes(high, a + 1, b + 1);
    vec both_a[1];
    both_a[0] = v_xor(a[0], a[1]);
    vec both_b[1];
    both_b[0] = v_xor(b[0], b[1]);
    vec both[1];
    multiply_bytes(both, both_a, both_b);
    product[0] = v_xor(low[0], high[0]);
    product[1] = v_xor3(low[0], v_map(high[0], GFGEN_MAP(byte_maps, 12)), both[0]);
}

/* product = a * b. Products may be added by XOR before they become a batch. Takes 27 lookup, 9
 * add8, 9 min8, 9 sub8, 9 xor, 6 high_nibbles, 6 low_nibbles, 4 xor3, 1 map. */
GFGEN_INLINE void multiply(vec product[2], const vec a[2], const vec b[2]) {
    multiply_gf16(product, a, b);
}

/* Finishes a product, or a sum of them. Takes 2 map. */
GFGEN_INLINE void batch_from_product(vec batch[2], const vec product[2]) {
    batch[0] = v_map(product[0], GFGEN_MAP(byte_maps, 13));
    batch[1] = v_map(product[1], GFGEN_MAP(byte_maps, 13));
}

/* Prepares a batch that will multiply many others. Takes 2 map. */
GFGEN_INLINE void multiplier_from_batch(vec multiplier[2], const vec batch[2]) {
    operand_from_batch(multiplier, batch);
}

/* out = batch * multiplier. Takes 27 lookup, 9 add8, 9 min8, 9 sub8, 9 xor, 6 high_nibbles, 6
 * low_nibbles, 5 map, 4 xor3. */
GFGEN_INLINE void batch_scale(vec out[2], const vec batch[2], const vec multiplier[2]) {
    vec operand[2];
    vec product[2];
    operand_from_batch(operand, batch);
    multiply(product, operand, multiplier);
    batch_from_product(out, product);
}
