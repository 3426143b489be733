/* Runs of bytes of any length and alignment, and vectors that may pass an array's end. */

/* The vector at `offset` in an array of `bytes`, with zeros for what lies past the end. Both are
 * whole words. */
GFGEN_INLINE vec load_clipped(const void *array, size_t offset, size_t bytes) {
    if (__builtin_expect(offset + VEC_BYTES <= bytes, 1)) {
        return v_load((const uint8_t *)array + offset);
    }
    return offset < bytes ? v_load_few((const uint8_t *)array + offset, (bytes - offset) / 8)
                          : v_zero();
}

GFGEN_INLINE void store_clipped(void *array, size_t offset, size_t bytes, vec x) {
    if (__builtin_expect(offset + VEC_BYTES <= bytes, 1)) {
        v_store((uint8_t *)array + offset, x);
    } else if (offset < bytes) {
        v_store_few((uint8_t *)array + offset, x, (bytes - offset) / 8);
    }
}

GFGEN_INLINE vec sum_at(const uint8_t *a, const uint8_t *b, size_t offset) {
    return v_xor(v_load(a + offset), v_load(b + offset));
}

/* dst += src, which must not overlap. The first and last vectors are summed beforehand, so that
 * they can overlap the aligned ones between them.
 *
 * The loop runs down, because src often lies just under a multiple of 4096 bytes above dst. Going
 * up, the CPU would then take each load for one of what it has just stored, and wait. */
GFGEN_KERNEL void add_run(uint8_t *dst, const uint8_t *src, size_t bytes) {
    if (bytes < VEC_BYTES) {
        v_store_partial(dst, v_xor(v_load_partial(dst, bytes), v_load_partial(src, bytes)), bytes);
        return;
    }
    const size_t last = bytes - VEC_BYTES;
    const vec head = sum_at(dst, src, 0);
    const vec tail = sum_at(dst, src, last);
    GFGEN_UNROLL_BY(4)
    for (size_t end = bytes - 1 - (uintptr_t)(dst + bytes - 1) % VEC_BYTES; end > VEC_BYTES;
         end -= VEC_BYTES) {
        v_store(dst + end - VEC_BYTES, sum_at(dst, src, end - VEC_BYTES));
    }
    v_store(dst, head);
    v_store(dst + last, tail);
}
