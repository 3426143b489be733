/* The table of conversions that each variant fills in. */

typedef struct {
    void (*to_rainbow_gf256_aes)(void *dst, const void *src, size_t n);
    void (*from_rainbow_gf256_aes)(void *dst, const void *src, size_t n);
} conversions_table;
