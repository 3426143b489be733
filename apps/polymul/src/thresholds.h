/* Which method is quickest where. polymul_choose, in the public header, answers for one product. */
#ifndef POLYMUL_THRESHOLDS_H
#define POLYMUL_THRESHOLDS_H

#include <gfgen/polymul.h>

/* As polymul_choose, when one operand's transform costs nothing. */
polymul_method polymul_choose_prepared(size_t na, size_t nb);

#endif
