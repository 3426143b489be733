/* The layers of the additive FFT. At level i, each block of 2^(i+1) elements has halves p and q and
 * a constant T, and becomes p += T q, q += p. The inverse undoes the two steps in the other order.
 *
 * A *span* is as many elements as the arithmetic takes at once. Where a half is at least that long,
 * its constant scales whole tiles. Each lower level first interleaves two spans, which brings all
 * their p into one and their q into the other, and multiplies by a vector of constants. */

#define FFT_SPAN (TILE_VECS > BATCH_VECS ? TILE_LENGTH : BATCH_LENGTH)
#define FFT_SPAN_VECS (TILE_VECS > BATCH_VECS ? TILE_VECS : BATCH_VECS)
#define FFT_SPAN_LEVELS gfgen_ceiling_log2(FFT_SPAN)
#define FFT_MOST_ROUNDS (FFT_SPAN <= 8 ? 3 : 6)
#define FFT_PASS_LEVELS 1

GFGEN_INLINE void load_vectors(vec *x, const element *src, size_t count) {
    GFGEN_UNROLL_BY(16)
    for (size_t i = 0; i < count; i++) {
        x[i] = v_load((const uint8_t *)src + i * VEC_BYTES);
    }
}

GFGEN_INLINE void store_vectors(element *dst, const vec *x, size_t count) {
    GFGEN_UNROLL_BY(16)
    for (size_t i = 0; i < count; i++) {
        v_store((uint8_t *)dst + i * VEC_BYTES, x[i]);
    }
}

GFGEN_INLINE void tile_butterfly(vec p[TILE_VECS], vec q[TILE_VECS], const factor *f, int inverse) {
    vec x[TILE_VECS];
    vec scaled[TILE_VECS];
    if (inverse) {
        v_accumulate(q, p, TILE_VECS);
    }
    tile_load(x, q);
    tile_scale(scaled, x, f);
    tile_store(p, scaled, 1);
    if (!inverse) {
        v_accumulate(q, p, TILE_VECS);
    }
}

/* One level of `blocks` blocks, the first of which has the constant `first`. */
GFGEN_INLINE void run_one_level(element *data, size_t blocks, size_t half, element first,
                                int inverse) {
    for (size_t block = 0; block < blocks; block++, data += half) {
        factor f;
        factor_prepare(&f, sum_of_elements(first, fft_even_points[block]));
        for (const element *end = data + half; data != end; data += TILE_LENGTH) {
            vec p[TILE_VECS];
            vec q[TILE_VECS];
            load_vectors(p, data, TILE_VECS);
            load_vectors(q, data + half, TILE_VECS);
            tile_butterfly(p, q, &f, inverse);
            store_vectors(data, p, TILE_VECS);
            store_vectors(data + half, q, TILE_VECS);
        }
    }
}

GFGEN_KERNEL void one_level(element *data, size_t blocks, size_t half, element first, int inverse) {
    inverse ? run_one_level(data, blocks, half, first, 1) : run_one_level(data, blocks, half, first,
        0);
}

/* ---- Below a span ---- */

/* The places of a span go round the 2^rounds blocks that have been interleaved. These are their
 * constants less the first's, as batches. */
GFGEN_KERNEL void make_pattern(vec pattern[FFT_SPAN_VECS], unsigned rounds) {
    element constants[FFT_SPAN];
    for (size_t i = 0; i < FFT_SPAN; i++) {
        constants[i] = fft_even_points[i % ((size_t)1 << rounds)];
    }
    for (size_t i = 0; i < FFT_SPAN_VECS / BATCH_VECS; i++) {
        batch_load(pattern + i * BATCH_VECS, constants + i * BATCH_LENGTH);
    }
}

/* x holds p, then q. The constants are `base` plus `offset` in every place. */
GFGEN_INLINE void span_butterfly(vec x[2 * FFT_SPAN_VECS], const vec base[FFT_SPAN_VECS],
                                 element offset, int inverse) {
    vec *q = x + FFT_SPAN_VECS;
    if (inverse) {
        v_accumulate(q, x, FFT_SPAN_VECS);
    }
    for (size_t i = 0; i < FFT_SPAN_VECS; i += BATCH_VECS) {
        vec multiplier[MULTIPLIER_VECS];
        vec batch[BATCH_VECS];
        vec scaled[BATCH_VECS];
        batch_splat(batch, offset);
        v_accumulate(batch, base + i, BATCH_VECS);
        multiplier_from_batch(multiplier, batch);
        batch_load(batch, q + i);
        batch_scale(scaled, batch, multiplier);
        batch_store(x + i, scaled, 1);
    }
    if (!inverse) {
        v_accumulate(q, x, FFT_SPAN_VECS);
    }
}

GFGEN_INLINE void run_short_level(element *data, size_t n, unsigned rounds, const vec *pattern,
                                  element first, int inverse) {
    vec base[FFT_SPAN_VECS];
    for (size_t i = 0; i < FFT_SPAN_VECS; i += BATCH_VECS) {
        batch_splat(base + i, first);
    }
    v_accumulate(base, pattern, FFT_SPAN_VECS);
    const element *offset = fft_even_points;
    for (size_t i = 0; i < n; i += 2 * FFT_SPAN, offset += (size_t)1 << rounds) {
        vec x[2 * FFT_SPAN_VECS];
        vec spare[2 * FFT_SPAN_VECS];
        load_vectors(x, data + i, 2 * FFT_SPAN_VECS);
        if (!inverse) {
            interleave(x, spare, FFT_SPAN_VECS, sizeof(element), 0);
        }
        span_butterfly(x, base, *offset, inverse);
        if (inverse) {
            interleave(x, spare, FFT_SPAN_VECS, sizeof(element), 1);
        }
        store_vectors(data + i, x, 2 * FFT_SPAN_VECS);
    }
}

/* The level that is `rounds` below a span, on n elements. */
GFGEN_KERNEL void short_level(element *data, size_t n, unsigned rounds, const vec *pattern,
                              element first, int inverse) {
    inverse ? run_short_level(data, n, rounds, pattern, first, 1)
            : run_short_level(data, n, rounds, pattern, first, 0);
}

/* A round of interleaving alone. One more than there are short levels restores the order. */
GFGEN_KERNEL void interleave_spans(element *data, size_t n, int inverse) {
    for (size_t i = 0; i < n; i += 2 * FFT_SPAN) {
        vec x[2 * FFT_SPAN_VECS];
        vec spare[2 * FFT_SPAN_VECS];
        load_vectors(x, data + i, 2 * FFT_SPAN_VECS);
        inverse ? interleave(x, spare, FFT_SPAN_VECS, sizeof(element), 1)
                : interleave(x, spare, FFT_SPAN_VECS, sizeof(element), 0);
        store_vectors(data + i, x, 2 * FFT_SPAN_VECS);
    }
}
