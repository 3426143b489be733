/* The table of functions that each variant fills in. */

typedef void scale_function(element *dst, const element *src, element c, size_t n, int add);

typedef struct {
    void (*add)(element *dst, const element *a, const element *b, size_t n);
    void (*sub)(element *dst, const element *a, const element *b, size_t n);
    void (*mul)(element *dst, const element *a, const element *b, size_t n);
    scale_function *scale;
    void (*inv)(element *dst, const element *src, size_t n);
    element (*dot)(const element *a, const element *b, size_t n);
    int (*check)(const element *a, size_t n);
} core_table;
