/* The table of conversions that each variant fills in. */

typedef struct {
    void (*to_rainbow_gf240)(void *dst, const void *src, size_t n);
} conversions_table;
