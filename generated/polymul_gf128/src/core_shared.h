/* The tables of functions that each variant fills in, and the constants that all of them use. */

/* A step of an addition chain: slots[target] = slots[source]^(2^shift) * slots[other]. Slot 0
 * starts as the base. `matrix`, unless it is NULL, does the squarings all at once. */
typedef struct {
    uint16_t target, source, shift, other;
    const uint64_t *matrix;
} chain_step;

#define NO_FACTOR UINT16_MAX
#define CHAIN_SLOTS 7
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
static const uint64_t root_of_x[WORDS] = {0x6db6db6db6db6da4, 0x2492492492492492};

/* The bits of an element whose sum is its trace. */
static const uint64_t trace_bits[WORDS] = {0x0000000000000000, 0x8200000000000000};

/* Matrices are laid out as v_apply_matrix takes them. */
#define MATRIX_BITS 128

/* a -> a^(2^16) in the polynomial basis. */
static const uint64_t inversion_shift_16[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x118fe6196978ef70, 0x93c692c775187987, 0x629aa72ceb27316d,
    0xea618e11df04ea1e, 0x2e13e2f00c767502, 0xcfc8e5d505ad2355, 0xba98255ee5bed35b,
    0xcad0352d30b311b4, 0x26ede4bf1a096036, 0xba1fea4d86631551, 0xe02e9f09f0cfc8af,
    0x3dd1cba4330511bd, 0xff94c1a90ddc8e79, 0x63308fbdc813db85, 0x57c5a38b43d70191,
    0x54e1a6f865fe82b9, 0x1d30b7ed7a367d93, 0x153c512d35ebbd60, 0x2a5660b035a2dda0,
    0xfad6230528a19d48, 0x82c64ab662652c7f, 0xf36420d0655ef1e4, 0xb4cbdbe392fd26bc,
    0xc50d7013b109be19, 0x7c561713f91798ed, 0x9b722bb1a96120da, 0xdcd95aab468c37c3,
    0xc9fa4e549378b792, 0xcc3681996b596ec4, 0x891951b1f7284a4c, 0xf674ef753ee2c865,
    0x218289f09c0659ed, 0xbc87079b2e53c030, 0xb30111660bc857ee, 0xe663810cc7548af7,
    0xe6cf61538f91a382, 0xccd32f138bb6152a, 0xf02eb1b478eb09c0, 0x9f501f277ed049db,
    0xc67d8e4ca200cfd1, 0x7e59577588cc0dda, 0xeb741e5ef1c3e3f7, 0xb601622bb6986544,
    0x3fbf05a149a7a51b, 0xaef2f0e6225005b5, 0xce57897255591ac0, 0xe6dd10038d7bd892,
    0x23c3939ff5f0ebcc, 0x53a001bef84b5e9f, 0x60d27bd7578267ee, 0x7927fd16fad01ce2,
    0xf6d0de44b69327e7, 0xc73f823833307642, 0x0eae263e193ed316, 0x80b9530e132061ba,
    0xc49c205623795148, 0xa806614b3dd1add5, 0xa6d4db2f8dec1130, 0xc0f01074fb09aca4,
    0x4b01579c97e2ea39, 0x6169fd1677a0e7b3, 0x960fd30c8ef003db, 0x0eb2d935277c2816,
    0x97b14587eebe264d, 0x3a4fb51e694668c4, 0x43d124bfb3d654c4, 0xd3f9340830a37254,
    0x8f1c6f9c19c3225f, 0x05f86db0df73bfb9, 0x5867807c40467272, 0x3ac875d2a4d6142f,
    0xa195ed0915630082, 0x1ed59543a1323015, 0xbdae478d9a305b78, 0x917b2c1d18d7295b,
    0xdf8248c2025f7f17, 0x5146965de637cf1f, 0xd57dcaa6f9766fb8, 0x604a80acc1f966dd,
    0x980cfd4773818b89, 0xf8c0aacf87b7caa9, 0xab613422b24705b6, 0x03ca96e3544475dd,
    0xb6520994307d8478, 0x9db27e5cf469ce63, 0xbae349328d2699c3, 0x335674d1225bba40,
    0xaa0c01afad05f5fb, 0xad6d7568b64f3914, 0xa24330470afac510, 0x55f30438bc40e375,
    0x0dbfa1689a4e9312, 0xe8d00098a4be84cc, 0x1945e0dcc8d135bf, 0xb7a1e5dab172c493,
    0xa02e81596987ce4d, 0x4136f498c0192c98, 0x182e2d2b2e0d5dd2, 0x50106694a413a49d,
    0xa1b13a412be89162, 0xb6127dc172f4836a, 0x06b3f74dc152fcbf, 0xeab27b58d9755cf5,
    0x878504bfef17d702, 0x28ce63937edb4409, 0x5c134adc985bd000, 0x7b115d57a5a0d9c2,
    0x36cc639c295c90ff, 0x95c47003c4e6891f, 0x6f96d051de46c361, 0x43191f4702f549d2,
    0x6a11469d3a0be37c, 0xdac83db7af971491, 0x88b035dffc216ee2, 0x6181c22da38ef6a4,
    0xbd352c0b095812ce, 0x11e9804ec2f2a82e, 0x27ffe39517ad16ed, 0x09a013fff815e851,
    0x2d906bd02c90d28f, 0x3b0e5e557bdd9142, 0xf6461f219efef613, 0x6cb7b43cd2b7f414,
    0xe613d03f5b882b81, 0xf698028680f046a1, 0x27678cea68ee3fc6, 0xaab4d02e8a509602,
    0x0000000000000000, 0x1001001111110961, 0x860140d2541486c6, 0xdac1600e3177fe0b,
    0x8b69509b312d6501, 0x281860e73954cbdb, 0x00f1f1c928152ffe, 0x15add135d0873278,
    0xb715594eb7756558, 0xc6335d7c2449f71f, 0x3994a7cf382ff3e9, 0x79453ea2e6412dc1,
    0x507e7bec7fbfc054, 0x04e29eefcf4772d3, 0xca90b45e3394828a, 0xe3c6cc1d3201af22,
    0x01afdeffd35e5fde, 0x10b6481d19242327, 0xbe7acdc28a2d87e7, 0x1467ca3a52ac0c68,
    0xff224e0682868b78, 0x2d1365095406acae, 0x9e4f7ca1f1dade76, 0x9b6a413114a0b695,
    0xf25b91a79835c1aa, 0x40b581f12cb827d1, 0x5d0eef2d3c86c343, 0x4c1a80abdc6620ef,
    0x87f84223132d99ff, 0x9fcd8c6cc379cc49, 0xbfa7ea54ddb5ee70, 0xefd1691bcb105c03,
    0x11b4a30358935542, 0xd6832136912c7593, 0x8672546414d5fa66, 0x9aa041e6fbc9ffd0,
    0x71b7cda5881fb66c, 0x83085e93a8fccf6b, 0x8b3e77d687defdd4, 0xf7055b4e7f318d0e,
    0x556d4f005fa90a5c, 0xb7da75608f643d93, 0x7533d58574b3645b, 0x4595bd8daafbcd17,
    0x39a14f31c6938dac, 0x783daa47e6f6f8ed, 0x21411f9121c0cf82, 0x8358a5c04daccc9a,
    0x7905d42b52a4d7cf, 0x11e6621c69d62b21, 0x657342c2c1b92a80, 0x97871cf64ae6803a,
    0x9f723e83836c7034, 0xd663b5234d95e95b, 0x08e0f5bcd167bb37, 0x39fd6f039ca486ef,
    0x9a815f8c624a0f8b, 0xd6207e8a1765c40e, 0x3c529c02a9bb04d8, 0xee78235ebc75b56e,
    0x3049d7819ed5ba58, 0xff913c3e74b08719, 0xd216229d1912b163, 0x293bec00f4339e2a,
    0x83a513579eda5793, 0x25d62d8ef36b6bca, 0x781d828c1c90d008, 0x51c213f96dbf8447,
    0x8f63e915fe7b7064, 0xffaa1e44f1204788, 0x30ebc80d30ada617, 0x01caca15e7c9e941,
    0xbfb001978d15c5d3, 0xda322e2f57015abf, 0x92cb70cdd8d844bd, 0x0c2dc66495b1f3d8,
    0xb659b4f2a4c3785d, 0xb6210adc98280341, 0x60be19ffd5065fb3, 0x586318607d698631,
    0xafe9506e1b7f1058, 0x1556e0a21774ced0, 0x44960597f2e87930, 0xb63301a6277f3479,
    0xb7b08ca23e82d9a9, 0xb3ff64dc9b9f18bb, 0x3dc24fd56612ed51, 0x0479669e84334e6a,
    0xbf3199da5b38dfaf, 0xaaf9f907fd0cf489, 0x8e96e710aad42ed4, 0x6de04f3f9c3bf824,
    0x4cdb6192ec4b5281, 0x3524bbf64b9e849d, 0x968787b2d5deb00d, 0x82eea79d952f848b,
    0xce4258db7e777e06, 0x614b16d5b770d5be, 0x96a9e2666e1debee, 0xf3fb597a59eab5a8,
    0x70fdb8976770e320, 0xba8a8eb7235e907c, 0x588bcefefbca2070, 0xbebf287f77a01d05,
    0x3935b81ee1d9d2aa, 0x71f7fdf618144084, 0x6d736bed13f11bd3, 0x18f98a721445aefc,
    0x21bfe87f27c077cd, 0xeaebba4870d31e17, 0xfa6c477c562e02ee, 0x41afde873a1ebc8d,
    0x34ed81dfd80af8ae, 0x2de297c5124ba29f, 0x792e1c1ed48cf399, 0x08e59653393a9839,
    0xf6aca42d3ff5066a, 0x458642bf3021abe8, 0xd7a69fc21f93c99f, 0x8723123bfd05bf81,
    0x8b4d516f2cdf81f6, 0x3ad713df46a560f8, 0x140b53c4e7e3b1b2, 0xbee84a17e4a0d847,
    0x74088d3b4f386e67, 0xbf1f144bd8857f78, 0x3d11fd74d4f1053a, 0x12f5319035acedba,
};

/* a -> a^(2^32) in the polynomial basis. */
static const uint64_t inversion_shift_32[WORDS * MATRIX_BITS] = {
    0x0000000000000001, 0x21777af80695052a, 0xde0a74a95b11a7b2, 0x78f43f166cf9adc1,
    0x800a7b44dd8e7a70, 0x3a4966cfa00f9088, 0x3703a881672987cf, 0xd19f92562e904c94,
    0x7016c540c190dd74, 0xddd3a9f95a9e2cdc, 0x17de3755e76489bd, 0x2470976c4bf75b12,
    0x1ef44b9788674fc0, 0x2687167b70fb4da8, 0x4994c62b97f417d1, 0x9b7ad53e1055a730,
    0x09bbaa007aff17a4, 0x8a0c2da00ddd673f, 0x94715df2437be05a, 0x102e1ce17bc97b5d,
    0xe603ff33949df1ea, 0x10a74b106604c4b8, 0xc68d27a53a4fe450, 0x10cff9910470fa0e,
    0x42f0b046419d85d2, 0x311d031ea2653b98, 0x036e624d4b7a548b, 0xad4d6ce232c469cd,
    0xa05a891850d74dad, 0xe4224888ad11451d, 0xfcc86bf29a0b0e66, 0x5172d6028bd9e449,
    0xa5ea62f173a564de, 0xfdd883d04139e308, 0xb2e90afd91a582f9, 0x7e61cf3ef4d2da26,
    0x335c8cf5f0fd7a45, 0xa50dde7c232fef1c, 0x205b6749440afbdc, 0xc511d8d33cc542cb,
    0xf9c6065341735565, 0x11f84113c6d45648, 0x99fd1c124ea2d96a, 0xb779447f25f6af52,
    0x696f10d811a229f6, 0x00f4247e64c7763a, 0x879dfe007ec304c0, 0x020d19747b2f6adb,
    0x2536417854cff0c1, 0xda0c5f011f404a7b, 0x28a89bcfb5eb6956, 0x65df0b0872545f42,
    0x4be14c73305f3e96, 0xba8fd186472b4cdb, 0xcf68d73b3f437bf9, 0xfe524b95d5481e56,
    0x9ed6b822b6bada48, 0x7a84e9a7aa62594e, 0x58597b6d33610921, 0x43be7848620c3f28,
    0xefdf08990a94959c, 0xbbe351297014d389, 0x8899f706f2d08edf, 0x49811d5815257e81,
    0xc1d3ada9e183a6f8, 0x5e9b8a582f06d5bb, 0x0e906bd8eecddffe, 0x10bb84666ed55900,
    0xdaadcb69b51206b2, 0x88757644ceff0621, 0x8b0cf7493703b873, 0x9b8bd08fa3e80c6e,
    0x60b0fbc05ab13653, 0xe81636f86957234f, 0x740718d04006e2a3, 0xd114907e075e9a91,
    0x336a64bb04876d9e, 0xa914c189f89c9afa, 0x7d2a9adbf37ebc44, 0xb3359cf9c4a82ada,
    0xeffcf463f0f89a40, 0x32c129875ed4b52f, 0xc1721404c778b39d, 0x608b55906095472f,
    0x89ec3cf37233b115, 0x9dcb4dc699c474c3, 0x5f3a7e144e10a5bb, 0x609690d04bee0b70,
    0x4efeb112609d6e73, 0xd8f4f430f2d82535, 0x0833a7b1e087cf07, 0x461a937eb831ec88,
    0x4438d726de068e33, 0xcd9c24e7fe2ef6ec, 0xaf290e102b1fe6ec, 0xf8544b82e421d4c2,
    0x32e7719d065bf9b0, 0x46c810c85c443947, 0x98e727290622f011, 0xd28511a6ebcbc26e,
    0x2377190008438808, 0xaf35ac0d0b377c3d, 0x7155dbf361f175d2, 0x514eb266413b8c2d,
    0xf2858af1f8b5ad3e, 0x4f94254a5092f445, 0x271f41fde5e27081, 0x9c645c2effc4d0e0,
    0x3a2de72c01355b3e, 0x5d13eea0ce4df134, 0x024a10637b38a13b, 0xdebe94dcd1160a93,
    0x4fd4c07351c97ffe, 0x74e5fc3989035842, 0xc1797a955c89f40a, 0xda303ddfbbefd5b6,
    0x2e823f2aa60ce3ce, 0x3b02062d6cf4c2d0, 0x919f29c35ce58c31, 0xfc2c55b5978d452f,
    0xe97b95412d3232c5, 0x7e9cfec04f7f4188, 0xafc8f4a264326515, 0x9aec6f8d42a2bbf0,
    0x5733ffbaa948c016, 0xcf6852ed9e713d07, 0xdfabc60fad2cb701, 0x55ff471b0f630338,
    0x0000000000000000, 0x782d0a995dd3b018, 0xcec3202236b9330f, 0x296257ed0b57f458,
    0xcad1b2dd09125a5f, 0xeb360cf94a2fe65e, 0x280d3b04f8958423, 0x691084e797ef11b5,
    0xd3f537e04c700e27, 0xf6eec16a12de6f1b, 0x8a1d812d3d8f5a1a, 0x445fa2445843f076,
    0x38d52930fc1b485a, 0x93446b20262fb0fe, 0x1c46c674895fb7de, 0xfe429703a8475ddd,
    0x20b022e1c1d1bc08, 0x109a79263c4e13ee, 0x7016d680f4cc1a9d, 0xf715ad20d22fb6aa,
    0xe2c9ff42c5902424, 0x745fa007e8dfdc32, 0x7c68c9089f016c28, 0x5cc9de2111700efe,
    0xbbbd6ae52d00da3e, 0xfbe499f661ea3e29, 0x4187386f4e4d0947, 0xde80801579ef0fd5,
    0xbef93b55ea72e714, 0x00f676b2dfb9f404, 0x41e167791cfa07ec, 0xa219e0427a191815,
    0x1c621e475a73acae, 0x285426e32363385c, 0xc7656486ce14526e, 0x8e6bd397a21966e0,
    0xaa1098442c1c952f, 0xc2ef3aaf402124ae, 0x20eb8b80f4654828, 0x79106551bb878b8d,
    0xfa21916955767730, 0x6118e648c99259e7, 0xe278981dcc450bc0, 0x5d03f628b0f006c1,
    0x92ae0db8955265f0, 0xd3a8ae1edf51aca2, 0xdf99c13b49ef5d86, 0xbe2346a639f92b18,
    0x687c273d0af7b4e1, 0x4dea250acc2f2676, 0x0d71a50066692032, 0xeb9379c59b78be41,
    0x70a3debdaece5772, 0xdffb2139d06c53d3, 0x58dcd070d450dbf9, 0xcf3e32e44b00b9e4,
    0x34871b01f812fe9c, 0xa3ddda81129c97ad, 0x543b2562f10f1975, 0x64105012130cb3e9,
    0x25fcfccd72a49f43, 0x4471d9133853d2f6, 0xcf1db368fd1c7212, 0x0dc14d8b5c7dc450,
    0xeaab3a58b8a02fe2, 0x786d6674abcd88de, 0x6899ae325642ff99, 0x01e66d2b1b3a8cb1,
    0xffe530bc64159f14, 0xe699c177afcb0d70, 0xfef25b7365ef489c, 0xae35b279eae6cf98,
    0xfad9967126982d63, 0x862011746fe0f949, 0xf6268778e9abe273, 0x8706284c412e3515,
    0x182b9e3ff76fd06a, 0x971a1c331892f258, 0x9a56860b35bfa6a1, 0xbbe7d77c56929208,
    0x5d9f4cb247995c4a, 0x103217c4abb2d941, 0x6d86f3abb66550ec, 0x64375a4d045e69cf,
    0xef579fb06790af1a, 0x09d82cdca191be6c, 0x9b2217f1317e28b6, 0x7d7e8e81f9f5d97d,
    0x517ee3f928142ba1, 0x65e8db4e0d9b4cb7, 0x35b8a8f3f3bcb9d1, 0xaff7ddb0b6be4529,
    0x5c1f273fe5d1b853, 0x28e32b8daaec08f4, 0x70aa1ec27b0ec37e, 0xce25e6a5a1d3ccda,
    0x49dbc7a606e8a777, 0xfe3c916d2802b219, 0x08588f8e05a223f4, 0x9ff4c020e9979821,
    0x2d7dafe495b2505f, 0x29f5c05de57efb1a, 0x9b6b14c4ca2bb896, 0x9af680831f38239f,
    0xfb668ab30cdf6711, 0xcb1fa0878884bd9a, 0x5944480c4d84fa7a, 0x5c924f58730f7966,
    0x86bc0ad9661fee6c, 0x0d7da13c21741537, 0xce7da1aa8972e569, 0xeac7bb0331cd8275,
    0xd2059bffe11b04a8, 0x65da1b4b67f81bb0, 0xcbf65e0e40bc8492, 0xe7c7a8c4784c90ac,
    0xee32a91801b87a66, 0x7527d443774a7daf, 0x7475c25ce240955c, 0x58492ab072fc1027,
    0x408953ce02d9d87c, 0xf4250a754fcadda7, 0x3d3fbfab074681d8, 0x19005f4fb1aa29ca,
    0xdb6bef550c844dff, 0x8bb6ef7a5a13465e, 0x395ff08e5847f213, 0x8cd7ac6598233eb0,
};

/* 12 products, 31 squarings and 4 matrices. */
static const chain_step inversion_chain[] = {
    {1, 0, 1, 0, NULL},
    {2, 1, 2, 1, NULL},
    {3, 2, 4, 2, NULL},
    {4, 3, 8, 3, NULL},
    {5, 4, 16, 4, inversion_shift_16},
    {6, 5, 32, 5, inversion_shift_32},
    {6, 6, 32, 5, inversion_shift_32},
    {6, 6, 16, 4, inversion_shift_16},
    {6, 6, 8, 3, NULL},
    {6, 6, 4, 2, NULL},
    {6, 6, 2, 1, NULL},
    {6, 6, 1, 0, NULL},
    {6, 6, 1, NO_FACTOR, NULL},
};

/* The first basis elements, for making byte maps, and zeros to fill the widest tile. */
static const element basis_elements[128] = {
    {.w[0] = 0x1}, {.w[0] = 0x2},
    {.w[0] = 0x4}, {.w[0] = 0x8},
    {.w[0] = 0x10}, {.w[0] = 0x20},
    {.w[0] = 0x40}, {.w[0] = 0x80},
    {.w[0] = 0x100}, {.w[0] = 0x200},
    {.w[0] = 0x400}, {.w[0] = 0x800},
    {.w[0] = 0x1000}, {.w[0] = 0x2000},
    {.w[0] = 0x4000}, {.w[0] = 0x8000},
    {.w[0] = 0x10000}, {.w[0] = 0x20000},
    {.w[0] = 0x40000}, {.w[0] = 0x80000},
    {.w[0] = 0x100000}, {.w[0] = 0x200000},
    {.w[0] = 0x400000}, {.w[0] = 0x800000},
    {.w[0] = 0x1000000}, {.w[0] = 0x2000000},
    {.w[0] = 0x4000000}, {.w[0] = 0x8000000},
    {.w[0] = 0x10000000}, {.w[0] = 0x20000000},
    {.w[0] = 0x40000000}, {.w[0] = 0x80000000},
    {.w[0] = 0x100000000}, {.w[0] = 0x200000000},
    {.w[0] = 0x400000000}, {.w[0] = 0x800000000},
    {.w[0] = 0x1000000000}, {.w[0] = 0x2000000000},
    {.w[0] = 0x4000000000}, {.w[0] = 0x8000000000},
    {.w[0] = 0x10000000000}, {.w[0] = 0x20000000000},
    {.w[0] = 0x40000000000}, {.w[0] = 0x80000000000},
    {.w[0] = 0x100000000000}, {.w[0] = 0x200000000000},
    {.w[0] = 0x400000000000}, {.w[0] = 0x800000000000},
    {.w[0] = 0x1000000000000}, {.w[0] = 0x2000000000000},
    {.w[0] = 0x4000000000000}, {.w[0] = 0x8000000000000},
    {.w[0] = 0x10000000000000}, {.w[0] = 0x20000000000000},
    {.w[0] = 0x40000000000000}, {.w[0] = 0x80000000000000},
    {.w[0] = 0x100000000000000}, {.w[0] = 0x200000000000000},
    {.w[0] = 0x400000000000000}, {.w[0] = 0x800000000000000},
    {.w[0] = 0x1000000000000000}, {.w[0] = 0x2000000000000000},
    {.w[0] = 0x4000000000000000}, {.w[0] = 0x8000000000000000},
    {.w[1] = 0x1}, {.w[1] = 0x2},
    {.w[1] = 0x4}, {.w[1] = 0x8},
    {.w[1] = 0x10}, {.w[1] = 0x20},
    {.w[1] = 0x40}, {.w[1] = 0x80},
    {.w[1] = 0x100}, {.w[1] = 0x200},
    {.w[1] = 0x400}, {.w[1] = 0x800},
    {.w[1] = 0x1000}, {.w[1] = 0x2000},
    {.w[1] = 0x4000}, {.w[1] = 0x8000},
    {.w[1] = 0x10000}, {.w[1] = 0x20000},
    {.w[1] = 0x40000}, {.w[1] = 0x80000},
    {.w[1] = 0x100000}, {.w[1] = 0x200000},
    {.w[1] = 0x400000}, {.w[1] = 0x800000},
    {.w[1] = 0x1000000}, {.w[1] = 0x2000000},
    {.w[1] = 0x4000000}, {.w[1] = 0x8000000},
    {.w[1] = 0x10000000}, {.w[1] = 0x20000000},
    {.w[1] = 0x40000000}, {.w[1] = 0x80000000},
    {.w[1] = 0x100000000}, {.w[1] = 0x200000000},
    {.w[1] = 0x400000000}, {.w[1] = 0x800000000},
    {.w[1] = 0x1000000000}, {.w[1] = 0x2000000000},
    {.w[1] = 0x4000000000}, {.w[1] = 0x8000000000},
    {.w[1] = 0x10000000000}, {.w[1] = 0x20000000000},
    {.w[1] = 0x40000000000}, {.w[1] = 0x80000000000},
    {.w[1] = 0x100000000000}, {.w[1] = 0x200000000000},
    {.w[1] = 0x400000000000}, {.w[1] = 0x800000000000},
    {.w[1] = 0x1000000000000}, {.w[1] = 0x2000000000000},
    {.w[1] = 0x4000000000000}, {.w[1] = 0x8000000000000},
    {.w[1] = 0x10000000000000}, {.w[1] = 0x20000000000000},
    {.w[1] = 0x40000000000000}, {.w[1] = 0x80000000000000},
    {.w[1] = 0x100000000000000}, {.w[1] = 0x200000000000000},
    {.w[1] = 0x400000000000000}, {.w[1] = 0x800000000000000},
    {.w[1] = 0x1000000000000000}, {.w[1] = 0x2000000000000000},
    {.w[1] = 0x4000000000000000}, {.w[1] = 0x8000000000000000},
};
