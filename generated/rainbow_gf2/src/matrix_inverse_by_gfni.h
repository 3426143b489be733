/* The inverse of a pivot, in the AES field, where one instruction inverts and applies the map that
 * leads back. */
GFGEN_INLINE element invert_pivot(element a) {
    const vec x = v_map(v_splat8(a), GFGEN_MAP(byte_maps, 7));
    return (element)v_first64(v_affine_inverse(x, v_splat64(0x0100000000000000)));
}
