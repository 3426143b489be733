/* Products of two arrays: element by element, and summed. */

GFGEN_INLINE void multiply_at(vec product[PRODUCT_VECS], const element *a, const element *b) {
    vec x[BATCH_VECS];
    vec a_operand[OPERAND_VECS];
    vec b_operand[OPERAND_VECS];
    batch_load(x, a);
    operand_from_batch(a_operand, x);
    batch_load(x, b);
    operand_from_batch(b_operand, x);
    multiply(product, a_operand, b_operand);
}

GFGEN_KERNEL void product_loop(void *dst, const void *a, const void *b, size_t batches) {
    GFGEN_UNROLL_BY(BATCH_UNROLL)
    for (size_t i = 0; i != batches * BATCH_LENGTH; i += BATCH_LENGTH) {
        vec product[PRODUCT_VECS];
        vec x[BATCH_VECS];
        multiply_at(product, (const element *)a + i, (const element *)b + i);
        batch_from_product(x, product);
        batch_store((element *)dst + i, x, 0);
    }
}

GFGEN_KERNEL void vec_mul(element *dst, const element *a, const element *b, size_t n) {
    static const tile_shape shape = {BATCH_LENGTH, sizeof *dst, sizeof *a, sizeof *b, 0};
    vec scratch[TILING_SCRATCH(BATCH_VECS)];
#if defined(SLICE_LENGTH)
    if (n >= SLICE_LENGTH) {
        const size_t done = multiply_in_slices(dst, a, b, n);
        dst += done;
        a += done;
        b += done;
        n -= done;
    }
#endif
    v_run_tiles(product_loop, &shape, scratch, dst, a, b, n);
}

/* Adds unfinished products to `sum`, so that a dot product is reduced only once. */
GFGEN_KERNEL void dot_loop(void *sum, const void *a, const void *b, size_t batches) {
    vec total[PRODUCT_VECS];
    v_copy(total, sum, PRODUCT_VECS);
    GFGEN_UNROLL_BY(BATCH_UNROLL)
    for (size_t i = 0; i != batches * BATCH_LENGTH; i += BATCH_LENGTH) {
        vec product[PRODUCT_VECS];
        multiply_at(product, (const element *)a + i, (const element *)b + i);
        v_accumulate(total, product, PRODUCT_VECS);
    }
    v_copy(sum, total, PRODUCT_VECS);
}

/* The sum of the elements of a batch. x is overwritten. */
GFGEN_INLINE element batch_sum(vec x[BATCH_VECS]) {
    uint64_t words[BATCH_VECS * VEC_WORDS];
    uint64_t sum[WORDS] = {0};
    batch_store(words, x, 0);
    for (size_t start = 0; start < BATCH_VECS * VEC_WORDS; start += WORDS) {
        for (size_t i = 0; i < WORDS; i++) {
            sum[i] ^= words[start + i];
        }
    }
    return element_of(sum);
}

GFGEN_KERNEL element vec_dot(const element *a, const element *b, size_t n) {
    static const tile_shape shape = {BATCH_LENGTH, 0, sizeof *a, sizeof *b, 0};
    vec scratch[TILING_SCRATCH(BATCH_VECS)];
    vec sum[PRODUCT_VECS];
    vec x[BATCH_VECS];
    memset(sum, 0, sizeof sum);
    v_run_tiles(dot_loop, &shape, scratch, sum, a, b, n);
    batch_from_product(x, sum);
    return batch_sum(x);
}
