/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 2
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
static const uint64_t root_of_x[WORDS] = {0x0000000000000003};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0x0000000000000002};

/* Matrices are laid out as v_apply_matrix takes them, for words of this many bytes. */
#define WORD_SIZE 1

/* 0 products, 1 squarings and 0 matrices. */
static const chain_step inversion_chain[] = {
    {1, 0, 1, NO_FACTOR, NULL},
};

/* Row i holds the byte maps that multiply by bit i alone, as v_make_maps takes them. */
static const uint64_t factor_rows[GFGEN_PADDED(2 * 1)] = {
    0x8040201008040201, 0xc08030200c080302,
};
