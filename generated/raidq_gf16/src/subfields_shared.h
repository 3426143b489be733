/* The table of products with subfield elements that each variant fills in, and its constants. */

typedef struct {
    scale_function *by8;
} subfields_table;

/* Row i holds the byte maps that multiply by bit i alone, as v_make_maps takes them. */
static const uint64_t subfield8_factor_rows[GFGEN_PADDED(8 * 1)] = {
    0x8040201008040201, 0x1d80402010080402, 0x3a1d804020100804, 0x743a1d8040201008,
    0xe8743a1d80402010, 0xcde8743a1d804020, 0x87cde8743a1d8040, 0x1387cde8743a1d80,
};
