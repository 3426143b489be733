/* Byte maps as two lookups, one for each nibble. The tables sit in registers, so the data index
 * no memory. */

#define GFGEN_MAPS(constant) ((constant).tables)

typedef gfgen_nibble_tables byte_map;

typedef struct {
    vec low, high;
} map_input;

GFGEN_INLINE map_input v_map_input(vec x) {
    const map_input input = {v_low_nibbles(x), v_high_nibbles(x)};
    return input;
}

GFGEN_INLINE vec v_apply(const byte_map *map, map_input input) {
    const vec from_low = v_lookup(v_load_table(map->low), input.low);
    return v_xor(from_low, v_lookup(v_load_table(map->high), input.high));
}

/* Entry n of a table is the sum of the columns at the set bits of n. */
GFGEN_INLINE void v_make_maps(byte_map *maps, const uint64_t *columns, size_t count) {
    /* For each bit of n, the column that each of the 32 entries takes; 0x80 takes none. */
    static const uint64_t picks[4][GFGEN_MAX_VEC_BYTES / 8] = {
        {0x0080008000800080, 0x0080008000800080, 0x0480048004800480, 0x0480048004800480},
        {0x0101808001018080, 0x0101808001018080, 0x0505808005058080, 0x0505808005058080},
        {0x0202020280808080, 0x0202020280808080, 0x0606060680808080, 0x0606060680808080},
        {0x8080808080808080, 0x0303030303030303, 0x8080808080808080, 0x0707070707070707},
    };
    for (size_t i = 0; i < count; i++) {
        const vec images = v_splat64(columns[i]);
        GFGEN_UNROLL
        for (size_t word = 0; word < sizeof(byte_map) / 8; word += VEC_BYTES / 8) {
            vec entries = v_zero();
            GFGEN_UNROLL
            for (int bit = 0; bit < 4; bit++) {
                entries = v_xor(entries, v_lookup(images, v_load(picks[bit] + word)));
            }
            if (VEC_BYTES > sizeof(byte_map)) {
                v_store_partial(maps + i, entries, sizeof(byte_map));
            } else {
                v_store((uint8_t *)(maps + i) + 8 * word, entries);
            }
        }
    }
}
