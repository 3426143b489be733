/* What each variant of a back end needs of the CPU, and what it provides. */

#define FEATURES_avx2_vpclmul (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_CLMUL | GFGEN_CPU_VPCLMUL)
#define FEATURES_avx2_clmul (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_CLMUL)
#define FEATURES_avx2 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2)
#define FEATURES_ssse3_clmul (GFGEN_CPU_SSSE3 | GFGEN_CPU_CLMUL)
#define FEATURES_ssse3 (GFGEN_CPU_SSSE3)
#define FEATURES_neon_clmul (GFGEN_CPU_NEON | GFGEN_CPU_CLMUL)
#define FEATURES_neon (GFGEN_CPU_NEON)
#define FEATURES_portable (0)
#define FEATURES_word_avx2 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_CLMUL)
#define FEATURES_word (0)
#define FEATURES_word_pclmul (GFGEN_CPU_SSSE3 | GFGEN_CPU_CLMUL)
#define FEATURES_word_pmull (GFGEN_CPU_NEON | GFGEN_CPU_CLMUL)

typedef struct {
    const core_table *core;
} kernel_tables;

#define KERNEL_TABLES {&core_kernels}
