/* The table of products with subfield elements that each variant fills in, and its constants. */

typedef struct {
    scale_function *by2;
} subfields_table;
