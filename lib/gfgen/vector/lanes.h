/* The rest of the vector operations, for instruction sets that shuffle within 16-byte lanes. */

GFGEN_INLINE vec v_low_nibbles(vec x) {
    return v_and(x, v_splat8(0x0f));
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
