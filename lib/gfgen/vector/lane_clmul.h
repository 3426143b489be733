/* Carry-less products by the CPU's instruction, which multiplies one word of each lane. */

/* The letters choose the low or the high word of a, then of b. */
GFGEN_INLINE vec v_clmul_ll(vec a, vec b) {
    return CLMUL_LANES(a, b, 0x00);
}

GFGEN_INLINE vec v_clmul_hl(vec a, vec b) {
    return CLMUL_LANES(a, b, 0x01);
}

GFGEN_INLINE vec v_clmul_lh(vec a, vec b) {
    return CLMUL_LANES(a, b, 0x10);
}

GFGEN_INLINE vec v_clmul_hh(vec a, vec b) {
    return CLMUL_LANES(a, b, 0x11);
}

/* Products stay where the instruction puts them until their sum is complete. */
GFGEN_INLINE void v_clmul(vec product[2], vec a, vec b) {
    product[0] = v_clmul_ll(a, b);
#if defined(GFGEN_FIRST_WORD_ONLY)
    product[1] = product[0];
#else
    product[1] = v_clmul_hh(a, b);
#endif
}

GFGEN_INLINE vec v_low_words(const vec product[2]) {
#if defined(GFGEN_FIRST_WORD_ONLY)
    return product[0];
#else
    return v_zip_low64(product[0], product[1]);
#endif
}

GFGEN_INLINE vec v_high_words(const vec product[2]) {
    return v_zip_high64(product[0], product[1]);
}

GFGEN_INLINE vec v_clmul32(vec a, vec b) {
    vec product[2];
    v_clmul(product, a, b);
    return v_low_words(product);
}
