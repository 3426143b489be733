/* The public functions on arrays. */

/* So many elements take less time one by one than in a vector. */
static inline size_t few_elements(void) {
    return scalars_in_use()->few;
}

void rainbow_gf248_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf248_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    if (n > few_elements()) {
        kernels_in_use()->core->mul(dst, a, b, n);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        dst[i] = rainbow_gf248_mul(a[i], b[i]);
    }
}

static void scale_or_add(element *dst, const element *src, element c, size_t n, int add) {
    if (n > few_elements()) {
        kernels_in_use()->core->scale(dst, src, c, n, add);
        return;
    }
    for (size_t i = 0; i < n; i++) {
        const element product = rainbow_gf248_mul(src[i], c);
        dst[i] = add ? rainbow_gf248_add(dst[i], product) : product;
    }
}

void rainbow_gf248_vec_scale(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 0);
}

void rainbow_gf248_vec_axpy(element *dst, const element *src, element c, size_t n) {
    scale_or_add(dst, src, c, n, 1);
}

void rainbow_gf248_vec_inv(element *dst, const element *src, size_t n) {
    kernels_in_use()->core->inv(dst, src, n);
}

element rainbow_gf248_vec_dot(const element *a, const element *b, size_t n) {
    return kernels_in_use()->core->dot(a, b, n);
}
