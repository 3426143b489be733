/* The rest of the vector operations, for instruction sets that shuffle within 16-byte lanes. */

GFGEN_INLINE vec v_low_nibbles(vec x) {
    return v_and(x, v_splat8(0x0f));
}

GFGEN_INLINE vec v_swap_bytes(vec x, size_t distance) {
    static const uint8_t orders[3][16] = {
        {1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14},
        {2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13},
        {4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11},
    };
    return v_lookup(x, v_load_table(orders[distance / 2]));
}

#include "transpose.h"
#if GFGEN_HAS(GFNI)
#include "affine_maps.h"
#else
#include "nibble_maps.h"
#endif
#if GFGEN_HAS(CLMUL)
#include "lane_clmul.h"
#else
#include "integer_clmul.h"
#endif
#include "common.h"
