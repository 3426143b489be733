/* The public products with subfield elements. */

/* The element whose lowest bytes are those of c. */
static inline element widened(const void *c, size_t size) {
    element a = polymul_gf32_zero();
    memcpy(&a, c, size);
    return a;
}

element polymul_gf32_mul_subfield8(element a, uint8_t c) {
    return polymul_gf32_mul(a, widened(&c, sizeof c));
}

void polymul_gf32_vec_scale_subfield8(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by8(dst, src, widened(&c, sizeof c), n, 0);
}

void polymul_gf32_vec_axpy_subfield8(element *dst, const element *src, uint8_t c, size_t n) {
    kernels_in_use()->subfields->by8(dst, src, widened(&c, sizeof c), n, 1);
}

element polymul_gf32_mul_subfield16(element a, uint16_t c) {
    return polymul_gf32_mul(a, widened(&c, sizeof c));
}

void polymul_gf32_vec_scale_subfield16(element *dst, const element *src, uint16_t c, size_t n) {
    kernels_in_use()->subfields->by16(dst, src, widened(&c, sizeof c), n, 0);
}

void polymul_gf32_vec_axpy_subfield16(element *dst, const element *src, uint16_t c, size_t n) {
    kernels_in_use()->subfields->by16(dst, src, widened(&c, sizeof c), n, 1);
}
