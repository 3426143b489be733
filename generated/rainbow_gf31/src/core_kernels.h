/* The functions that take each coefficient alone, and the table of this variant's core. */

GFGEN_KERNEL void sum_loop(void *dst, const void *a, const void *b, size_t vectors) {
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        const vec x = v_load((const uint8_t *)a + i);
        v_store((uint8_t *)dst + i, add_modulo(x, v_load((const uint8_t *)b + i)));
    }
}

GFGEN_KERNEL void vec_add(element *dst, const element *a, const element *b, size_t n) {
    run_on_coefficients(sum_loop, dst, a, b, n);
}

GFGEN_KERNEL void difference_loop(void *dst, const void *a, const void *b, size_t vectors) {
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        const vec x = v_load((const uint8_t *)a + i);
        v_store((uint8_t *)dst + i, subtract_modulo(x, v_load((const uint8_t *)b + i)));
    }
}

GFGEN_KERNEL void vec_sub(element *dst, const element *a, const element *b, size_t n) {
    run_on_coefficients(difference_loop, dst, a, b, n);
}

/* 1 if any bit of x is set, else 0. */
GFGEN_INLINE int has_any_bit(vec x) {
    uint64_t words[VEC_WORDS];
    uint64_t any = 0;
    v_store(words, x);
    for (size_t i = 0; i < VEC_WORDS; i++) {
        any |= words[i];
    }
    return (int)gfgen_is_nonzero(any);
}

GFGEN_KERNEL int vec_check(const element *a, size_t n) {
    const uint8_t *bytes = (const uint8_t *)a;
    const size_t whole = n * sizeof *a / VEC_BYTES * VEC_BYTES;
    vec invalid = v_zero();
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != whole; i += VEC_BYTES) {
        invalid = v_or(invalid, out_of_range(v_load(bytes + i)));
    }
    if (whole != n * sizeof *a) {
        invalid = v_or(invalid, out_of_range(load_up_to(bytes + whole, n * sizeof *a - whole)));
    }
    return has_any_bit(invalid);
}

static const core_table core_kernels = {
    .add = vec_add,
    .sub = vec_sub,
    .mul = vec_mul,
    .scale = vec_scale,
    .inv = vec_inv,
    .dot = vec_dot,
    .check = vec_check,
};
