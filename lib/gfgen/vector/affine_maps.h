/* Byte maps with GFNI: one gf2p8affineqb. Byte 7 - i of a matrix selects the inputs of bit i. */

#define GFGEN_MAPS(constant) ((constant).matrices)

typedef uint64_t byte_map;
typedef vec map_input;

GFGEN_INLINE map_input v_map_input(vec x) {
    return x;
}

GFGEN_INLINE vec v_apply(const byte_map *map, map_input input) {
    return v_affine(input, v_splat64(*map));
}

/* With the columns as its matrix and the unit vectors as its data, the instruction transposes. */
GFGEN_INLINE void v_make_maps(byte_map *maps, const uint64_t *columns, size_t count) {
    static const uint8_t reverse[16] = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
    const vec units = v_splat64(0x0102040810204080);
    for (size_t i = 0; i < count; i += VEC_BYTES / 8) {
        const vec matrices = v_affine(units, v_lookup(v_load(columns + i), v_load_table(reverse)));
        if (count - i >= VEC_BYTES / 8) {
            v_store(maps + i, matrices);
        } else if (count - i == 1) {
            maps[i] = v_first64(matrices);
        } else {
            v_store_partial(maps + i, matrices, 8 * (count - i));
        }
    }
}
