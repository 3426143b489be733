/* Vectors of coefficients, as they lie in memory. They are bytes, whose products and sums take
 * the 16-bit units of two vectors. */

#define VEC_LENGTH (VEC_BYTES / sizeof(coefficient))

GFGEN_INLINE vec splat_coefficient(coefficient c) {
    return v_splat8(c);
}

/* The first `room` bytes at src, as far as a vector holds them. */
GFGEN_INLINE vec load_up_to(const uint8_t *src, size_t room) {
    return room >= VEC_BYTES ? v_load(src) : v_load_partial(src, room);
}

/* All ones in the place of each coefficient that is not below P. */
GFGEN_INLINE vec out_of_range(vec x) {
    return v_less8(v_splat8(P - 1), x);
}

/* Of two values that differ by P, the wrong one wraps around or is the larger anyway. */
GFGEN_INLINE vec subtract_modulo(vec a, vec b) {
    const vec difference = v_sub8(a, b);
    return v_min8(difference, v_add8(difference, v_splat8(P)));
}

/* x mod P, for x < 2 * P. */
GFGEN_INLINE vec subtract_excess(vec x) {
    return v_min8(x, v_sub8(x, v_splat8(P)));
}

GFGEN_INLINE vec add_modulo(vec a, vec b) {
    return subtract_excess(v_add8(a, b));
}

/* Takes each 16-bit unit below 2 * P, and keeps it modulo P (Barrett). */
GFGEN_INLINE vec fold_units(vec x) {
    const vec reciprocal = v_splat16(2114); /* 2^16 / P, rounded down */
    return v_sub16(x, v_mul16(v_mul_high16(x, reciprocal), v_splat16(P)));
}

/* A vector of sums of products, not yet reduced. */
typedef struct {
    vec part[2];
} lazy_sum;

/* Without this, gcc carries each running sum round a loop twice, in two vector types. */
GFGEN_INLINE void pin_sum(lazy_sum *sum) {
    sum->part[0] = v_pin(sum->part[0]);
    sum->part[1] = v_pin(sum->part[1]);
}

GFGEN_INLINE lazy_sum sum_starting_at(vec x) {
    lazy_sum sum;
    v_widen8(sum.part, x);
    return sum;
}

GFGEN_INLINE void fold_sum(lazy_sum *sum) {
    sum->part[0] = fold_units(sum->part[0]);
    sum->part[1] = fold_units(sum->part[1]);
}

/* sum += a * b */
GFGEN_INLINE void add_to_sum(lazy_sum *sum, vec a, vec b) {
    v_add_products8(sum->part, a, b);
}

GFGEN_INLINE vec finish_sum(lazy_sum sum) {
    fold_sum(&sum);
    return subtract_excess(v_narrow16(sum.part[0], sum.part[1]));
}

/* x * c mod P, where `fraction` is c / P in 16 bits, rounded up. The low half of x * fraction is the
 * fractional part of x * c / P, and P times that is the remainder (Lemire, Kaser and Kurz, "Faster
 * Remainder by Direct Computation"). It is exact while x times the rounding error is below 1 / P. */
GFGEN_INLINE vec times_fraction(const vec x[2], vec fraction) {
    const vec first = v_mul_high16(v_mul16(x[0], fraction), v_splat16(P));
    const vec second = v_mul_high16(v_mul16(x[1], fraction), v_splat16(P));
    return v_narrow16(first, second);
}

GFGEN_INLINE vec fraction_of(coefficient c) {
    const uint64_t reciprocal = 35468117026; /* 2^40 / P, rounded up */
    return v_splat16((uint16_t)((c * reciprocal >> 24) + 1));
}

GFGEN_INLINE vec multiply_modulo(vec a, vec b) {
    lazy_sum product = {{v_zero(), v_zero()}};
    add_to_sum(&product, a, b);
    return times_fraction(product.part, fraction_of(1));
}

/* A constant, as the table of its multiples. */
typedef struct {
    vec table[2];
} modular_constant;

GFGEN_INLINE void prepare_constant(modular_constant *constant, coefficient c) {
    static const uint8_t counting[32] = {
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
        16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    };
    v_load_wide_table(constant->table, counting);
    GFGEN_UNROLL
    for (size_t i = 0; i < 2; i++) {
        vec x[2];
        v_widen8(x, constant->table[i]);
        constant->table[i] = times_fraction(x, fraction_of(c));
    }
}

GFGEN_INLINE vec look_up(const vec table[2], vec x) {
    return v_lookup_wide(table, x);
}

GFGEN_INLINE vec scale_modulo(vec x, const modular_constant *constant) {
    return look_up(constant->table, x);
}

GFGEN_INLINE vec invert_modulo(vec x) {
    static const uint8_t inverse_table[32] = {
        0, 1, 16, 21, 8, 25, 26, 9, 4, 7, 28, 17, 13, 12, 20, 29,
        2, 11, 19, 18, 14, 3, 24, 27, 22, 5, 6, 23, 10, 15, 30,
    };
    vec table[2];
    v_load_wide_table(table, inverse_table);
    return look_up(table, x);
}

/* The products that a sum may take between two folds: (65535 - 61) / 30^2. */
#define SAFE_PRODUCTS ((size_t)72)

/* Call this before each of `count` sums takes two more products. `held` starts at zero. */
GFGEN_INLINE void make_room(lazy_sum *sums, size_t count, size_t *held) {
    if (*held > SAFE_PRODUCTS - 2) {
        GFGEN_UNROLL
        for (size_t i = 0; i < count; i++) {
            fold_sum(&sums[i]);
        }
        *held = 0;
    }
    *held += 2;
}

/* Two scalars, each in every place of a vector. */
typedef struct {
    vec first, second;
} scalar_pair;

GFGEN_INLINE scalar_pair pair_of_splats(vec first, vec second) {
    const scalar_pair scalars = {first, second};
    return scalars;
}

GFGEN_INLINE scalar_pair load_pair(const coefficient scalars[2]) {
    return pair_of_splats(splat_coefficient(scalars[0]), splat_coefficient(scalars[1]));
}

/* sum += the first scalar * x + the second * y. */
GFGEN_INLINE void add_weighted(lazy_sum *sum, vec x, vec y, scalar_pair scalars) {
    add_to_sum(sum, x, scalars.first);
    add_to_sum(sum, y, scalars.second);
    pin_sum(sum);
}

/* sum += a[0] * b[0] + a[1] * b[1], with the products in any places. */
GFGEN_INLINE void add_unordered(lazy_sum *sum, const vec a[2], const vec b[2]) {
    add_to_sum(sum, a[0], b[0]);
    add_to_sum(sum, a[1], b[1]);
    pin_sum(sum);
}

/* Runs a loop over single vectors on the coefficients of three arrays of n elements. */
GFGEN_INLINE void run_on_coefficients(tile_loop *loop, element *dst, const element *a,
                                      const element *b, size_t n) {
    enum { SIZE = sizeof(coefficient) };
    static const tile_shape shape = {VEC_LENGTH, SIZE, SIZE, SIZE, 0};
    vec scratch[TILING_SCRATCH(1)];
    v_run_tiles(loop, &shape, scratch, dst, a, b, n * DIMENSION);
}
