/* Square roots. The field has m * 2^TWO_ADICITY nonzero elements, with m odd. */

#define TWO_ADICITY 1

/* An element is a square if its norm is one in the prime field, which Euler's criterion tells. */
int rainbow_gf31_is_square(element a) {
    return (int)gfgen_is_nonzero(raise_coefficient(norm_of(a), P / 2) ^ (P - 1));
}

/* Of a and -a, the one whose last nonzero coefficient is below P / 2. */
static element smaller_sign(element a) {
    uint64_t is_large = 0;
    for (size_t i = 0; i < DIMENSION; i++) {
        const coefficient c = coefficients_of(&a)[i];
        is_large = (is_large & ~gfgen_mask(gfgen_is_nonzero(c))) | (P / 2 - c) >> 31;
    }
    return rainbow_gf31_select((int)is_large, rainbow_gf31_neg(a), a);
}

/* Tonelli and Shanks, with every step taken and its result selected. Throughout, root^2 is
 * a * error, and if a is a square, each step halves the order that the error can have. */
element rainbow_gf31_sqrt(element a) {
    /* (m - 1) / 2 */
    static const uint64_t half_odd_part[] = {
        0x0000000000000007,
    };
    /* Of order 2^TWO_ADICITY. */
    static const element root_of_unity = 30;

    const element power = rainbow_gf31_pow_words(a, half_odd_part,
                                                 sizeof half_odd_part / sizeof(uint64_t));
    element root = multiply_elements(power, a);
    element error = multiply_elements(power, root);
    element unity = root_of_unity;
    for (int step = TWO_ADICITY; step > 1; step--) {
        element sign = error;
        for (int i = 2; i < step; i++) {
            sign = rainbow_gf31_sqr(sign);
        }
        const int is_right = rainbow_gf31_equal(sign, rainbow_gf31_one());
        root = rainbow_gf31_select(is_right, root, multiply_elements(root, unity));
        unity = rainbow_gf31_sqr(unity);
        error = rainbow_gf31_select(is_right, error, multiply_elements(error, unity));
    }
    return rainbow_gf31_select(rainbow_gf31_equal(rainbow_gf31_sqr(root), a), smaller_sign(root),
                               rainbow_gf31_zero());
}
