#include "harness/floors.h"

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

typedef uint8_t vector __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

enum { VECTORS = FLOOR_STEP / VECTOR_BYTES };

#define EACH_VECTOR(v) _Pragma("GCC unroll 16") for (size_t v = 0; (v) < VECTORS; (v)++)

void floor_xor(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t len) {
    for (size_t at = 0; at < len; at += FLOOR_STEP) {
        EACH_VECTOR(v) {
            ((vector *)(dst + at))[v] =
                ((const vector *)(a + at))[v] ^ ((const vector *)(b + at))[v];
        }
    }
}

static inline void add_column(vector *sums, uint8_t *const *in, size_t k, size_t at) {
    for (size_t i = 0; i < k; i++) {
        const vector *input = (const vector *)(in[i] + at);
        EACH_VECTOR(v) {
            sums[v] ^= input[v];
        }
    }
}

void floor_combine(uint8_t *const *out, size_t m, uint8_t *const *in, size_t k, size_t len) {
    for (size_t at = 0; at < len; at += FLOOR_STEP) {
        vector sums[VECTORS] = {0};
        add_column(sums, in, k, at);
        for (size_t i = 0; i < m; i++) {
            vector *output = (vector *)(out[i] + at);
            EACH_VECTOR(v) {
                output[v] = sums[v];
            }
        }
    }
}

uint8_t floor_read(uint8_t *const *in, size_t k, size_t len) {
    vector sums[VECTORS] = {0};
    for (size_t at = 0; at < len; at += FLOOR_STEP) {
        add_column(sums, in, k, at);
    }
    vector total = {0};
    EACH_VECTOR(v) {
        total ^= sums[v];
    }
    /* Every byte counts, or the compiler could drop the loads of the others. */
    uint8_t result = 0;
    for (size_t i = 0; i < VECTOR_BYTES; i++) {
        result ^= total[i];
    }
    return result;
}
