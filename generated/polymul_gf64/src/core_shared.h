/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 6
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
static const uint64_t root_of_x[WORDS] = {0xffffffff0000000a};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0xa000000000000000};

/* Matrices are laid out as v_apply_matrix takes them. */
#define MATRIX_BITS 64

/* a -> a^(2^8) in the polynomial basis. */
static const uint64_t inversion_shift_8[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x0000000000011011, 0x0000000101000101, 0x0001110110110111,
    0x000100000001001a, 0x10110001100aa1a1, 0x0100011a1b1a011a, 0x100baa100bb1aa0a,
    0x0000001a00000144, 0x001ba1ba01505504, 0x1a001b5f4401441a, 0xa0eb1eea544fee41,
    0x015e0144001a1ce8, 0xf5ee551fbc9d4f5d, 0x1b4543b0eee81b44, 0xb89a98b89a98b894,
    0x0000000000010dbc, 0x000000011d76167c, 0x00010cb1bd0cb1bc, 0x1c6b617617606a67,
    0x0dbc00010da6ad43, 0x167d1d6d105be392, 0xbd170ae2484f0af7, 0x162bc80d36e8d468,
    0x001aad58014ae5f0, 0x063df9865e4bbbb5, 0x43fc5a4cbafe0d17, 0xe3d18fd6f8de2666,
    0x49e2e5eab134a710, 0x1c78a1664f19bdd8, 0xf0829cea9886f08a, 0x4d8f634d8f625cdd,
    0x0000000100514550, 0x0001104554401050, 0x015115140114154b, 0x10050551444aec57,
    0x4551004b4277f24b, 0x000ef2afe861bdfb, 0x1d64ceb6c85ed2c9, 0x4975810172576524,
    0x073cf4644451101e, 0x4fd1b234005fb6a7, 0x1bddd12e486f9a6f, 0xaa3c6f23ad5e9724,
    0xa02b0a9206ef4923, 0x18a08533d5a4e65e, 0x1fc83ef027d0132b, 0x5e54f45f48c9a13c,
    0x00010deeff7bf8c0, 0x1d21c38d4f8874db, 0x10886029449884cd, 0xfe25b26c0190be86,
    0xf5345525adfcb67e, 0xb606f05c0f274ae6, 0x49303a49c3147e89, 0xe3dec1f0cb3467b8,
    0xf3dd197b59b91bb7, 0x06e062ec482dfc7e, 0x0c24c087e94b8c9c, 0x42e75f2649a63926,
    0x4646807e89775aa9, 0xca57e67631079503, 0xf738d302cd26e621, 0xda8702da9702da9d,
};

/* a -> a^(2^16) in the polynomial basis. */
static const uint64_t inversion_shift_16[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x015f0144001a114f, 0x001aad43011ba1e5, 0xe34916e80106e21d,
    0x00011cefef6be466, 0xab943b855d3d776b, 0x1c77b6cf4edf1bd0, 0x46923ddea5ce4e34,
    0x5455145e48670f13, 0xfb7d34d8e2b804bb, 0xbbe0dfe164a4d5b4, 0x431d528b1f73a8a2,
    0x0c259794b79e2607, 0x5945c54c76a8d132, 0xf5cb8b3860386917, 0xb345180ffd7a5551,
    0xbaf1bebe1ae4ad02, 0x45562dad588c6260, 0x55b2852b76a728c4, 0xb5908b73d457d739,
    0xa5a058173d115951, 0x11e605f10dd49e16, 0xb122096fef2a82a8, 0xfb95933559736ac7,
    0x42652cf9ded5daa5, 0xe9a56590d5ab5301, 0xb8cef5ec20abb26f, 0xb50edcd1421d92e0,
    0x12ac73f1d2f67094, 0x01c5815d4c184bd2, 0xe227a4ef0cd1165c, 0xe8d4a3a319b07491,
    0xb0ef530df44bb042, 0xfbcbf52ff08d7ea3, 0xa0eaea8c7f69bf70, 0xedc22185164a14b1,
    0xbfb9f37fc5eb3abc, 0x03712083e323193a, 0xe7bdca1397a3c26c, 0xf2d44dcbd1d02306,
    0xa8fcad00bc810b9c, 0x04f7014f9d2186ea, 0x1b4d4ccc40f8060f, 0xe9ecf1e0105dab78,
    0xe34e682846de9f1d, 0xace6cd21bf5ef658, 0x10f0cfa8cf3326ff, 0x071a97b1c73b8a63,
    0xe1398cba3a3345d1, 0xa439e4c62ecb0615, 0x4bcce9efcca8db40, 0x176e95394759914e,
    0xb5c7335e43a80f7f, 0xeb5439d8e177d64d, 0xa6af064a2d733f41, 0x5efc52c7e2f99007,
    0x4a6efe65d270460b, 0xfe0ff44f5baa9a6a, 0x104c70edd05ffd6f, 0xf07d029f554aa763,
    0x1c3c3cc0aca30a16, 0x7a0a5f6c85237d50, 0x1b862fb6b961ed37, 0xdcd1bd32f8a7d3ba,
};

/* 10 products, 15 squarings and 4 matrices. */
static const chain_step inversion_chain[] = {
    {1, 0, 1, 0, NULL},
    {2, 1, 2, 1, NULL},
    {3, 2, 4, 2, NULL},
    {4, 3, 8, 3, inversion_shift_8},
    {5, 4, 16, 4, inversion_shift_16},
    {5, 5, 16, 4, inversion_shift_16},
    {5, 5, 8, 3, inversion_shift_8},
    {5, 5, 4, 2, NULL},
    {5, 5, 2, 1, NULL},
    {5, 5, 1, 0, NULL},
    {5, 5, 1, NO_FACTOR, NULL},
};

/* The first basis elements, for making byte maps, and zeros to fill the widest tile. */
static const element basis_elements[64] = {
    0x0000000000000001, 0x0000000000000002, 0x0000000000000004, 0x0000000000000008,
    0x0000000000000010, 0x0000000000000020, 0x0000000000000040, 0x0000000000000080,
    0x0000000000000100, 0x0000000000000200, 0x0000000000000400, 0x0000000000000800,
    0x0000000000001000, 0x0000000000002000, 0x0000000000004000, 0x0000000000008000,
    0x0000000000010000, 0x0000000000020000, 0x0000000000040000, 0x0000000000080000,
    0x0000000000100000, 0x0000000000200000, 0x0000000000400000, 0x0000000000800000,
    0x0000000001000000, 0x0000000002000000, 0x0000000004000000, 0x0000000008000000,
    0x0000000010000000, 0x0000000020000000, 0x0000000040000000, 0x0000000080000000,
    0x0000000100000000, 0x0000000200000000, 0x0000000400000000, 0x0000000800000000,
    0x0000001000000000, 0x0000002000000000, 0x0000004000000000, 0x0000008000000000,
    0x0000010000000000, 0x0000020000000000, 0x0000040000000000, 0x0000080000000000,
    0x0000100000000000, 0x0000200000000000, 0x0000400000000000, 0x0000800000000000,
    0x0001000000000000, 0x0002000000000000, 0x0004000000000000, 0x0008000000000000,
    0x0010000000000000, 0x0020000000000000, 0x0040000000000000, 0x0080000000000000,
    0x0100000000000000, 0x0200000000000000, 0x0400000000000000, 0x0800000000000000,
    0x1000000000000000, 0x2000000000000000, 0x4000000000000000, 0x8000000000000000,
};
