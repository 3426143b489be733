/* Care for secrets: wiping them, and marking where something derived from one becomes public. */
#ifndef MPKC_SECRET_H
#define MPKC_SECRET_H

#include "prefix.h"

#include <stddef.h>

/* The constant-time check treats all that depends on a secret as poisoned, until it passes here. */
#ifdef MPKC_CHECK_CONSTANT_TIME
void mpkc_declassify(void *bytes, size_t len);
#define MPKC_DECLASSIFY(bytes, len) mpkc_declassify(bytes, len)
#else
#define MPKC_DECLASSIFY(bytes, len) ((void)0)
#endif

/* Memory that starts on a cache line, or NULL. */
void *mpkc_allocate(size_t len);
void mpkc_free(void *memory);
/* Wipes before it frees. */
void mpkc_free_secret(void *memory, size_t len);

/* Wipe the stack below the caller, where functions that have returned left tables, round keys and
 * spilled registers. The deep one follows matrix products; the shallow one, all other kernels. */
void mpkc_wipe_stack_shallow(void);
void mpkc_wipe_stack_deep(void);

#endif
