/* Random bytes from the caller's source or the operating system's. */
#ifndef MPKC_RANDOM_H
#define MPKC_RANDOM_H

#include "gfgen/rainbow.h"
#include "prefix.h"

/* One request of at most 256 bytes. */
int mpkc_random(const rainbow_random *random, uint8_t *out, size_t len);

#endif
