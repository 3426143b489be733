/* The public products with subfield elements. */

/* The element whose lowest bytes are those of c. */
static inline element widened(const void *c, size_t size) {
    element a = rainbow_gf16_images_zero();
    memcpy(&a, c, size);
    return a;
}

element rainbow_gf16_images_mul_subfield2(element a, uint8_t c) {
    return rainbow_gf16_images_mul(a, widened(&c, sizeof c));
}

void rainbow_gf16_images_vec_scale_subfield2(element *dst, const element *src, uint8_t c,
                                             size_t n) {
    kernels_in_use()->subfields->by2(dst, src, widened(&c, sizeof c), n, 0);
}

void rainbow_gf16_images_vec_axpy_subfield2(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by2(dst, src, widened(&c, sizeof c), n, 1);
}
