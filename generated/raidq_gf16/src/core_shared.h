/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 4
#define CHAIN_LENGTH(steps) (sizeof(steps) / sizeof((steps)[0]))
#define FOLLOW_CHAIN(a, steps) scalars_in_use()->chain(a, steps, CHAIN_LENGTH(steps))

typedef struct {
    element (*mul)(element a, element b);
    element (*inv)(element a);
    element (*chain)(element a, const chain_step *steps, size_t count);
    element (*sqrt)(element a);
    element (*frobenius)(element a, unsigned k);
    element (*pow)(element a, const uint64_t *exponent, size_t words);
    size_t few; /* up to this many products take less time one by one than in a tile */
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

/* Matrices are laid out as v_apply_matrix takes them, for words of this many bytes. */
#define WORD_SIZE 2

/* 6 products, 15 squarings and 0 matrices. */
static const chain_step inversion_chain[] = {
    {1, 0, 1, 0, NULL},
    {2, 1, 2, 1, NULL},
    {3, 2, 4, 2, NULL},
    {3, 3, 4, 2, NULL},
    {3, 3, 2, 1, NULL},
    {3, 3, 1, 0, NULL},
    {3, 3, 1, NO_FACTOR, NULL},
};

static const GFGEN_ALIGNED uint64_t to_polynomial_basis[] = {
    0x0000000000008b01, 0x000000000000292d, 0x000000000000c609, 0x0000000000008ba8,
    0x000000000000f1f2, 0x0000000000006f1d, 0x000000000000af21, 0x00000000000022c4,
    0x0000000000008e00, 0x0000000000004fe0, 0x00000000000015d9, 0x0000000000001c47,
    0x000000000000dc50, 0x000000000000b768, 0x0000000000007df6, 0x000000000000a798,
};

static const GFGEN_ALIGNED uint64_t from_polynomial_basis[] = {
    0x0000000000003001, 0x00000000000075c8, 0x000000000000869a, 0x000000000000b33f,
    0x000000000000f83e, 0x0000000000001db3, 0x000000000000220d, 0x00000000000072f6,
    0x0000000000003b00, 0x0000000000000f02, 0x000000000000a620, 0x000000000000432b,
    0x0000000000004e87, 0x0000000000001946, 0x000000000000e095, 0x000000000000ec8c,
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
