/* The table of loops on polynomials over GF(2) that each variant fills in, and their constants. */
#include "gfgen/lengths.h"

typedef struct {
    void (*evaluate)(uint64_t *values, size_t size, const uint64_t *b, size_t nb);
    void (*times)(uint64_t *c, size_t nc, const uint64_t *a, size_t na, const gfgen_spectrum *b,
                  uint64_t *work);
} transform_table;

typedef struct {
    transform_table section;
} bitpoly_table;

/* The Cantor basis from v_64 on. */
static const element section_basis[32] = {
    {{0x27f349141093e620, 0x97e14e9448decae7}}, {{0x8da828e52be94d70, 0x928de3c8e22c0f1d}},
    {{0xc1e9db8ac9f1c256, 0xba586143dfe63deb}}, {{0xd9b45813424b2b38, 0xb2052ca6fb35eaa9}},
    {{0x10f28ab6172a4efa, 0x794a2a7c84a76d2c}}, {{0x213491af2f858c38, 0xa3fb2735d34fbaa7}},
    {{0xdd93cc151a20dcda, 0xfa7ca4a3574c6525}}, {{0x3190a2225ab65e2c, 0xff5e390da90f4835}},
    {{0x71389b2a8246f5e4, 0xd79573b001f21771}}, {{0x6ae0532ae2bbfb90, 0xdfd3122b95e92c4f}},
    {{0xcd6b22d4c21c7758, 0x59ee81e35141d3cc}}, {{0x085e338536eb1bbc, 0xca785a7f809253d7}},
    {{0xa602f3fd08bbca2a, 0x3cf77b9a1ded625a}}, {{0x9cfb59155f2c296a, 0xc74456a7f1e3b58b}},
    {{0xbc92de7f7ebfd6c4, 0x38ff17882d7d411c}}, {{0x49dd31700df81d26, 0x6daab92652394278}},
    {{0x3b8f902c0a858e4e, 0x8b95b6a7427690cb}}, {{0xd525a8185f8af324, 0xf31f1e9daabbff9f}},
    {{0x17f87f09bc736f26, 0xfafd49e2ee8251e9}}, {{0xae5fb3551c95931e, 0x1863362e3ae97756}},
    {{0x9b8f8f876479058e, 0xcad343e8080cba83}}, {{0x51bbcc440c472768, 0xf2e5a279864a60f5}},
    {{0x6340402c3f7ffebe, 0xb70b9103d1cd6617}}, {{0xdeb9ef235f15ff90, 0xb7959b94e1e22d49}},
    {{0x5a9d3675a3531196, 0x3524ce9c7f7b56e2}}, {{0xce10620e568164c2, 0x8ef7ee5cecdb882d}},
    {{0x854d0fea22c345b2, 0xda3844c594d764bf}}, {{0x16c016c2d631ae74, 0xf2328df87cdf3e71}},
    {{0x03a9122c15f3ab78, 0x9eb8b35a2448eeff}}, {{0x4ac1ab2d94aa463e, 0x3c449b0a0456c972}},
    {{0x70d846ae38ffb938, 0x6cddd4542b3a7254}}, {{0x3f1ab33bdd022656, 0xee26c355dcac88cf}},
};
