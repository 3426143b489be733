/* The table of functions on packed bytes that each variant fills in. Sums and scaling need none:
 * the core's kernels treat every element of a byte alike. */

#define PER_BYTE 8

typedef void bytes_function(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t bytes);

typedef struct {
    bytes_function *mul;
} packed_table;
