/* What each variant of a back end needs of the CPU, and what it provides. */

#define FEATURES_avx512_gfni (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_AVX512 | GFGEN_CPU_CLMUL | GFGEN_CPU_VPCLMUL | GFGEN_CPU_VBMI | GFGEN_CPU_GFNI)
#define FEATURES_avx512 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_AVX512 | GFGEN_CPU_CLMUL)
#define FEATURES_avx2_gfni (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2 | GFGEN_CPU_CLMUL | GFGEN_CPU_VPCLMUL | GFGEN_CPU_GFNI)
#define FEATURES_avx2 (GFGEN_CPU_SSSE3 | GFGEN_CPU_AVX2)
#define FEATURES_ssse3 (GFGEN_CPU_SSSE3)
#define FEATURES_neon (GFGEN_CPU_NEON)
#define FEATURES_portable (0)

typedef struct {
    const core_table *core;
    const packing_table *packing;
    const matrix_table *matrix;
    const quadratic_table *quadratic;
} kernel_tables;

#define KERNEL_TABLES {&core_kernels, &packing_kernels, &matrix_kernels, &quadratic_kernels}
