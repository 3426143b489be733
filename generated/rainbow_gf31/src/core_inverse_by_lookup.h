/* Inverses, looked up in registers. */

GFGEN_KERNEL void inverse_loop(void *dst, const void *src, const void *unused, size_t vectors) {
    (void)unused;
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        v_store((uint8_t *)dst + i, invert_modulo(v_load((const uint8_t *)src + i)));
    }
}

GFGEN_KERNEL void vec_inv(element *dst, const element *src, size_t n) {
    run_on_coefficients(inverse_loop, dst, src, src, n);
}
