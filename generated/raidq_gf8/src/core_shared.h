/* The tables of functions that each variant fills in, and the constants that all of them use. */

typedef struct {
    element (*mul)(element a, element b);
    element (*inv)(element a);
    element (*sqrt)(element a);
    element (*frobenius)(element a, unsigned k);
    element (*pow)(element a, const uint64_t *exponent, size_t words);
} scalar_table;

typedef void scale_function(element *dst, const element *src, element c, size_t n, int add);

typedef struct {
    void (*add)(element *dst, const element *a, const element *b, size_t n);
    void (*mul)(element *dst, const element *a, const element *b, size_t n);
    scale_function *scale;
    void (*inv)(element *dst, const element *src, size_t n);
    element (*dot)(const element *a, const element *b, size_t n);
} core_table;

/* The square root of x in the polynomial basis. */
static const uint64_t root_of_x[WORDS] = {0x0000000000000085};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0x0000000000000020};

/* Row i holds the byte maps that multiply by bit i alone, as v_make_maps takes them. */
static const uint64_t factor_rows[GFGEN_PADDED(8 * 1)] = {
    0x8040201008040201, 0x1d80402010080402, 0x3a1d804020100804, 0x743a1d8040201008,
    0xe8743a1d80402010, 0xcde8743a1d804020, 0x87cde8743a1d8040, 0x1387cde8743a1d80,
};
