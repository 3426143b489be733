/* Included before each source under test. It lets the driver hide CPU features, and so reach the
 * variants that this CPU would pass over. Only the choice of kernels changes. */
#ifndef CONSTANT_TIME_HIDE_FEATURES_H
#define CONSTANT_TIME_HIDE_FEATURES_H

#include <gfgen/cpu.h>

extern unsigned allowed_features;

#define gfgen_cpu_features() (gfgen_cpu_features() & allowed_features)

#endif
