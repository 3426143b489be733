/* The public functions on packed arrays. Kernels take whole bytes; a last, partial one goes through
 * a copy, from which only its elements are taken. */

/* The bits of the partial byte that belong to an array of n elements. */
static inline uint8_t partial_bits(size_t n) {
    return (uint8_t)((1U << (n % PER_BYTE * BITS)) - 1);
}

static inline void merge_bits(uint8_t *byte, uint8_t value, uint8_t mask) {
    *byte = (uint8_t)((*byte & ~mask) | (value & mask));
}

element rainbow_gf2_packed_get(const uint8_t *packed, size_t index) {
    return (element)((packed[index / PER_BYTE] >> (index % PER_BYTE * BITS)) & partial_bits(1));
}

void rainbow_gf2_packed_set(uint8_t *packed, size_t index, element a) {
    const size_t shift = index % PER_BYTE * BITS;
    merge_bits(packed + index / PER_BYTE, (uint8_t)(a << shift),
               (uint8_t)(partial_bits(1) << shift));
}

void rainbow_gf2_pack(uint8_t *packed, const element *src, size_t n) {
    size_t i = 0;
    for (; n - i >= 8; i += 8) {
        const uint64_t joined = gfgen_squeeze(gfgen_load_word(src + i, 8), BITS, 8);
        gfgen_store_word(packed + i / PER_BYTE, joined, BITS);
    }
    for (; i < n; i++) {
        rainbow_gf2_packed_set(packed, i, src[i]);
    }
}

void rainbow_gf2_unpack(element *dst, const uint8_t *packed, size_t n) {
    size_t i = 0;
    for (; n - i >= 8; i += 8) {
        const uint64_t joined = gfgen_load_word(packed + i / PER_BYTE, BITS);
        gfgen_store_word(dst + i, gfgen_spread_to_bytes(joined, BITS), 8);
    }
    for (; i < n; i++) {
        dst[i] = rainbow_gf2_packed_get(packed, i);
    }
}

static void combine_packed(bytes_function *run, uint8_t *dst, const uint8_t *a, const uint8_t *b,
                           size_t n) {
    const size_t whole = n / PER_BYTE;
    run(dst, a, b, whole);
    if (n % PER_BYTE != 0) {
        uint8_t last = 0;
        run(&last, a + whole, b + whole, 1);
        merge_bits(dst + whole, last, partial_bits(n));
    }
}

void rainbow_gf2_packed_add(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t n) {
    combine_packed(kernels_in_use()->core->add, dst, a, b, n);
}

void rainbow_gf2_packed_mul(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t n) {
    combine_packed(kernels_in_use()->packed->mul, dst, a, b, n);
}

static void scale_packed_array(uint8_t *dst, const uint8_t *src, element c, size_t n, int add) {
    scale_function *scale = kernels_in_use()->core->scale;
    const size_t whole = n / PER_BYTE;
    scale(dst, src, c, whole, add);
    if (n % PER_BYTE != 0) {
        uint8_t last = dst[whole];
        scale(&last, src + whole, c, 1, add);
        merge_bits(dst + whole, last, partial_bits(n));
    }
}

void rainbow_gf2_packed_scale(uint8_t *dst, const uint8_t *src, element c, size_t n) {
    scale_packed_array(dst, src, c, n, 0);
}

void rainbow_gf2_packed_axpy(uint8_t *dst, const uint8_t *src, element c, size_t n) {
    scale_packed_array(dst, src, c, n, 1);
}

/* The bytes that pass through the stack at a time. */
#define PACKED_CHUNK ((size_t)2048)

/* In this field a^3 = 1 unless a is 0, so the inverse is the square. */
void rainbow_gf2_packed_inv(uint8_t *dst, const uint8_t *src, size_t n) {
    rainbow_gf2_packed_mul(dst, src, src, n);
}

element rainbow_gf2_packed_dot(const uint8_t *a, const uint8_t *b, size_t n) {
    GFGEN_ALIGNED uint64_t products[PACKED_CHUNK / 8];
    uint64_t sum = 0;
    for (size_t start = 0; start < n; start += PACKED_CHUNK * PER_BYTE) {
        const size_t count = gfgen_min(n - start, PACKED_CHUNK * PER_BYTE);
        const size_t words = (count * BITS + 63) / 64;
        products[words - 1] = 0;
        rainbow_gf2_packed_mul((uint8_t *)products, a + start / PER_BYTE, b + start / PER_BYTE,
                               count);
        for (size_t i = 0; i < words; i++) {
            sum ^= products[i];
        }
    }
    return (element)gfgen_sum_digits(sum, BITS);
}
