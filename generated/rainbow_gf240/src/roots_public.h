/* The public root finders. */

/* The count as the caller gets it: -1 if the polynomial does not have the degree that it claims. */
static int checked_count(uint64_t count, const element *f, size_t degree) {
    const uint64_t valid = any_nonzero(f + degree, 1);
    return (int)((count + 1) & gfgen_mask(valid)) - 1;
}

int rainbow_gf240_unique_root(element *root, const element *f, size_t degree, element *scratch) {
    if (degree == 0 || degree > rainbow_gf240_ROOTS_MAX_DEGREE) {
        const int count = degree == 0 ? checked_count(0, f, 0) : -1;
        *root = rainbow_gf240_zero();
        return count;
    }
    quotient_ring ring = make_ring(f, degree, scratch);
    element *gcd = NULL;
    const int count = checked_count(count_roots_in(&ring, &gcd), f, degree);
    *root = rainbow_gf240_select(count - 1, rainbow_gf240_zero(), rainbow_gf240_div(gcd[1], gcd[0]));
    return count;
}

int rainbow_gf240_roots(element *roots, const element *f, size_t degree, element *scratch) {
    if (degree == 0 || degree > rainbow_gf240_ROOTS_MAX_DEGREE) {
        return degree == 0 ? checked_count(0, f, 0) : -1;
    }
    quotient_ring ring = make_ring(f, degree, scratch);
    element *gcd = NULL;
    const uint64_t found = count_roots_in(&ring, &gcd);
    const int count = checked_count(found, f, degree);

    element *list = take_rows(&ring, 1);
    element *kept = take_rows(&ring, 1);
    element *picked = take_rows(&ring, 1);
    element *traces = take_rows(&ring, BITS);
    make_cofactor(&ring, list, gcd, found);
    make_traces(&ring, traces, kept);
    for (size_t i = 0; i < degree; i++) {
        const int exists = (int)gfgen_is_less((int64_t)i, count);
        const element root = take_smallest(&ring, list, traces, kept, picked);
        roots[i] = rainbow_gf240_select(exists, root, rainbow_gf240_zero());
    }
    return count;
}
