/* The table that each variant fills in for quadratic systems. */

/* y += left * block * right, for a block that is neither empty nor transposed. */
typedef void quadratic_form(uint8_t *y, const matrix_batch *block, const matrix_scalars *left,
                            const matrix_scalars *right);

typedef struct {
    quadratic_form *constant_time;
    quadratic_form *vartime;
} quadratic_table;
