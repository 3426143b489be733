/* The table of conversions that each variant fills in. */

typedef struct {
    void (*to_rainbow_gf248)(void *dst, const void *src, size_t n);
    void (*to_rainbow_gf384)(void *dst, const void *src, size_t n);
    void (*to_rainbow_gf768)(void *dst, const void *src, size_t n);
} conversions_table;
