/* Inverses in the AES field, where one instruction inverts and applies the map that leads back. */

GFGEN_KERNEL void inverse_loop(void *dst, const void *src, const void *unused, size_t vectors) {
    (void)unused;
    GFGEN_UNROLL_BY(4)
    for (size_t i = 0; i != vectors * VEC_BYTES; i += VEC_BYTES) {
        const vec x = v_load((const uint8_t *)src + i);
        v_store((uint8_t *)dst + i,
                v_affine_inverse(v_map(x, GFGEN_MAP(byte_maps, 0)), v_splat64(0x03349c68700cdea0)));
    }
}

GFGEN_KERNEL void vec_inv(element *dst, const element *src, size_t n) {
    v_run_on_bytes(inverse_loop, dst, src, src, n);
}
