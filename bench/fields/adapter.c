/* Compiled once per field, with FIELD as its name and FIELD_HEADER as its header.
 *
 * lint-field: specs/any_8.yaml
 * lint-flags: -DFIELD=any_8 -DFIELD_HEADER='"any_8.h"' */
#include "adapter.h"

#include FIELD_HEADER

#define JOIN_EXPANDED(field, name) field##_##name
#define JOIN(field, name) JOIN_EXPANDED(field, name)
#define F(name) JOIN(FIELD, name)

typedef F(t) element;

static void axpy(void *dst, const void *src, const void *c, size_t n) {
    F(vec_axpy)(dst, src, *(const element *)c, n);
}

static void mul(void *dst, const void *a, const void *b, size_t n) {
    F(vec_mul)(dst, a, b, n);
}

static void to_peer(void *dst, const void *src, size_t n) {
    F(vec_to_peer)(dst, src, n);
}

const struct bench_field F(adapter) = {F(BITS), F(backend), F(set_backend), axpy, mul, to_peer};
