/* Three-operand logic, for instruction sets that take two steps for it. */

GFGEN_INLINE vec v_xor3(vec a, vec b, vec c) {
    return v_xor(a, v_xor(b, c));
}

GFGEN_INLINE vec v_xor_and(vec sum, vec a, vec b) {
    return v_xor(sum, v_and(a, b));
}
