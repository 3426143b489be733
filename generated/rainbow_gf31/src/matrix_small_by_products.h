/* The arithmetic of matrix_small.h: that of any vectors of coefficients. */

GFGEN_INLINE vec small_enter(vec x) {
    return x;
}

GFGEN_INLINE vec small_leave(vec x) {
    return x;
}

GFGEN_INLINE vec small_unit(void) {
    return splat_coefficient(1);
}

GFGEN_INLINE vec small_inverse(vec x) {
    return invert_modulo(x);
}

GFGEN_INLINE vec small_operand(vec x) {
    return x;
}

GFGEN_INLINE vec small_product(vec a, vec b) {
    return multiply_modulo(a, b);
}
