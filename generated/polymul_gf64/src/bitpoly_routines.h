/* The field-independent routines that this family uses, beyond those included before it. */
#include "gfgen/kernels/squares.h"
#include "gfgen/kernels/columns.h"
#include "gfgen/kernels/novel_bits.h"
#include "gfgen/kernels/short_products.h"
#include "gfgen/kernels/schoolbook.h"
#include "gfgen/kernels/karatsuba.h"
