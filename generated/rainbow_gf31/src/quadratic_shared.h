/* The table that each variant fills in for quadratic systems. */

typedef struct {
    /* y += left * block * right, for a block that is neither empty nor transposed. */
    void (*add_form)(uint8_t *y, const matrix_batch *block, const matrix_scalars *left,
                     matrix_scalars right, bool vartime);
} quadratic_table;
