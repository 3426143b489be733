/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 4
#define FOLLOW_CHAIN(a, steps) scalars_in_use()->chain(a, steps, sizeof(steps) / sizeof((steps)[0]))

typedef struct {
    element (*mul)(element a, element b);
    element (*chain)(element a, const chain_step *steps, size_t count);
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
static const uint64_t root_of_x[WORDS] = {0x000000000000b6a4};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0x000000000000c400};

/* Matrices are laid out as v_apply_matrix takes them. */
#define MATRIX_BITS 16

/* a -> a^(2^4) in the polynomial basis. */
static const uint64_t inversion_shift_4[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x000000000000002b, 0x0000000000000445, 0x000000000000a647,
    0x00000000000012a1, 0x000000000000f69d, 0x0000000000007f07, 0x0000000000009825,
    0x0000000000006fad, 0x000000000000399d, 0x000000000000b515, 0x000000000000d7d1,
    0x0000000000003fb4, 0x0000000000004b06, 0x000000000000e4df, 0x00000000000093c7,
};

/* 6 products, 7 squarings and 2 matrices. */
static const chain_step inversion_chain[] = {
    {1, 0, 1, 0, NULL},
    {2, 1, 2, 1, NULL},
    {3, 2, 4, 2, inversion_shift_4},
    {3, 3, 4, 2, inversion_shift_4},
    {3, 3, 2, 1, NULL},
    {3, 3, 1, 0, NULL},
    {3, 3, 1, NO_FACTOR, NULL},
};

static const uint64_t to_polynomial_basis[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x000000000000e02d, 0x000000000000d909, 0x00000000000047a8,
    0x00000000000050f2, 0x000000000000681d, 0x000000000000f621, 0x00000000000098c4,
    0x0000000000008b8e, 0x000000000000294f, 0x000000000000c615, 0x0000000000008b1c,
    0x000000000000f1dc, 0x0000000000006fb7, 0x000000000000af7d, 0x00000000000022a7,
};

static const uint64_t from_polynomial_basis[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x00000000000002c8, 0x000000000000209a, 0x0000000000002b3f,
    0x000000000000873e, 0x00000000000046b3, 0x000000000000950d, 0x0000000000008cf6,
    0x000000000000303b, 0x000000000000750f, 0x00000000000086a6, 0x000000000000b343,
    0x000000000000f84e, 0x0000000000001d19, 0x00000000000022e0, 0x00000000000072ec,
};

/* Row i holds the byte maps that multiply by bit i alone, as v_make_maps takes them. */
static const uint64_t factor_rows[GFGEN_PADDED(16 * 4)] = {
    0x8040201008040201, 0x0000000000000000, 0x0000000000000000, 0x8040201008040201,
    0x1d80402010080402, 0x0000000000000000, 0x0000000000000000, 0x1d80402010080402,
    0x3a1d804020100804, 0x0000000000000000, 0x0000000000000000, 0x3a1d804020100804,
    0x743a1d8040201008, 0x0000000000000000, 0x0000000000000000, 0x743a1d8040201008,
    0xe8743a1d80402010, 0x0000000000000000, 0x0000000000000000, 0xe8743a1d80402010,
    0xcde8743a1d804020, 0x0000000000000000, 0x0000000000000000, 0xcde8743a1d804020,
    0x87cde8743a1d8040, 0x0000000000000000, 0x0000000000000000, 0x87cde8743a1d8040,
    0x1387cde8743a1d80, 0x0000000000000000, 0x0000000000000000, 0x1387cde8743a1d80,
    0x0000000000000000, 0x8040201008040201, 0x8040201008040201, 0x743a1d8040201008,
    0x0000000000000000, 0x1d80402010080402, 0x1d80402010080402, 0xe8743a1d80402010,
    0x0000000000000000, 0x3a1d804020100804, 0x3a1d804020100804, 0xcde8743a1d804020,
    0x0000000000000000, 0x743a1d8040201008, 0x743a1d8040201008, 0x87cde8743a1d8040,
    0x0000000000000000, 0xe8743a1d80402010, 0xe8743a1d80402010, 0x1387cde8743a1d80,
    0x0000000000000000, 0xcde8743a1d804020, 0xcde8743a1d804020, 0x261387cde8743a1d,
    0x0000000000000000, 0x87cde8743a1d8040, 0x87cde8743a1d8040, 0x4c261387cde8743a,
    0x0000000000000000, 0x1387cde8743a1d80, 0x1387cde8743a1d80, 0x984c261387cde874,
};
