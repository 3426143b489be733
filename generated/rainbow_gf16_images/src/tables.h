/* What each variant of a back end needs of the CPU, and what it provides. */

#define FEATURES_portable (0)
#define FEATURES_word (0)

typedef struct {
    const core_table *core;
    const conversions_table *conversions;
    const subfields_table *subfields;
    const packed_table *packed;
} kernel_tables;

#define KERNEL_TABLES {&core_kernels, &conversions_kernels, &subfields_kernels, &packed_kernels}
