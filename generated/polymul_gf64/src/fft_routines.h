/* The field-independent routines that the FFT uses. */
#include "gfgen/kernels/runs.h"
#include "gfgen/kernels/novel.h"
#include "gfgen/kernels/interleave.h"
