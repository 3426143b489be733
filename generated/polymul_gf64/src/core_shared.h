/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 6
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
static const uint64_t root_of_x[WORDS] = {0xffffffff0000000a};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0xa000000000000000};

/* Matrices are laid out as v_apply_matrix takes them, for words of this many bytes. */
#define WORD_SIZE 8

/* a -> a^(2^8) in the polynomial basis. */
static const GFGEN_ALIGNED uint64_t inversion_shift_8[] = {
    0xf301f40101010101, 0x0621b2455e765511, 0x0c88d114ba0c4401, 0x42256f51f860ee11,
    0x46340a4bb1a61c1a, 0xca0685af4f5b4fa1, 0xf7303eb6984f1b1a, 0xdadef4018fe8b80a,
    0xdd0064004a004400, 0xe01d34104b1d0410, 0x24102e15febd1a01, 0xe7fe2305de174101,
    0x46f59200340de800, 0x57b633f219105da1, 0x3849f0ce86484401, 0x87e35f81623694aa,
    0x19ee0700e5bc0000, 0x628d4f01bb7c0101, 0xc0291b510dbc4400, 0x5f6caa0526675411,
    0x8025a051a7430001, 0xe65c180ebd92bc0a, 0xd3491f64f0f7ee1a, 0x02f05e755c689ab1,
    0x7b0d3c00f00d0000, 0xecc3d100b5165000, 0x8760dd0117b10101, 0x26b23c10666a4f10,
    0x7e552b4510ad1a00, 0x76f0a000d8e39d10, 0x023ac81d8a0ae81b, 0xdac15449ddd4980b,
    0x597b105000000000, 0x4888b6500600a100, 0xe9989a4b43011b01, 0x49909757e36b1e01,
    0x89fc494b49bc0100, 0x3127e6fb1c7d5501, 0xcd1413c9f017431a, 0x9734a1244d2b9810,
    0xb9ff1e451a001a00, 0x2d4fa7103d00ba00, 0x4b446f15fc005f00, 0xa60124ecd11cea11,
    0x77ad23f2e20d4400, 0x070f5ebd78161f00, 0x26c32bd282bdb001, 0x02cb3c658f16b8aa,
    0x1bc04451ad000000, 0xfcdb0040f9010000, 0x8ccd48145ab11a00, 0x3986ad4a8f76a001,
    0x5a7e0677e5010101, 0x95e6d561a16df511, 0xe689275e9ce21b00, 0xdab84857630db80b,
    0xb7f8510058000000, 0x7e745f5486001b00, 0x9c846f014c0c0000, 0x26be5e44d661eb00,
    0xa9b6ef42ea005e00, 0x034aa4e8661dee10, 0x217ed0c8ea0a4501, 0x9d67c9724dc89a10,
};

/* a -> a^(2^16) in the polynomial basis. */
static const GFGEN_ALIGNED uint64_t inversion_shift_16[] = {
    0x4a39ad0ddee40f01, 0xfe39012fd58c044f, 0x10cc4c8c20a7d5e5, 0xf06ef1854257a81d,
    0x1cc7687fd2112666, 0x7a54cd834cd4d16b, 0x1bafcf130c2a69d0, 0xdcfc97cb19735534,
    0x6ee10053d51a1300, 0x0fa44ff5ab58bb11, 0x4c4bcceaab76b4a1, 0x7d17e0211dd4a2e2,
    0x3cb528f3f63d07e4, 0x0aeb2120180d3277, 0x86a6a8cad1ef171b, 0xd15eb14db059514e,
    0xfebaa8efda024800, 0xf4c604cb5360e21a, 0x70ef1beab2c4641b, 0x0239e9c292391f06,
    0x3c5ee3b97051b76b, 0x5fd8ac714b16763d, 0x2f4a10bd16a860df, 0xbdc707d474c7fdce,
    0x658cfcb0a5ad6700, 0x4fe4f7fb0162b800, 0xede94da06f28a401, 0x9f95ecede0d77301,
    0xc0334ebf94599eef, 0x6c39e603d29ea85d, 0xb606f0e75c82384e, 0x32521af2916a7aa5,
    0xd2330b4242f11400, 0x5bcb86a3e9563444, 0xd0a80670b8b2df43, 0x5559abb1b59052e8,
    0xaca89fbc12a097ef, 0x8577f63a01e6c585, 0xb973266ce2228bcf, 0xf8f98a06e89518de,
    0x703a9cb065ba5e00, 0xaa2eea7ea545d801, 0x5fcc0fbfce55e1ad, 0x4a4778140eb58b16,
    0xa3431d3aaca5941c, 0x23e15819c5114c3b, 0x612dffc227b138b6, 0xa7e26323d4fb0f3d,
    0x46d1bc4b2cbe5400, 0x9a159d8d65adfb5f, 0xfd404069f52bbb1a, 0xa74e104adc734349,
    0x0a7f46eb73170c01, 0x7d4dbf2381f15994, 0xed41cfa3a46ff577, 0xd307c7d0a335b392,
    0x0b4581f4f9be5500, 0x6a0621f0902d7d01, 0x6fdbf87fec85e000, 0x63915d16d18b1de3,
    0x160fdec5f1582500, 0x50d65ee35d0545ab, 0x373f3397ef09cb1c, 0xba903bd1a3934546,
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
