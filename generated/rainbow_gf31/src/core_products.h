/* Products of two arrays: element by element, and summed. */

GFGEN_INLINE void multiply_at(vec product[TILE_VECS], const element *a, const element *b) {
    vec x[TILE_VECS];
    vec y[TILE_VECS];
    tile_load(x, a);
    tile_load(y, b);
    multiply_tiles(product, x, y);
}

GFGEN_KERNEL void product_loop(void *dst, const void *a, const void *b, size_t tiles) {
    GFGEN_UNROLL_BY(2)
    for (size_t i = 0; i != tiles * TILE_LENGTH; i += TILE_LENGTH) {
        vec product[TILE_VECS];
        multiply_at(product, (const element *)a + i, (const element *)b + i);
        tile_store((element *)dst + i, product, 0);
    }
}

GFGEN_KERNEL void vec_mul(element *dst, const element *a, const element *b, size_t n) {
    static const tile_shape shape = {TILE_LENGTH, sizeof *dst, sizeof *a, sizeof *b, 0};
    vec scratch[TILING_SCRATCH(TILE_VECS)];
    v_run_tiles(product_loop, &shape, scratch, dst, a, b, n);
}

/* The sum of the coefficients in a vector. */
GFGEN_INLINE uint32_t sum_of_places(vec x) {
    vec halves[2];
    uint64_t words[VEC_WORDS];
    uint64_t units = 0;
    v_widen8(halves, x);
    v_store(words, v_add16(halves[0], halves[1]));
    for (size_t i = 0; i < VEC_WORDS; i++) {
        units += words[i];
    }
    return (uint32_t)(units * gfgen_digit_mask(1, 16) >> 48);
}

/* Loads two vectors, of which the first `bytes` bytes, not zero, are there. */
GFGEN_INLINE void load_two_up_to(vec x[2], const uint8_t *src, size_t bytes) {
    x[0] = load_up_to(src, bytes);
    x[1] = bytes > VEC_BYTES ? load_up_to(src + VEC_BYTES, bytes - VEC_BYTES) : v_zero();
}

GFGEN_KERNEL element vec_dot(const element *a, const element *b, size_t n) {
    const size_t step = 2 * VEC_BYTES;
    const size_t rest = n * sizeof *a % step;
    const uint8_t *left = (const uint8_t *)a;
    const uint8_t *right = (const uint8_t *)b;
    lazy_sum sum = sum_starting_at(v_zero());
    vec x[2];
    vec y[2];
    for (size_t steps = n * sizeof *a / step; steps > 0;) {
        const size_t safe = gfgen_min(steps, SAFE_PRODUCTS / 2);
        GFGEN_UNROLL_BY(2)
        for (size_t i = 0; i < safe; i++, left += step, right += step) {
            load_two_up_to(x, left, step);
            load_two_up_to(y, right, step);
            add_unordered(&sum, x, y);
        }
        fold_sum(&sum);
        steps -= safe;
    }
    if (rest != 0) {
        load_two_up_to(x, left, rest);
        load_two_up_to(y, right, rest);
        add_unordered(&sum, x, y);
    }
    return reduce_word(sum_of_places(finish_sum(sum)));
}
