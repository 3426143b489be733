/* Runs of bytes of any length and alignment, and vectors that may pass an array's end. */

/* Out of line, since ends are met seldom and in many places. */
GFGEN_KERNEL vec load_short(const uint8_t *src, size_t bytes) {
    return v_load_partial(src, bytes);
}

GFGEN_KERNEL void store_short(uint8_t *dst, vec x, size_t bytes) {
    v_store_partial(dst, x, bytes);
}

/* The vector at `offset` in an array of `bytes`, with zeros for what lies past the end. */
GFGEN_INLINE vec load_clipped(const void *array, size_t offset, size_t bytes) {
    if (__builtin_expect(offset + VEC_BYTES <= bytes, 1)) {
        return v_load((const uint8_t *)array + offset);
    }
    return offset < bytes ? load_short((const uint8_t *)array + offset, bytes - offset) : v_zero();
}

GFGEN_INLINE void store_clipped(void *array, size_t offset, size_t bytes, vec x) {
    if (__builtin_expect(offset + VEC_BYTES <= bytes, 1)) {
        v_store((uint8_t *)array + offset, x);
    } else if (offset < bytes) {
        store_short((uint8_t *)array + offset, x, bytes - offset);
    }
}

GFGEN_INLINE vec sum_at(const uint8_t *a, const uint8_t *b, size_t offset) {
    return v_xor(v_load(a + offset), v_load(b + offset));
}

/* dst += src, which must not overlap. The first and last vectors are summed beforehand, so that
 * they can overlap the aligned ones between them. */
GFGEN_KERNEL void add_run(uint8_t *dst, const uint8_t *src, size_t bytes) {
    if (bytes < VEC_BYTES) {
        v_store_partial(dst, v_xor(v_load_partial(dst, bytes), v_load_partial(src, bytes)), bytes);
        return;
    }
    const size_t last = bytes - VEC_BYTES;
    const vec head = sum_at(dst, src, 0);
    const vec tail = sum_at(dst, src, last);
    GFGEN_UNROLL_BY(4)
    for (size_t i = VEC_BYTES - (uintptr_t)dst % VEC_BYTES; i < last; i += VEC_BYTES) {
        v_store(dst + i, sum_at(dst, src, i));
    }
    v_store(dst, head);
    v_store(dst + last, tail);
}
