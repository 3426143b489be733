/* Products of bytes, for instruction sets that multiply nothing narrower than 16 bits. */

GFGEN_INLINE void v_add_products8(vec sum[2], vec a, vec b) {
    vec x[2];
    vec y[2];
    v_widen8(x, a);
    v_widen8(y, b);
    sum[0] = v_add16(sum[0], v_mul16(x[0], y[0]));
    sum[1] = v_add16(sum[1], v_mul16(x[1], y[1]));
}
