/* Between arrays of elements and the two sliced forms that kernels compute in:
 *
 *   words:  vector w holds word w of VEC_WORDS elements;
 *   planes: vector p holds byte p of VEC_BYTES elements.
 *
 * `size` is the element's size in bytes, a constant: 1, 2, 4 or a multiple of 8. Elements stand in
 * whatever order is cheapest, the same in each vector, and the matching store undoes it. Planes
 * that are `ordered` keep the order of memory, so that those of two sizes can meet. */

/* A vector whose lanes lie `stride` bytes apart. */
GFGEN_INLINE vec load_strided(const uint8_t *src, size_t stride) {
    return stride == LANE_BYTES ? v_load(src) : v_load_lanes(src, stride);
}

GFGEN_INLINE void store_strided(uint8_t *dst, size_t stride, vec x, int add) {
    if (add) {
        x = v_xor(x, load_strided(dst, stride));
    }
    if (stride == LANE_BYTES) {
        v_store(dst, x);
    } else {
        v_store_lanes(dst, stride, x);
    }
}

/* Where a vector's elements lie: each lane takes one, `stride` bytes after that of the lane before,
 * and another `partner` bytes further on. A one-word lane takes the same element's next word. */
typedef struct {
    size_t partner, stride;
} element_spacing;

GFGEN_INLINE element_spacing spacing_of(size_t size, int ordered) {
    const element_spacing one_word = {8, LANE_BYTES};
    const element_spacing in_order = {size, LANE_BYTES * size};
    const element_spacing cheapest = {VEC_BYTES / LANE_BYTES * size, size};
    if (LANE_BYTES == 8) {
        return one_word;
    }
    return ordered ? in_order : cheapest;
}

/* Loads two neighbouring words of each element into x[0] and x[step]. */
GFGEN_INLINE void load_word_pair(vec *x, size_t step, const uint8_t *src, element_spacing spacing) {
    const vec a = load_strided(src, spacing.stride);
    const vec b = load_strided(src + spacing.partner, spacing.stride);
    x[0] = v_zip_low64(a, b);
    x[step] = v_zip_high64(a, b);
}

GFGEN_INLINE void store_word_pair(uint8_t *dst, element_spacing spacing, vec first, vec second,
                                  int add) {
    store_strided(dst, spacing.stride, v_zip_low64(first, second), add);
    store_strided(dst + spacing.partner, spacing.stride, v_zip_high64(first, second), add);
}

/* Words move in pairs. Of an odd number, the last pair overlaps the one before. */
GFGEN_INLINE size_t pair_start(size_t word, size_t size) {
    return gfgen_min(word, size / 8 - 2);
}

GFGEN_INLINE void v_load_words(vec *words, const void *src, size_t size) {
    if (size <= 8) {
        words[0] = v_load(src);
        return;
    }
    GFGEN_UNROLL
    for (size_t word = 0; word < size / 8; word += 2) {
        const size_t start = pair_start(word, size);
        load_word_pair(words + start, 1, (const uint8_t *)src + 8 * start, spacing_of(size, 0));
    }
}

/* Stores the words, or with `add` adds them to dst. They are overwritten. */
GFGEN_INLINE void v_store_words(void *dst, vec *words, size_t size, int add) {
    if (size <= 8) {
        store_strided(dst, LANE_BYTES, words[0], add);
        return;
    }
    /* Overlapping pairs would add a word twice. */
    const int add_first = add && size % 16 != 0;
    if (add_first) {
        vec old[16];
        v_load_words(old, dst, size);
        GFGEN_UNROLL
        for (size_t word = 0; word < size / 8; word++) {
            words[word] = v_xor(words[word], old[word]);
        }
    }
    GFGEN_UNROLL
    for (size_t word = 0; word < size / 8; word += 2) {
        const size_t start = pair_start(word, size);
        store_word_pair((uint8_t *)dst + 8 * start, spacing_of(size, 0), words[start],
                        words[start + 1], add && !add_first);
    }
}

/* Planes of elements of up to 8 bytes come from `size` vectors, and those of longer ones from eight
 * groups of elements. This is the distance from one vector, or group, to the next. */
GFGEN_INLINE size_t group_distance(size_t size, int ordered) {
    const size_t span = ordered ? LANE_BYTES : VEC_BYTES;
    return size <= 8 ? span : span / 8 * size;
}

GFGEN_INLINE size_t lane_distance(size_t size, int ordered) {
    return ordered ? LANE_BYTES * size : LANE_BYTES;
}

GFGEN_INLINE void v_load_planes(vec *planes, const void *src, size_t size, int ordered) {
    const uint8_t *bytes = src;
    const size_t distance = group_distance(size, ordered);
    if (size <= 8) {
        GFGEN_UNROLL
        for (size_t i = 0; i < size; i++) {
            planes[i] = load_strided(bytes + i * distance, lane_distance(size, ordered));
        }
        v_split(planes, size);
        return;
    }
    GFGEN_UNROLL_BY(1)
    for (size_t word = 0; word < size / 8; word += 2) {
        const size_t start = 8 * pair_start(word, size);
        vec pair[16];
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            load_word_pair(pair + i, 8, bytes + start + i * distance, spacing_of(size, ordered));
        }
        v_split(pair, 8);
        v_split(pair + 8, 8);
        GFGEN_UNROLL
        for (size_t i = 0; i < 16; i++) {
            planes[start + i] = pair[i];
        }
    }
}

/* Stores the planes, or with `add` adds them to dst. They are overwritten. */
GFGEN_INLINE void v_store_planes(void *dst, vec *planes, size_t size, int ordered, int add) {
    uint8_t *bytes = dst;
    const size_t distance = group_distance(size, ordered);
    if (size <= 8) {
        v_join(planes, size);
        GFGEN_UNROLL
        for (size_t i = 0; i < size; i++) {
            store_strided(bytes + i * distance, lane_distance(size, ordered), planes[i], add);
        }
        return;
    }
    GFGEN_UNROLL_BY(1)
    for (size_t word = 0; word < size / 8; word += 2) {
        const size_t start = 8 * pair_start(word, size);
        const int repeats = add && start != 8 * word;
        vec pair[16];
        GFGEN_UNROLL
        for (size_t i = 0; i < 16; i++) {
            pair[i] = repeats && i < 8 ? v_zero() : planes[start + i];
        }
        v_join(pair, 8);
        v_join(pair + 8, 8);
        GFGEN_UNROLL
        for (size_t i = 0; i < 8; i++) {
            store_word_pair(bytes + start + i * distance, spacing_of(size, ordered), pair[i],
                            pair[8 + i], add);
        }
    }
}

#if !GFGEN_HAS(AVX512)
GFGEN_INLINE void v_transpose_pairs(vec x[2]) {
    const vec first = v_blend_bytes(x[0], v_shl64(x[1], 8));
    x[1] = v_blend_bytes(v_shr64(x[0], 8), x[1]);
    x[0] = first;
}
#endif

/* Loads that are off by one byte do the shifts of v_transpose_pairs for nothing, unless the vectors
 * are so long that these straddle cache lines. */
GFGEN_INLINE void v_load_pair_planes(vec planes[2], const uint8_t *src) {
    planes[0] = v_load(src);
    planes[1] = v_load(src + VEC_BYTES);
    if (VEC_BYTES == 64) {
        v_transpose_pairs(planes);
    } else {
        planes[0] = v_blend_bytes(planes[0], v_load(src + VEC_BYTES - 1));
        planes[1] = v_blend_bytes(v_load(src + 1), planes[1]);
    }
}

/* The planes are overwritten. */
GFGEN_INLINE void v_store_pair_planes(uint8_t *dst, vec planes[2], int add) {
    v_transpose_pairs(planes);
    store_strided(dst, LANE_BYTES, planes[0], add);
    store_strided(dst + VEC_BYTES, LANE_BYTES, planes[1], add);
}

/* Whether those two beat v_load_planes and v_store_planes for one array. On AVX2 they trade
 * shuffles for blends, which pays while lookups keep the shuffle ports busy. */
#define PAIR_PLANES_ARE_CHEAPER (VEC_BYTES == 32 ? !GFGEN_HAS(GFNI) : VEC_BYTES != 16)

/* Turns planes into groups of words, one group after another. Elements of under 8 bytes stay side
 * by side in their words. */
GFGEN_INLINE void v_planes_to_words(vec *words, const vec *planes, size_t size) {
    const size_t groups = gfgen_min(size, 8);
    const size_t count = size / groups;
    for (size_t word = 0; word < count; word++) {
        vec x[8];
        GFGEN_UNROLL
        for (size_t i = 0; i < groups; i++) {
            x[i] = planes[8 * word + i];
        }
        v_join(x, groups);
        GFGEN_UNROLL
        for (size_t i = 0; i < groups; i++) {
            words[i * count + word] = x[i];
        }
    }
}

GFGEN_INLINE void v_words_to_planes(vec *planes, const vec *words, size_t size) {
    const size_t groups = gfgen_min(size, 8);
    const size_t count = size / groups;
    for (size_t word = 0; word < count; word++) {
        vec x[8];
        GFGEN_UNROLL
        for (size_t i = 0; i < groups; i++) {
            x[i] = words[i * count + word];
        }
        v_split(x, groups);
        GFGEN_UNROLL
        for (size_t i = 0; i < groups; i++) {
            planes[8 * word + i] = x[i];
        }
    }
}
