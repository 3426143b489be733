/* The public functions on arrays. */

void rainbow_gf16_images_vec_add(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->add(dst, a, b, n);
}

void rainbow_gf16_images_vec_mul(element *dst, const element *a, const element *b, size_t n) {
    kernels_in_use()->core->mul(dst, a, b, n);
}

void rainbow_gf16_images_vec_scale(element *dst, const element *src, element c, size_t n) {
    kernels_in_use()->core->scale(dst, src, c, n, 0);
}

void rainbow_gf16_images_vec_axpy(element *dst, const element *src, element c, size_t n) {
    kernels_in_use()->core->scale(dst, src, c, n, 1);
}

void rainbow_gf16_images_vec_inv(element *dst, const element *src, size_t n) {
    kernels_in_use()->core->inv(dst, src, n);
}

element rainbow_gf16_images_vec_dot(const element *a, const element *b, size_t n) {
    return kernels_in_use()->core->dot(a, b, n);
}
